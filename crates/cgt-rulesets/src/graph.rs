//! Games that any program can write down.
