//! The kinds of game: each mode of the letter pool, and the word search. Each has its own daily and statistics.

use std::fmt;

use super::pool::{CLASSIC, MODES, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Pool(&'static Mode),
    Search,
}

impl Kind {
    pub(crate) const POOL: Self = Self::Pool(&CLASSIC);
    /// The two games, as commands and the home screen name them. The pool's mode is chosen separately.
    pub(crate) const GAMES: [Self; 2] = [Self::POOL, Self::Search];

    /// Every mode of the letter pool, and then the word search.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        MODES.iter().map(|&mode| Self::Pool(mode)).chain([Self::Search])
    }

    /// The calendar's signs for a daily puzzle that earned its day, and for one that was only played.
    pub(crate) fn signs(self) -> (char, char) {
        match self {
            Self::Pool(mode) => mode.signs,
            Self::Search => ('■', '□'),
        }
    }

    /// Which of [`Self::GAMES`] this is, whatever its mode.
    pub(crate) fn game(self) -> Self {
        self.in_mode(&CLASSIC)
    }

    /// The same game in this mode, if it has modes.
    pub(crate) fn in_mode(self, mode: &'static Mode) -> Self {
        match self {
            Self::Pool(_) => Self::Pool(mode),
            Self::Search => self,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Pool(mode) => mode.title,
            Self::Search => "Word search",
        }
    }

    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Pool(mode) => mode.summary,
            Self::Search => "find words in a grid",
        }
    }
}

/// Writes the name that commands, `stats` and file names use.
impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pool(mode) if **mode == CLASSIC => formatter.write_str("pool"),
            Self::Pool(mode) => mode.fmt(formatter),
            Self::Search => formatter.write_str("search"),
        }
    }
}
