//! Stores the draft, which is the word list being edited in *Make a puzzle*.
//!
//! There is one draft file, but the program may be open in several windows. A window writes the file only if it is
//! unchanged since that window last saw it. Otherwise the window keeps its draft in a saved list of its own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{FileError, files, files::Limit};
use crate::{app::Draft, text::wording::quoted};

pub(super) struct DraftFile {
    shared: Watched,
    /// The saved list that takes this window's draft while another window has the shared file.
    own_list: Option<Watched>,
    lists_folder: PathBuf,
}

/// A file, and the bytes that this process last read from it or wrote to it.
struct Watched {
    path: PathBuf,
    seen: Option<Vec<u8>>,
}

impl Watched {
    /// Whether writing it would destroy nothing that another process has written.
    fn is_ours(&self) -> bool {
        !self.path.exists() || (self.seen.is_some() && self.path.is_file() && fs::read(&self.path).ok() == self.seen)
    }

    fn write(&mut self, bytes: Vec<u8>) -> Result<(), FileError> {
        files::write_quickly(&self.path, &bytes)?;
        self.seen = Some(bytes);
        Ok(())
    }
}

impl DraftFile {
    pub(super) fn new(folder: &Path) -> Self {
        let shared = Watched { path: folder.join("draft.json"), seen: None };
        Self { shared, own_list: None, lists_folder: folder.join("lists") }
    }

    /// Reads the draft. A damaged one is moved aside, since the next key press would overwrite it.
    pub(super) fn read(&mut self, notes: &mut Vec<String>) -> Option<Draft> {
        let path = &self.shared.path;
        self.own_list = None;
        self.shared.seen = path.is_file().then(|| files::read(path, Limit::STORED).ok()).flatten();
        let bytes = self.shared.seen.as_ref()?;
        let draft = serde_json::from_slice(bytes).ok();
        if draft.is_none() {
            notes.push(format!("A damaged draft was kept aside: {}", files::name_of(&files::set_aside(path, bytes))));
        }
        draft
    }

    /// Writes the draft. If another window has changed the file, writes a saved list instead, and adds a note once.
    pub(super) fn write(&mut self, draft: &Draft, notes: &mut Vec<String>) -> Result<(), FileError> {
        if self.shared.is_ours() {
            let bytes = serde_json::to_vec(draft).map_err(|error| FileError::new(&self.shared.path, error))?;
            return self.shared.write(bytes);
        }
        let bytes = draft.as_list().to_string().into_bytes();
        if let Some(list) = self.own_list.as_mut().filter(|list| list.is_ours()) {
            return list.write(bytes);
        }
        let path_of = |name: &str| self.lists_folder.join(format!("{name}.txt"));
        let name =
            (2..).map(|number| format!("Draft {number}")).find(|name| !path_of(name).exists()).unwrap_or_default();
        let mut list = Watched { path: path_of(&name), seen: None };
        list.write(bytes)?;
        self.own_list = Some(list);
        notes.push(format!(
            "Another window has changed the draft, so this one is kept in Topics, as {}.",
            quoted(&name)
        ));
        Ok(())
    }
}
