//! The overlay for browsing folders and choosing a file of words to open in the maker.

use std::path::{Path, PathBuf};

use crate::{
    app::{
        FormDefaults, Input, Request, Shared, Transition,
        parts::{Menu, Picked, Row},
    },
    config::Key,
    text::{as_path, one_line},
};

/// The extensions of files that could be word lists. Files with any other extension are not shown.
const EXTENSIONS: [&str; 10] = ["txt", "csv", "tsv", "md", "json", "xlsx", "xls", "ods", "docx", "text"];

pub(crate) struct FilePicker {
    pub(crate) title: String,
    /// Each row's key is the request that opens its file or folder.
    pub(crate) menu: Menu<Request>,
}

impl FilePicker {
    /// Each of `entries` is a path, and whether that is a folder.
    pub(crate) fn new(folder: &Path, entries: Vec<(PathBuf, bool)>) -> Self {
        let mut rows = vec![Row::new(Request::ListFolder(".".into()), ".", "where you started")];
        if let Some(parent) = folder.parent() {
            rows.push(Row::new(Request::ListFolder(parent.to_owned()), "..", "up"));
        }
        let first = rows.len();
        for (path, is_folder) in entries {
            let name = name_of(&path);
            if is_folder {
                rows.push(Row::new(Request::ListFolder(path), name, "folder"));
            } else if could_be_a_list(&path) {
                rows.push(Row::new(Request::ReadFile(path), name, ""));
            }
        }
        let mut menu = Menu::new(rows);
        menu.select(first);
        Self { title: format!("Open from {}", name_of(folder)), menu }
    }

    pub(super) fn update(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        match (input, self.menu.update(input)) {
            (_, Some(Picked::Chosen(request))) => {
                // The form defaults are stored as text, so a path that is not UTF-8 is not remembered.
                if let Request::ReadFile(path) = &request
                    && path.to_str().is_some()
                {
                    let folder = path.parent().map(Path::to_owned);
                    shared.set_form_defaults(FormDefaults { folder, ..shared.data.form_defaults.clone() });
                }
                return Transition::Wait(request);
            }
            (Input::Paste(text), _) if let Some(path) = as_path(text) => {
                return Transition::Wait(Request::ReadFile(path));
            }
            (Input::Key(Key::Char(letter)), _) => _ = self.menu.go_to_next_under(*letter),
            _ => {}
        }
        Transition::Stay
    }
}

fn name_of(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn could_be_a_list(path: &Path) -> bool {
    path.extension().is_none_or(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
