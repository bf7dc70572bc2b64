//! The state of a menu: its rows, the selection and the scrolling. Forms and the review's word list are menus too.

use super::{Area, EntryLine, Scroll};
use crate::{
    app::{Input, Mouse, Point},
    choice::{Choice, Edit},
    config::{Action, Key},
};

/// A list of rows with one selected. `K` is the key by which the menu's owner identifies a row.
pub(crate) struct Menu<K> {
    pub(crate) rows: Vec<Row<K>>,
    pub(crate) selected: usize,
    pub(crate) scroll: Scroll,
    /// Where the arrows that step a value back are drawn. A click elsewhere on a choice's row steps it forward.
    pub(crate) back_arrows: Area,
    /// Where the names of variants are drawn. A click there steps the variant instead of choosing the row.
    pub(crate) variants: Area,
}

pub(crate) struct Row<K> {
    /// `None` for a heading, which cannot be selected.
    pub(crate) key: Option<K>,
    pub(crate) label: String,
    pub(crate) value: Value,
    /// A line that explains the row.
    pub(crate) about: &'static str,
}

/// What is shown beside a row's label.
pub(crate) enum Value {
    Detail(String),
    /// A value that the left and right keys change.
    Choice(String),
    /// A row that is chosen like any other, but has variants that the left and right keys step through.
    Variant {
        name: String,
        detail: String,
    },
    Text(EntryLine),
}

pub(crate) enum Picked<K> {
    Chosen(K),
    /// The row's value should step forward (1) or back (-1).
    Stepped(K, isize),
    Edited(K, String),
}

impl<K> Row<K> {
    pub(crate) fn new(key: K, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { key: Some(key), label: label.into(), value: Value::Detail(detail.into()), about: "" }
    }

    pub(crate) fn choice(key: K, label: &str, value: String) -> Self {
        Self { value: Value::Choice(value), ..Self::new(key, label, "") }
    }

    pub(crate) fn variant(key: K, label: impl Into<String>, name: String, detail: String) -> Self {
        Self { value: Value::Variant { name, detail }, ..Self::new(key, label, "") }
    }

    pub(crate) fn heading(label: impl Into<String>) -> Self {
        Self { key: None, label: label.into(), value: Value::Detail(String::new()), about: "" }
    }

    pub(crate) fn text(key: K, label: &str, text: &str) -> Self {
        Self { value: Value::Text(EntryLine::new(text)), ..Self::new(key, label, "") }
    }

    /// Makes a form's row for one option, showing its value in `options`.
    pub(crate) fn of<T, Limits>(key: K, choice: &Choice<T, Limits>, options: &T) -> Self {
        let value = (choice.shown)(options);
        let row = match choice.edit {
            Edit::Step(_) => Self::choice(key, choice.label, value),
            Edit::Type(_) => Self::text(key, choice.label, &value),
        };
        row.about((choice.about)(options))
    }

    pub(crate) fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }
}

impl<K: Clone> Menu<K> {
    pub(crate) fn new(rows: Vec<Row<K>>) -> Self {
        let mut menu = Self {
            rows,
            selected: 0,
            scroll: Scroll::default(),
            back_arrows: Area::default(),
            variants: Area::default(),
        };
        menu.select(0);
        menu
    }

    /// Replaces the rows, and keeps the selection as near as it can.
    pub(crate) fn set_rows(&mut self, rows: Vec<Row<K>>) {
        self.rows = rows;
        if self.key().is_none() {
            self.select(self.selected);
        }
    }

    /// Returns the key of the selected row.
    pub(crate) fn key(&self) -> Option<&K> {
        self.rows.get(self.selected)?.key.as_ref()
    }

    /// Selects the first row from `row` on that is not a heading, or else the last such row.
    pub(crate) fn select(&mut self, row: usize) {
        let rows = self.selectable();
        self.selected = rows.iter().find(|&&other| other >= row).or(rows.last()).copied().unwrap_or(0);
        self.scroll.follow(self.selected, 1);
    }

    /// Selects the next row whose label starts with the letter. Returns how many such rows there are.
    pub(crate) fn go_to_next_under(&mut self, letter: char) -> usize {
        let letter = letter.to_lowercase().to_string();
        let mut rows = self.selectable();
        rows.retain(|&row| self.rows[row].label.to_lowercase().starts_with(&letter));
        if let Some(&row) = rows.iter().find(|&&row| row > self.selected).or(rows.first()) {
            self.select(row);
        }
        rows.len()
    }

    fn selectable(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| self.rows[row].key.is_some()).collect()
    }

    /// Where the text cursor is, if the selected row is being typed in.
    pub(crate) fn caret(&self) -> Option<Point> {
        if let Value::Text(entry) = &self.rows.get(self.selected)?.value { entry.caret } else { None }
    }

    /// Whether the key would edit the selected row's text.
    pub(crate) fn takes_as_typing(&self, key: Key) -> bool {
        self.is_on_text() && EntryLine::takes(key)
    }

    pub(crate) fn is_on_text(&self) -> bool {
        self.rows.get(self.selected).is_some_and(|row| matches!(row.value, Value::Text(_)))
    }

    pub(crate) fn update(&mut self, input: &Input) -> Option<Picked<K>> {
        if let (Input::Key(_) | Input::Paste(_), Some(Row { key, value: Value::Text(entry), .. })) =
            (input, self.rows.get_mut(self.selected))
        {
            entry.update(input);
            return Some(Picked::Edited(key.clone()?, entry.text().to_owned()));
        }
        match *input {
            Input::Action(Action::Choose) => return self.pick(self.is_on_a_choice().then_some(1)),
            Input::Action(Action::Left) if self.can_step() => return self.pick(Some(-1)),
            Input::Action(Action::Right) if self.can_step() => return self.pick(Some(1)),
            Input::Action(action) => self.move_by(self.scroll.distance(action)?),
            Input::Mouse(Mouse::Press, point) => {
                self.selected = self
                    .scroll
                    .position_at(point)
                    .filter(|&row| self.rows.get(row).is_some_and(|row| row.key.is_some()))?;
                self.scroll.stop_following();
                let is_step = self.is_on_a_choice() || (self.can_step() && self.variants.offset_of(point).is_some());
                let by = if self.back_arrows.offset_of(point).is_some() { -1 } else { 1 };
                return self.pick(is_step.then_some(by));
            }
            _ => _ = self.scroll.update(input),
        }
        None
    }

    /// Moves the selection. A single step wraps round at the ends, and a longer move stops there.
    fn move_by(&mut self, distance: isize) {
        let rows = self.selectable();
        let Some(at) = rows.iter().position(|&row| row == self.selected) else { return };
        let to = match distance {
            -1 | 1 => (at + rows.len()).saturating_add_signed(distance) % rows.len(),
            _ => at.saturating_add_signed(distance).min(rows.len() - 1),
        };
        self.select(rows[to]);
    }

    fn is_on_a_choice(&self) -> bool {
        self.rows.get(self.selected).is_some_and(|row| matches!(row.value, Value::Choice(_)))
    }

    pub(crate) fn can_step(&self) -> bool {
        self.rows.get(self.selected).is_some_and(|row| matches!(row.value, Value::Choice(_) | Value::Variant { .. }))
    }

    fn pick(&self, step: Option<isize>) -> Option<Picked<K>> {
        let key = self.key()?.clone();
        Some(match step {
            Some(by) => Picked::Stepped(key, by),
            None => Picked::Chosen(key),
        })
    }
}
