//! Everything on disk.
//!
//! [`files`] reads with a limit and writes all of a file or none of it, and the rest is built on that.
//! A [`Store`] keeps the [`saves`] and the [`history`] in the user's data folder, a [`SettingsFile`] is the
//! `config.toml` in force, and a [`Spool`] holds the output of `make` until it is whole.

pub(crate) mod files;
mod folders;
mod history;
mod save_format;
mod saves;
mod settings;
mod spool;

#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use files::FileError;
pub(crate) use settings::SettingsFile;
pub(crate) use spool::Spool;

use self::{history::History, saves::Saves};
use crate::{
    app::{Change, SavedGame},
    game::Record,
};

/// The saved games and the history.
pub(crate) struct Store {
    saves: Saves,
    history: History,
}

impl Store {
    /// Under the user's data folder. Nothing is read or made yet.
    pub(crate) fn open() -> Result<Self, FileError> {
        Ok(Self::at(&folders::data()?))
    }

    fn at(folder: &Path) -> Self {
        Self { saves: Saves::new(folder.join("saves")), history: History::new(folder.join("history.jsonl")) }
    }

    /// The unfinished games, the last played last. What cannot be read is kept, and told of in `notes`.
    pub(crate) fn saved_games(&mut self, notes: &mut Vec<String>) -> Vec<SavedGame> {
        self.saves.load(notes)
    }

    pub(crate) fn history(&self, notes: &mut Vec<String>) -> Vec<Record> {
        self.history.load(notes)
    }

    pub(crate) fn apply(&mut self, change: &Change) -> Result<(), FileError> {
        match change {
            Change::Save(saved) => self.saves.write(saved),
            // In this order, a kill between the two loses nothing.
            Change::Finish(id, record) => self.history.append(record).and_then(|()| self.saves.remove(*id)),
            Change::Discard(id) => self.saves.remove(*id),
        }
    }
}
