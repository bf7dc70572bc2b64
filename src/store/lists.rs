//! The lists that the player has saved from *Make a puzzle*. Each is a text file that is named after the list.

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::{
    FileError,
    files::{self, Flush, Limit},
};
use crate::text;

pub(super) struct SavedLists {
    folder: PathBuf,
}

impl SavedLists {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Returns the text of each list, keyed by its name.
    pub(super) fn load(&self, notes: &mut Vec<String>) -> BTreeMap<String, String> {
        files::sweep(&self.folder);
        let mut lists = BTreeMap::new();
        for (name, path) in self.list_files() {
            match files::read_as(&path, Limit::WORD_LIST, text::decode) {
                Ok(decoded) => _ = lists.insert(name, decoded.text),
                Err(error) => notes.push(error.to_string()),
            }
        }
        lists
    }

    /// Returns the name and the path of each list.
    fn list_files(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let lists = paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt") && path.is_file());
        lists.map(|path| (text::one_line(&path.file_stem().unwrap_or_default().to_string_lossy()), path))
    }

    pub(super) fn delete(&self, name: &str) -> Result<(), FileError> {
        match self.list_files().find(|(other, _)| other == name) {
            Some((_, path)) => fs::remove_file(&path).map_err(|error| FileError::io(&path, &error)),
            None => Ok(()),
        }
    }

    /// Writes a list. It checks on disk whether the name is taken, since another window may have saved a list.
    pub(super) fn write(&self, name: &str, text: &str, may_replace: bool) -> Result<Option<String>, FileError> {
        // Some file systems ignore case, so names that differ only in case count as the same.
        let twin =
            self.load(&mut Vec::new()).into_iter().find(|(other, _)| other.to_lowercase() == name.to_lowercase());
        let is_unchanged = twin.as_ref().is_some_and(|(_, old)| old == text);
        let name = twin.map_or(name.to_owned(), |(other, _)| other);
        let path = self.folder.join(format!("{name}.txt"));
        files::make_folder_for(&path)?;
        if may_replace || is_unchanged {
            files::write(&path, text.as_bytes(), Flush::ToDisk)?;
        } else if !files::write_unless_there(&path, text.as_bytes())? {
            return Ok(None);
        }
        Ok(Some(name))
    }
}
