//! The solver, the verifier and the claims engine, held against the paper's definitions.

mod claims;
mod classes;
mod counts;
mod delegation;
mod forms;
mod graph;
mod heap;
mod layered;
mod referee;
mod rows;
mod solver;
mod threads;
mod verifier;
mod wins;
