//! What the state machine asks of the world outside it.

use std::path::PathBuf;

use super::{Draft, FormDefaults, Request, Ticket};
use crate::games::{
    Game, Record,
    pool::{Fingerprint, Mode},
};

pub(crate) enum Effect {
    Store(Change),
    /// Reads the draft and the saved lists again, since another window may have changed them.
    Reload,
    /// Writes these settings to the settings file, as they now are. Each is the name of a table and a key in it.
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
    /// A game was given up, so the history will not show that its tiles have been played.
    MarkPlayed(Fingerprint),
    Draft(Box<Draft>),
    DeleteList(String),
    FormDefaults(Box<FormDefaults>),
    Mode(&'static Mode),
}

impl Change {
    /// Whether an earlier change that could not be stored is of no use after this one.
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
