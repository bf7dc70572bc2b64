//! Everything on disk: the user's folders, saves, history and the settings file.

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
use crate::app::{Effect, Record, Session};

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
    pub(crate) fn saved_games(&mut self, notes: &mut Vec<String>) -> Vec<Session> {
        self.saves.load(notes)
    }

    pub(crate) fn history(&self, notes: &mut Vec<String>) -> Vec<Record> {
        self.history.load(notes)
    }

    /// Carries out an effect, if it is one for the store.
    pub(crate) fn carry_out(&mut self, effect: &Effect) -> Result<(), FileError> {
        match effect {
            Effect::Save(session) => self.saves.write(session),
            // In this order, a kill between the two loses nothing.
            Effect::Finish(id, record) => self.history.append(record).and_then(|()| self.saves.remove(*id)),
            Effect::Discard(id) => self.saves.remove(*id),
            _ => Ok(()),
        }
    }
}
