//! What a game is when it is not a number.
