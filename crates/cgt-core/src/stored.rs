//! Values under `serde`: as text in standard notation, which every later release reads.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::ser::{self, Serialize, Serializer};

use crate::budget::Budget;
use crate::error::Error;
use crate::game::Game;
use crate::notation::Notation;
use crate::number::Dyadic;

/// A value that is too long to print is an error.
///
/// ```
/// use cgt_core::{Dyadic, Game};
///
/// let stored = serde_json::to_string(&(Game::UP + Game::STAR, Dyadic::new(3, 2)))?;
/// assert_eq!(stored, r#"["^*","3/4"]"#);
/// let (game, number): (Game, Dyadic) = serde_json::from_str(&stored)?;
/// assert_eq!((game - Game::STAR, number), (Game::UP, Dyadic::new(3, 2)));
/// assert!(serde_json::from_str::<Dyadic>(r#""^*""#).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_notation(Notation::Standard, &Budget::unlimited());
        serializer.serialize_str(&text.map_err(ser::Error::custom)?)
    }
}

impl Serialize for Dyadic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::from(self.clone()).serialize(serializer)
    }
}

/// Any expression is read, with no budget.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text(PhantomData))
    }
}

impl<'de> Deserialize<'de> for Dyadic {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text(PhantomData))
    }
}

struct Text<T>(PhantomData<T>);

impl<T: FromStr<Err = Error>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value as text, such as \"{1|0}\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}
