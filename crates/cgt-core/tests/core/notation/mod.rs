//! Reading and printing.

mod books;
mod limits;
mod printing;
mod reading;

use cgt_core::{Error, Game};

fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> Error {
    text.parse::<Game>().expect_err(text)
}
