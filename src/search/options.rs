//! What a puzzle is to be like.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Direction, Shape};
use crate::{
    text::{ParseError, named},
    words::{Accents, Offensive},
};

/// How long a side of a generated grid may be.
pub(crate) const SIDES: RangeInclusive<usize> = 2..=200;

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

/// The size of a grid. It parses from `20`, `30x15` or `auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Exactly this, with each side from 2 to 200.
    Fixed {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// The smallest square that holds the words comfortably.
    Auto,
}

impl Size {
    pub(crate) const fn square(side: usize) -> Self {
        Self::Fixed { width: side, height: side }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::square(20)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed { width, height } if width == height => write!(formatter, "{width}"),
            Self::Fixed { width, height } => write!(formatter, "{width}x{height}"),
            Self::Auto => formatter.write_str("auto"),
        }
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self::Fixed { width, height }),
            _ if text.trim().eq_ignore_ascii_case("auto") => Ok(Self::Auto),
            _ => {
                Err(ParseError(format!("use a side from {} to {}, WIDTHxHEIGHT, or auto", SIDES.start(), SIDES.end())))
            }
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
    pub(crate) shape: Shape,
    pub(crate) message: Option<String>,
    /// How the message's letters are taken. The words' were settled when they were read.
    pub(crate) accents: Accents,
    pub(crate) offensive: Offensive,
}

impl Options {
    /// In one order and each once, however they were given, so that a seed means one puzzle.
    pub(super) fn allowed_directions(&self) -> Vec<Direction> {
        use Direction::{E, NE, S, SE};
        let allowed = match self.level {
            _ if !self.directions.is_empty() => &self.directions[..],
            Level::Easy => &[E, S],
            Level::Medium => &[E, S, SE, NE],
            Level::Hard | Level::Expert => &Direction::ALL,
        };
        Direction::ALL.into_iter().filter(|direction| allowed.contains(direction)).collect()
    }
}
