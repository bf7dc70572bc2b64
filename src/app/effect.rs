//! What the state machine asks of the world outside it.

use std::sync::Arc;

use super::SavedGame;
use crate::{game::Record, search::Puzzle};

pub(crate) enum Effect {
    Store(Change),
    /// Writes these keys of one table to the settings file, as they now are.
    WriteSettings {
        table: &'static str,
        keys: &'static [&'static str],
    },
    Print {
        puzzle: Arc<Puzzle>,
        clues: bool,
    },
    Suspend,
    Quit,
}

/// A change to the stored games.
pub(crate) enum Change {
    Save(Box<SavedGame>),
    /// Adds a game to the history, and then drops its save.
    Finish(u64, Record),
    Discard(u64),
}
