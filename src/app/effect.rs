//! The state machine's output. The app does no I/O itself, so it returns [`Effect`]s for the runtime to carry out.

use std::path::PathBuf;

use super::{Draft, FormDefaults, Request, Ticket};
use crate::games::{
    Conduct, Game, Record,
    pool::{Fingerprint, Mode},
};

pub(crate) enum Effect {
    Store(Change),
    /// Reads the draft and the saved lists again, since another window may have changed them.
    Reload,
    /// Writes the current values of these settings to the settings file. Each is named by its table and key.
    WriteSettings(Vec<(String, String)>),
    /// Starts slow work on another thread. Its reply comes back as an event with the same ticket.
    Start(Ticket, Request),
    Cancel(Ticket),
    /// Puts text on the clipboard.
    Copy(String),
    /// Opens a file in whichever program the system has for it.
    View(PathBuf),
    Suspend,
    Quit,
}

/// A change to what is stored.
#[derive(Clone)]
pub(crate) enum Change {
    Save(Box<Game>),
    /// Adds a game to the history, and then drops its save.
    Finish(u64, Box<Record>),
    Discard(u64),
    /// Records that these tiles have been played, since a game that was given up is not in the history.
    MarkPlayed(Fingerprint),
    /// Tells any other window what help the puzzle with this id has had.
    Help(u64, Conduct),
    Draft(Box<Draft>),
    DeleteList(String),
    FormDefaults(Box<FormDefaults>),
    Mode(&'static Mode),
}

impl Change {
    /// Whether this change makes it needless to retry an earlier one that could not be stored.
    pub(crate) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(new), Self::Save(old)) => new.session.id == old.session.id,
            (Self::Finish(id, _) | Self::Discard(id), Self::Save(old)) => *id == old.session.id,
            (Self::Draft(_), Self::Draft(_))
            | (Self::FormDefaults(_), Self::FormDefaults(_))
            | (Self::Mode(_), Self::Mode(_)) => true,
            _ => false,
        }
    }
}
