//! The part of a saved game that depends on which game it is. `store` wraps it with the session and writes it to disk.

use serde::{Deserialize, Serialize};

use super::{Play, pool::PoolSave, search::SearchSave};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameSave<'a> {
    Pool(PoolSave<'a>),
    Search(SearchSave<'a>),
}

impl<'a> GameSave<'a> {
    pub(crate) fn of(play: &'a Play) -> Self {
        match play {
            Play::Pool(play) => Self::Pool(PoolSave::of(play)),
            Play::Search(play) => Self::Search(SearchSave::of(play)),
        }
    }

    /// Restores the play, or returns `None` if the save holds anything that the rules do not allow.
    pub(crate) fn into_play(self) -> Option<Play> {
        match self {
            Self::Pool(save) => save.into_play().map(Play::Pool),
            Self::Search(save) => save.into_play().map(Play::Search),
        }
    }
}
