//! Which game it is. Each kind has its own daily puzzle, streak and figures.

use std::fmt;

use strum::VariantArray;

use super::pool::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Pool(Mode),
    Search,
}

impl VariantArray for Kind {
    const VARIANTS: &[Self] = &[Self::POOL, Self::Pool(Mode::Hoard), Self::Pool(Mode::Sprint), Self::Search];
}

impl Kind {
    pub(crate) const POOL: Self = Self::Pool(Mode::Classic);
    /// The two games, as commands and the home screen name them. The mode is chosen apart.
    pub(crate) const GAMES: [Self; 2] = [Self::POOL, Self::Search];

    /// Which of the two games it is.
    pub(crate) fn game(self) -> Self {
        self.in_mode(Mode::Classic)
    }

    /// The same game in this mode, if it has modes.
    pub(crate) fn in_mode(self, mode: Mode) -> Self {
        match self {
            Self::Pool(_) => Self::Pool(mode),
            Self::Search => self,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Pool(mode) => mode.title(),
            Self::Search => "Word search",
        }
    }

    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Pool(mode) => mode.summary(),
            Self::Search => "find words in a grid",
        }
    }
}

/// Its name in commands, in `stats` and in the names of files.
impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pool(Mode::Classic) => formatter.write_str("pool"),
            Self::Pool(mode) => mode.fmt(formatter),
            Self::Search => formatter.write_str("search"),
        }
    }
}
