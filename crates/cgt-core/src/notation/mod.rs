//! Printing values.

use std::fmt;

use crate::game::Game;
use crate::player::Player;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.as_number() {
            return number.write(f);
        }
        let [left, right] = Player::BOTH.map(|player| {
            self.options(player).map(|option| option.to_string()).collect::<Vec<_>>().join(",")
        });
        write!(f, "{{{left}|{right}}}")
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
