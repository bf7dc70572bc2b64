//! The ways in which a game can come to the screen.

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
    /// On the settings' terms for the mode. What is not given is drawn.
    Pool {
        mode: &'static Mode,
        /// They also hold for the games of this mode that follow.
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
    /// Resumed, if it is under way.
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

    /// Whether this picks up a game that is already under way.
    pub(super) fn resumes(&self, game: &Game) -> bool {
        match *self {
            Self::Continue => true,
            Self::Resume(id) => game.session.id == id,
            Self::Daily(kind, date) => game.kind() == kind && game.session.daily == Some(date),
            Self::Pool { .. } | Self::Recipe { .. } | Self::Search(_) => false,
        }
    }
}
