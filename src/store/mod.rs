//! Reads and writes everything on disk.
//!
//! [`files`] provides size-limited reads and atomic writes, and the rest is built on those. A [`Store`] keeps the
//! [`saves`], the [`history`], the [`draft`] and the saved [`lists`] in the user's data folder. A [`SettingsFile`] is
//! the `config.toml` in force, and a [`StagedOutput`] holds the files of a print until all of them are ready.

mod draft;
pub(crate) mod files;
mod folders;
pub(crate) mod fonts;
mod given_up;
mod help_log;
mod history;
mod inputs;
mod lists;
mod migrate;
mod old_set;
mod preferences;
mod save_format;
mod saves;
mod settings;
mod staged_output;
pub(crate) mod targets;

#[cfg(test)]
mod tests;

use std::{
    mem,
    path::{Path, PathBuf},
};

pub(crate) use files::FileError;
pub(crate) use inputs::Inputs;
pub(crate) use settings::SettingsFile;
pub(crate) use staged_output::{InTheWay, StagedOutput};

use self::{draft::DraftFile, help_log::HelpLog, history::History, lists::SavedLists, saves::Saves};
use crate::{
    app::{Change, Draft, Event, UserData},
    games::Record,
};

/// The user's data folder: saved games, the history, the draft, saved lists and remembered choices.
pub(crate) struct Store {
    folder: PathBuf,
    saves: Saves,
    history: History,
    help: HelpLog,
    draft: DraftFile,
    lists: SavedLists,
    /// The changes that could not be stored, oldest first. They are retried with each new change, and on exit.
    unsaved: Vec<Change>,
}

impl Store {
    /// Finds the user's data folder. Nothing is read or created yet.
    pub(crate) fn open() -> Result<Self, FileError> {
        Ok(Self::at(&folders::data()?))
    }

    fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            saves: Saves::new(folder.join("saves")),
            history: History::new(folder.join("history.jsonl")),
            help: HelpLog::new(folder.join("help.jsonl")),
            draft: DraftFile::new(folder),
            lists: SavedLists::new(folder.join("lists")),
            unsaved: Vec::new(),
        }
    }

    /// Loads all of the user's data. Nothing unreadable is deleted, and `notes` reports any that matters.
    pub(crate) fn load(&mut self, notes: &mut Vec<String>) -> UserData {
        files::sweep(&self.folder);
        let history = self.load_history(notes);
        let games = self.saves.load(notes);
        let (put_away, saved) = games.into_iter().partition(|saved| saved.session.is_put_away);
        let mut data = UserData {
            saved,
            put_away,
            finished_last: self.history.changed().is_some_and(|time| time > self.saves.latest),
            history,
            given_up: given_up::load(&self.folder),
            mode: preferences::mode(&self.folder),
            draft: self.draft.read(notes),
            form_defaults: preferences::form_defaults(&self.folder),
            lists: self.lists.load(notes),
        };
        migrate::add_spoiled_dailies(&self.folder, &mut data);
        data
    }

    fn load_history(&mut self, notes: &mut Vec<String>) -> Vec<Record> {
        let (history, save_names): (Vec<_>, Vec<_>) = self.history.load(notes).into_iter().unzip();
        self.saves.finished = save_names.into_iter().flatten().collect();
        history
    }

    /// Reads the draft and the saved lists again, since another window may have changed them.
    /// Returns `None` while this window has an unsaved draft, which reloading would lose.
    pub(crate) fn reload(&mut self) -> Option<Event> {
        if self.unsaved_draft().is_some() {
            return None;
        }
        // Drop the notes, since unreadable files were reported at start-up.
        let notes = &mut Vec::new();
        Some(Event::Reloaded { draft: self.draft.read(notes).map(Box::new), lists: self.lists.load(notes) })
    }

    /// Returns what other windows have done that bears on this one's games, if there is anything.
    pub(crate) fn news(&mut self) -> Option<Event> {
        let help = self.help.news();
        // A finished game that could not yet be stored is only in the app's copy of the history.
        let has_grown = self.unsaved.is_empty() && self.history.has_grown();
        let history = has_grown.then(|| self.load_history(&mut Vec::new()));
        (history.is_some() || !help.is_empty()).then_some(Event::News { help, history })
    }

    /// Returns the name that the list now has, or `None` if another list has it and may not be replaced.
    pub(crate) fn save_list(&self, name: &str, text: &str, may_replace: bool) -> Result<Option<String>, FileError> {
        self.lists.write(name, text, may_replace)
    }

    /// Stores a change, after any that failed earlier.
    pub(crate) fn apply(&mut self, change: Change, notes: &mut Vec<String>) -> Result<(), FileError> {
        self.unsaved.retain(|earlier| !change.supersedes(earlier));
        self.unsaved.push(change);
        self.write_unsaved(notes)
    }

    /// Tries to write every pending change. If several fail, returns the last error.
    pub(crate) fn write_unsaved(&mut self, notes: &mut Vec<String>) -> Result<(), FileError> {
        let mut outcome = Ok(());
        for change in mem::take(&mut self.unsaved) {
            if let Err(error) = self.write(&change, notes) {
                outcome = Err(error);
                // A failed deletion is not retried, because by then a new list could have the same name.
                if !matches!(change, Change::DeleteList(_)) {
                    self.unsaved.push(change);
                }
            }
        }
        outcome
    }

    pub(crate) fn unsaved_draft(&self) -> Option<&Draft> {
        self.unsaved.iter().find_map(|change| if let Change::Draft(draft) = change { Some(&**draft) } else { None })
    }

    fn write(&mut self, change: &Change, notes: &mut Vec<String>) -> Result<(), FileError> {
        match change {
            Change::Save(saved) => self.saves.write(saved),
            Change::Finish(id, record) => {
                self.history.append(record, self.saves.name(*id))?;
                // If this fails or the process is killed first, the history tells the next run that the save is stale.
                _ = self.saves.remove(*id);
                Ok(())
            }
            Change::Help(puzzle_id, conduct) => self.help.add(*puzzle_id, *conduct),
            Change::MarkPlayed(fingerprint) => given_up::add(&self.folder, *fingerprint),
            Change::Mode(mode) => preferences::write_mode(&self.folder, mode),
            Change::Draft(draft) => self.draft.write(draft, notes),
            Change::DeleteList(name) => self.lists.delete(name),
            Change::FormDefaults(form_defaults) => preferences::write_form_defaults(&self.folder, form_defaults),
            Change::Discard(id) => self.saves.remove(*id),
        }
    }
}
