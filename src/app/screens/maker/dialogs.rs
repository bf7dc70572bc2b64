//! The three small forms that stand in front of a puzzle being made.

use std::{
    mem,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use super::source::as_path;
use crate::{
    app::{
        Change, Effect, IfTaken, Input, PrintJob, Shared,
        overlays::Question,
        parts::{Menu, Picked, Row, Value},
        screens::Transition,
    },
    choice::{Choice, stepped},
    config::{Action, Draft, Key, PrintSettings, choices::PRINT},
    job::Order,
    text::{one_line, wording::quoted},
};

/// The picker shows only files that could be lists.
const EXTENSIONS: [&str; 10] = ["txt", "csv", "tsv", "md", "json", "xlsx", "xls", "ods", "docx", "text"];
const COPIES: RangeInclusive<usize> = 1..=200;

pub(crate) enum Dialog {
    /// Its title is the folder.
    Picker(String, Menu<(PathBuf, bool)>),
    Print(PrintForm),
    /// With the list's text.
    Save(Menu<()>, String),
}

pub(super) enum Outcome {
    Open(Transition),
    Closed,
}

pub(crate) struct PrintForm {
    pub(crate) menu: Menu<PrintField>,
    order: Box<Order>,
    /// The last key was a digit, so another adds to the number of copies.
    is_typing_copies: bool,
    name: String,
}

#[derive(Clone, Copy)]
pub(crate) enum PrintField {
    Copies,
    Page(&'static Choice<PrintSettings>),
    Name,
}

impl Dialog {
    pub(super) fn picker(folder: &Path, entries: Vec<(PathBuf, bool)>) -> Self {
        let name = |path: &Path| one_line(&path.file_name().unwrap_or_default().to_string_lossy());
        let is_list = |path: &Path| {
            path.extension()
                .is_none_or(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
        };
        let mut rows = Vec::from_iter(folder.parent().map(|parent| Row::new((parent.to_owned(), true), "..", "up")));
        let first = rows.len();
        for (path, is_folder) in entries.into_iter().filter(|(path, is_folder)| *is_folder || is_list(path)) {
            rows.push(Row::new((path.clone(), is_folder), name(&path), if is_folder { "folder" } else { "" }));
        }
        let mut menu = Menu::new(rows);
        menu.select(first);
        Self::Picker(format!("Open from {}", name(folder)), menu)
    }

    pub(super) fn print(order: Order) -> Self {
        let stem =
            order.title.as_deref().map(file_name).filter(|stem| !stem.is_empty()).unwrap_or("word-search".to_owned());
        let name = format!("{stem}.pdf");
        let mut form = PrintForm { menu: Menu::new(Vec::new()), order: Box::new(order), is_typing_copies: false, name };
        form.show();
        Self::Print(form)
    }

    pub(super) fn save(draft: &Draft) -> Self {
        let title =
            if draft.title.trim().is_empty() { String::new() } else { format!("# {}\n", one_line(&draft.title)) };
        let row = Row::text((), "Name", &file_name(&draft.title))
            .about("The list will be among the topics, under this name.");
        Self::Save(Menu::new(vec![row]), format!("{title}{}\n", draft.text.trim()))
    }

    /// A letter is never a command here, so that a slip does not quit.
    pub(super) fn takes_as_typing(&self, key: Key) -> bool {
        match self {
            Self::Picker(..) => key.is_letter(),
            Self::Print(form) => key.is_letter() || form.menu.takes_as_typing(key),
            Self::Save(menu, _) => menu.takes_as_typing(key),
        }
    }

    pub(super) fn update(&mut self, input: &Input, shared: &mut Shared) -> Outcome {
        match (self, input) {
            (_, Input::Action(Action::Back)) => return Outcome::Closed,
            (Self::Print(form), _) => return Outcome::Open(form.update(input)),
            (Self::Picker(..), Input::Paste(text)) => shared.effects.extend(as_path(text).map(Effect::ReadFile)),
            (Self::Picker(_, menu), Input::Key(Key::Char(letter))) => {
                let starts_so =
                    |&row: &usize| menu.rows[row].label.to_lowercase().starts_with(&letter.to_lowercase().to_string());
                let next = (menu.selected + 1..menu.rows.len()).chain(0..menu.rows.len()).find(starts_so);
                menu.select(next.unwrap_or(menu.selected));
            }
            (Self::Picker(_, menu), _) => match menu.update(input) {
                Some(Picked::Chosen((path, true))) => shared.effects.push(Effect::ListFolder(path)),
                Some(Picked::Chosen((path, false))) => {
                    return Outcome::Open(Transition::Wait("Reading…", Effect::ReadFile(path)));
                }
                _ => {}
            },
            (Self::Save(menu, text), Input::Action(Action::Choose | Action::SaveList) | Input::Confirmed(_)) => {
                if let Value::Text(entry) = &menu.rows[0].value {
                    return save_list(file_name(entry.text()), text, matches!(input, Input::Confirmed(_)), shared);
                }
            }
            (Self::Save(menu, _), _) => _ = menu.update(input),
        }
        Outcome::Open(Transition::Stay)
    }
}

fn save_list(name: String, text: &str, may_replace: bool, shared: &mut Shared) -> Outcome {
    // Some systems do not tell names apart by their case.
    let taken = shared.kept.lists.iter().find(|(other, _)| other.to_lowercase() == name.to_lowercase());
    if name.is_empty() {
        return Outcome::Open(Transition::Stay);
    } else if taken.is_some_and(|(_, old)| old != text) && !may_replace {
        return Outcome::Open(
            Question::confirm(Action::SaveList, "There is a list of that name. Replace it?", "Yes, replace it")
                .cautious()
                .into(),
        );
    }
    let name = taken.map_or(name, |(other, _)| other.clone());
    shared.notes.push(format!("{} is now among the topics.", quoted(&name)));
    shared.kept.lists.insert(name.clone(), text.to_owned());
    shared.effects.push(Effect::Store(Change::List { name, text: text.to_owned() }));
    Outcome::Closed
}

/// A title as any system would take it for the name of a file.
fn file_name(title: &str) -> String {
    let title = one_line(&title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
    title.trim_matches(['.', ' ']).chars().take(60).collect()
}

impl PrintForm {
    fn show(&mut self) {
        let copies = Row::choice(PrintField::Copies, "Copies", self.order.count.to_string());
        let mut rows = vec![copies.about("Type a number. Each copy hides the words in other places.")];
        rows.extend(PRINT.iter().map(|choice| Row::of(PrintField::Page(choice), choice, &self.order.print)));
        let name = Row::text(PrintField::Name, "File", &self.name);
        rows.push(name.about("Saved in the current folder, unless you give a path."));
        self.menu.set_rows(rows);
    }

    fn update(&mut self, input: &Input) -> Transition {
        let was_typing_copies = mem::take(&mut self.is_typing_copies);
        match (input, self.menu.key()) {
            (Input::Action(Action::Choose | Action::Print), _) => return self.print(IfTaken::Ask),
            (Input::Confirmed(_), _) => return self.print(IfTaken::Replace),
            (Input::Key(Key::Char(digit @ '0'..='9')), Some(PrintField::Copies)) => {
                let tens = if was_typing_copies { 10 * self.order.count } else { 0 };
                self.order.count = stepped(tens, *digit as isize - '0' as isize, COPIES);
                self.is_typing_copies = true;
            }
            _ => match self.menu.update(input) {
                Some(Picked::Stepped(PrintField::Copies, by)) => {
                    self.order.count = stepped(self.order.count, by, COPIES)
                }
                Some(Picked::Stepped(PrintField::Page(choice), by)) => choice.step(&mut self.order.print, by, &()),
                Some(Picked::Edited(_, name)) => {
                    self.name = name;
                    return Transition::Stay;
                }
                _ => return Transition::Stay,
            },
        }
        self.show();
        Transition::Stay
    }

    fn print(&self, if_taken: IfTaken) -> Transition {
        let name = Some(self.name.trim().trim_end_matches(".pdf"))
            .filter(|name| !name.is_empty())
            .unwrap_or("word-search")
            .to_owned();
        let job = PrintJob { order: self.order.clone(), name, if_taken };
        Transition::Wait("Saving the PDF…", Effect::Print(job))
    }
}
