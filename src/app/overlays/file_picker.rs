//! The overlay for choosing words to open in the maker: a saved list, or a file in any folder. Typing filters its rows.

use std::path::{Path, PathBuf};

use crate::{
    app::{
        Command, FormDefaults, Input, Request, Shared, Transition,
        parts::{Menu, Picked, Row},
    },
    config::Key,
    text::{as_path, one_line},
};

/// The extensions of files that could be word lists. Files with any other extension are not shown.
const EXTENSIONS: [&str; 10] = ["txt", "csv", "tsv", "md", "json", "xlsx", "xls", "ods", "docx", "text"];

pub(crate) struct FilePicker {
    folder: PathBuf,
    /// The folder's contents and then the saved lists, whatever the filter.
    all: Vec<Openable>,
    filter: String,
    pub(crate) menu: Menu<Openable>,
}

#[derive(Clone)]
pub(crate) enum Openable {
    Folder(PathBuf),
    File(PathBuf),
    SavedList(String),
}

impl FilePicker {
    /// Each of `entries` is a path, and whether that is a folder.
    pub(crate) fn new(folder: PathBuf, entries: Vec<(PathBuf, bool)>, shared: &Shared) -> Self {
        let entries = entries.into_iter().filter(|(path, is_folder)| *is_folder || could_be_a_list(path));
        let entries =
            entries.map(|(path, is_folder)| if is_folder { Openable::Folder(path) } else { Openable::File(path) });
        let all = entries.chain(shared.data.lists.keys().cloned().map(Openable::SavedList)).collect();
        let mut picker = Self { folder, all, filter: String::new(), menu: Menu::new(Vec::new()) };
        picker.show_rows();
        picker
    }

    pub(crate) fn title(&self) -> String {
        match self.filter.as_str() {
            "" => format!("Open from {} · type to filter", name_of(&self.folder)),
            filter => format!("Open from {} · {filter}", name_of(&self.folder)),
        }
    }

    fn show_rows(&mut self) {
        let mut rows = vec![Row::new(Openable::Folder(".".into()), ".", "where you started")];
        rows.extend(self.folder.parent().map(|parent| Row::new(Openable::Folder(parent.to_owned()), "..", "up")));
        let first = if self.filter.is_empty() { rows.len() } else { 0 };
        rows.extend(self.all.iter().map(|item| match item {
            Openable::Folder(path) => Row::new(item.clone(), name_of(path), "folder"),
            Openable::File(path) => Row::new(item.clone(), name_of(path), ""),
            Openable::SavedList(name) => Row::new(item.clone(), name, "saved list"),
        }));
        let filter = self.filter.to_lowercase();
        rows.retain(|row| row.label.to_lowercase().contains(&filter));
        rows.sort_by_key(|row| !row.label.to_lowercase().starts_with(&filter));
        if rows.is_empty() {
            rows.push(Row::heading("No name has that in it"));
        }
        self.menu = Menu::new(rows);
        self.menu.select(first);
    }

    pub(super) fn update(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        match (input, self.menu.update(input)) {
            (_, Some(Picked::Chosen(item))) => return open(item, shared),
            (Input::Paste(text), _) if let Some(path) = as_path(text) => {
                return Transition::Wait(Request::ReadFile(path));
            }
            (Input::Key(Key::Char(character)), _) => self.filter.push(*character),
            (Input::Key(Key::Backspace), _) => _ = self.filter.pop(),
            _ => return Transition::Stay,
        }
        self.show_rows();
        Transition::Stay
    }

    /// Until something has been typed, Space still chooses and ? still asks for help.
    pub(super) fn takes_as_typing(&self, key: Key) -> bool {
        match key {
            Key::Char(' ' | '?') => !self.filter.is_empty(),
            key => matches!(key, Key::Char(_) | Key::Backspace),
        }
    }
}

fn open(item: Openable, shared: &mut Shared) -> Transition {
    match item {
        Openable::Folder(path) => Transition::Wait(Request::ListFolder(path)),
        Openable::File(path) => {
            // The form defaults are stored as text, so a path that is not UTF-8 is not remembered.
            if path.to_str().is_some() {
                let folder = path.parent().map(Path::to_owned);
                shared.set_form_defaults(FormDefaults { folder, ..shared.data.form_defaults.clone() });
            }
            Transition::Wait(Request::ReadFile(path))
        }
        Openable::SavedList(name) => Transition::BackWith(Command::OfferList(name)),
    }
}

fn name_of(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn could_be_a_list(path: &Path) -> bool {
    path.extension().is_none_or(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
