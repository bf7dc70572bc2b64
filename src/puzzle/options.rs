//! The [`Options`] of a word search that is still to be made, such as its size, level and shape.
//!
//! The generator reads them, and the forms on screen change them. The settings file and the flags give only some of
//! them, as [`SearchSettings`](super::SearchSettings).

use std::{fmt, str::FromStr};

use super::{Direction, Shape, Size};
use crate::{
    text::{ParseError, named, one_line},
    words::{Accents, Language, Lettering, Listing, Offensive, topics::Topic},
};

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
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The size of the grid.
    pub size: Size,
    /// How well the words are hidden.
    pub level: Level,
    /// The ways that words may read. If empty, the level decides.
    pub directions: Vec<Direction>,
    /// Hides only this many of the words, and at least one. They are picked at random for each puzzle.
    pub pick: Option<usize>,
    /// The words come from this topic when there is no list.
    pub(crate) topic: Option<Topic>,
    pub(crate) shape: Shape,
    /// The first cells that no word uses spell this.
    pub(crate) message: String,
    /// There is no filler: the cells that no word uses spell the message, and nothing else.
    pub(crate) exact: bool,
    /// If clues are listed, a word without one gets a definition.
    pub(crate) clues: Listing,
    pub(crate) secret: Secret,
    pub(crate) language: Language,
    pub(crate) accents: Accents,
    /// The article that an entry starts with is listed, and not hidden.
    pub(crate) skip_articles: bool,
    /// The grid will be printed in small letters, so ß stays one letter.
    pub(crate) is_lowercase: bool,
    /// No grid may spell these words.
    pub(crate) offensive: Offensive,
}

impl Options {
    pub(crate) fn lettering(&self) -> Lettering {
        let Self { language, accents, is_lowercase, skip_articles, .. } = *self;
        Lettering { language, accents, is_lowercase, skips_articles: skip_articles }
    }

    /// The message, if it has any letter to hide.
    pub(super) fn hidden_message(&self) -> Option<String> {
        self.message.contains(char::is_alphanumeric).then(|| one_line(&self.message))
    }

    /// The directions allowed, sorted and without repeats, so that the order they were given in cannot change a puzzle.
    pub(super) fn allowed_directions(&self, is_right_to_left: bool) -> Vec<Direction> {
        use Direction::{E, NE, NW, S, SE, SW, W};
        let allowed = match self.level {
            _ if !self.directions.is_empty() => &self.directions[..],
            Level::Easy if is_right_to_left => &[W, S],
            Level::Medium if is_right_to_left => &[W, S, SW, NW],
            Level::Easy => &[E, S],
            Level::Medium => &[E, S, SE, NE],
            Level::Hard | Level::Expert => &Direction::ALL,
        };
        Direction::ALL.into_iter().filter(|direction| allowed.contains(direction)).collect()
    }
}
