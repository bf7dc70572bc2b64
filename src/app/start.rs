//! [`Start`] says which game to open: a new one, a daily puzzle or a saved game.

use std::sync::Arc;

use jiff::civil::Date;

use crate::{
    games::{
        Game, Kind,
        pool::{Letters, Mode, PoolFlags},
        search::SearchPlay,
    },
    puzzle::Recipe,
};

#[derive(Clone)]
pub(crate) enum Start {
    /// A new letter pool with the settings for its mode. Letters or a seed that are not given are drawn at random.
    Pool {
        mode: &'static Mode,
        /// The command line's flags, which also hold for later games of this mode.
        flags: Option<PoolFlags>,
        letters: Option<Letters>,
        seed: Option<u64>,
    },
    /// A word search that is still to be made.
    Recipe {
        recipe: Arc<Recipe>,
        seed: Option<u64>,
    },
    /// A word search that is ready.
    Search(SearchPlay),
    /// A daily puzzle, which is resumed if it is under way.
    Daily(Kind, Date),
    /// The game played last.
    Continue,
    Resume(u64),
}

impl Start {
    /// The kind of game, unless that depends on what is saved.
    pub(super) fn kind(&self) -> Option<Kind> {
        match self {
            Self::Pool { mode, .. } => Some(Kind::Pool(mode)),
            Self::Recipe { .. } | Self::Search(_) => Some(Kind::Search),
            Self::Daily(kind, _) => Some(*kind),
            Self::Continue | Self::Resume(_) => None,
        }
    }

    /// Whether this start resumes the given saved game.
    pub(super) fn resumes(&self, game: &Game) -> bool {
        match *self {
            Self::Continue => true,
            Self::Resume(id) => game.session.id == id,
            Self::Daily(kind, date) => game.kind() == kind && game.session.daily == Some(date),
            Self::Pool { .. } | Self::Recipe { .. } | Self::Search(_) => false,
        }
    }
}
