//! The small things beside the games: saved lists, the mode, the forms' habits, and marks
//! of games that were given up.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    FileError,
    files::{self, Flush, Limit},
};
use crate::{
    app::FormDefaults,
    games::pool::{Fingerprint, Mode},
    text,
};

pub(super) struct Desk {
    folder: PathBuf,
}

impl Desk {
    pub(super) fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// Little is lost with them, so any that cannot be read are forgotten without a word.
    pub(super) fn form_defaults(&self) -> FormDefaults {
        let bytes = files::read(&self.folder.join("habits.json"), Limit::SETTINGS).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(super) fn write_json(&self, name: &str, value: &impl Serialize) -> Result<(), FileError> {
        let path = self.folder.join(name);
        let bytes = serde_json::to_vec(value).map_err(|error| FileError::new(&path, error))?;
        write(&path, &bytes, Flush::ToSystem)
    }

    pub(super) fn mode(&self) -> Option<&'static Mode> {
        text::named(&files::read_as(&self.folder.join("mode"), Limit::SETTINGS, text::decode).ok()?.text).ok()
    }

    pub(super) fn write_mode(&self, mode: &'static Mode) -> Result<(), FileError> {
        write(&self.folder.join("mode"), mode.to_string().as_bytes(), Flush::ToSystem)
    }

    /// The text of each, by its name.
    pub(super) fn lists(&self, notes: &mut Vec<String>) -> BTreeMap<String, String> {
        files::sweep(&self.folder);
        files::sweep(&self.folder.join("lists"));
        let mut lists = BTreeMap::new();
        for (name, path) in self.list_files() {
            match files::read_as(&path, Limit::WORD_LIST, text::decode) {
                Ok(decoded) => _ = lists.insert(name, decoded.text),
                Err(error) => notes.push(error.to_string()),
            }
        }
        lists
    }

    /// Each with the name of its list.
    fn list_files(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let paths = fs::read_dir(self.folder.join("lists")).into_iter().flatten().flatten().map(|entry| entry.path());
        let lists = paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt") && path.is_file());
        lists.map(|path| (text::one_line(&path.file_stem().unwrap_or_default().to_string_lossy()), path))
    }

    pub(super) fn delete_list(&self, name: &str) -> Result<(), FileError> {
        match self.list_files().find(|(other, _)| other == name) {
            Some((_, path)) => fs::remove_file(&path).map_err(|error| FileError::io(&path, &error)),
            None => Ok(()),
        }
    }

    /// The folder decides whether the name is taken, since another window may have saved a list since this one opened.
    pub(super) fn write_list(&self, name: &str, text: &str, may_replace: bool) -> Result<Option<String>, FileError> {
        // Some systems do not tell names apart by their case.
        let twin =
            self.lists(&mut Vec::new()).into_iter().find(|(other, _)| other.to_lowercase() == name.to_lowercase());
        let is_unchanged = twin.as_ref().is_some_and(|(_, old)| old == text);
        let name = twin.map_or(name.to_owned(), |(other, _)| other);
        let path = self.folder.join("lists").join(format!("{name}.txt"));
        files::make_folder_for(&path)?;
        if may_replace || is_unchanged {
            files::write(&path, text.as_bytes(), Flush::ToDisk)?;
        } else if !files::write_unless_there(&path, text.as_bytes())? {
            return Ok(None);
        }
        Ok(Some(name))
    }

    pub(super) fn played(&self) -> Vec<Fingerprint> {
        self.marks("played", |name| u64::from_str_radix(name, 16).ok().map(Fingerprint))
    }

    pub(super) fn mark_played(&self, Fingerprint(number): Fingerprint) -> Result<(), FileError> {
        write(&self.folder.join("played").join(format!("{number:016x}")), &[], Flush::ToSystem)
    }

    /// A mark is the name of an empty file, so that two copies of the program cannot clash.
    fn marks<T>(&self, folder: &str, read: fn(&str) -> Option<T>) -> Vec<T> {
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| read(entry.file_name().to_str()?)).collect()
    }
}

fn write(path: &Path, bytes: &[u8], flush: Flush) -> Result<(), FileError> {
    files::make_folder_for(path)?;
    files::write(path, bytes, flush)
}
