//! The [`Size`] of a grid, and how it is written in flags and settings.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::text::ParseError;

/// How long a side of a generated grid may be.
pub(crate) const SIDES: RangeInclusive<usize> = 2..=200;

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
    /// The smallest grid that holds the words comfortably. It is square, except perhaps for a drawn or exact puzzle.
    Auto,
}

impl Size {
    pub(crate) const fn square(side: usize) -> Self {
        Self::Fixed { width: side, height: side }
    }

    pub(crate) fn longer_side(self) -> Option<usize> {
        match self {
            Self::Fixed { width, height } => Some(width.max(height)),
            Self::Auto => None,
        }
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
