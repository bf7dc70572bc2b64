//! The options that the library offers, and the values that they take.

use std::{fmt, str::FromStr};

use super::{Direction, Size};
use crate::text::{ParseError, named};

/// How well the words are hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Words read right or down.
    Easy,
    /// Words also read diagonally, from left to right.
    Medium,
    /// Words read in all eight directions.
    #[default]
    Hard,
    /// Words also cross, and the filler has only their letters, with near misses.
    Expert,
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        named(name)
    }
}

/// How many of a puzzle's words are hidden without being listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Secret(pub(crate) usize);

impl Secret {
    pub(crate) const ALL: Self = Self(usize::MAX);
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ALL { formatter.write_str("all") } else { write!(formatter, "{}", self.0) }
    }
}

impl FromStr for Secret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("all") {
            Ok(Self::ALL)
        } else {
            text.parse().map(Self).map_err(|_| "use a whole number, or all")
        }
    }
}

/// The choices that a [`Generator`](super::Generator) takes. The default is 20×20, at level hard.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size of the grid.
    pub size: Size,
    /// How well the words are hidden.
    pub level: Level,
    /// The ways that words may read. If empty, the level decides.
    pub directions: Vec<Direction>,
    /// Hides only this many of the words, and at least one, picked at random for each puzzle.
    pub pick: Option<usize>,
}
