//! What the state machine asks of the world outside it.

use std::sync::Arc;

use super::SavedGame;
use crate::{
    game::{Deal, Record},
    search::Puzzle,
};

pub(crate) enum Effect {
    Store(Change),
    /// Writes these keys of one table to the settings file, as they now are.
    WriteSettings {
        table: &'static str,
        keys: &'static [&'static str],
    },
    /// Slow work, which runs off the loop and comes back as an event. New work calls off any that is under way.
    Deal(Deal),
    /// Slow work too.
    Print {
        puzzle: Arc<Puzzle>,
        clues: bool,
    },
    /// Calls off the slow work.
    Cancel,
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
