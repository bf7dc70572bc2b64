//! What the state machine asks of the world outside it.

use std::{path::PathBuf, sync::Arc};

use jiff::civil::Date;

use super::SavedGame;
use crate::{
    config::Draft,
    game::{Deal, Kind, Record},
    job::Order,
    search::Recipe,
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
    /// Slow work too, as are the next three.
    Print(PrintJob),
    Preview(Arc<Recipe>, u64),
    ReadFile(PathBuf),
    ListFolder(PathBuf),
    /// Puts a line on the clipboard.
    Copy(String),
    /// Calls off the slow work.
    Cancel,
    Suspend,
    Quit,
}

/// A PDF to save.
pub(crate) struct PrintJob {
    pub(crate) order: Box<Order>,
    /// The path, without its extension.
    pub(crate) name: String,
    pub(crate) if_taken: IfTaken,
}

/// What to do if there is a file of that name already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfTaken {
    Number,
    Ask,
    Replace,
}

/// A change to what is stored.
pub(crate) enum Change {
    Save(Box<SavedGame>),
    /// Adds a game to the history, and then drops its save.
    Finish(u64, Record),
    Discard(u64),
    /// A daily puzzle was given up after its answers or a hint had been seen.
    Spoil(Kind, Date),
    Draft(Draft),
    List {
        name: String,
        text: String,
    },
}
