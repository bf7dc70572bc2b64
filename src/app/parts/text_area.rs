//! The state of a multi-line text editor, which the maker uses for its words.

use super::{EntryLine, Scroll};
use crate::{
    app::{Input, Mouse},
    config::Key,
};

pub(crate) struct TextArea {
    /// There is always at least one line.
    pub(crate) lines: Vec<EntryLine>,
    /// The line with the cursor.
    pub(crate) row: usize,
    pub(crate) scroll: Scroll,
}

impl TextArea {
    /// Makes a text area with the cursor at the end of `text`.
    pub(crate) fn new(text: &str) -> Self {
        let lines: Vec<_> = crate::text::clean(text).split('\n').map(EntryLine::new).collect();
        let mut area = Self { row: lines.len() - 1, lines, scroll: Scroll::default() };
        area.scroll.follow(area.row, 0);
        area
    }

    pub(crate) fn text(&self) -> String {
        self.lines.iter().map(EntryLine::text).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn line(&mut self) -> &mut EntryLine {
        &mut self.lines[self.row]
    }

    /// Inserts lines below the cursor's line, or in its place if it is empty. The cursor ends on a new empty line.
    pub(crate) fn insert_lines(&mut self, lines: impl Iterator<Item = String>) {
        let from = self.row + usize::from(!self.line().text().is_empty());
        let lines: Vec<_> = lines.chain([String::new()]).map(|line| EntryLine::new(&line)).collect();
        let last = from + lines.len() - 1;
        self.lines.splice(from..self.row + 1, lines);
        self.go_to(last);
    }

    /// Removes a line, and moves the cursor to the line below it, which must exist.
    pub(crate) fn remove_line(&mut self, row: usize) {
        self.lines.remove(row);
        self.go_to(row);
    }

    pub(crate) fn update(&mut self, input: &Input) {
        let (cursor, length) = (self.line().input.cursor(), self.line().text().chars().count());
        match *input {
            Input::Key(Key::Enter) => {
                let (before, after) = self.line().split_at_cursor();
                let halves = [before, after].map(EntryLine::new);
                self.lines.splice(self.row..=self.row, halves);
                self.go_to(self.row + 1);
                self.line().edit(Key::Home);
            }
            Input::Key(Key::Backspace) if cursor == 0 && self.row > 0 => self.join(self.row - 1),
            Input::Key(Key::Delete) if cursor == length && self.row + 1 < self.lines.len() => self.join(self.row),
            Input::Action(action) if let Some(distance) = self.scroll.distance(action) => {
                self.go_to(self.row.saturating_add_signed(distance))
            }
            Input::Mouse(Mouse::Press, point) if let Some(row) = self.scroll.position_at(point) => self.go_to(row),
            Input::Mouse(..) => _ = self.scroll.update(input),
            _ => {
                self.line().update(input);
                self.go_to(self.row);
            }
        }
    }

    pub(crate) fn go_to(&mut self, row: usize) {
        self.row = row.min(self.lines.len() - 1);
        self.scroll.follow(self.row, 0);
    }

    /// Joins the line below `row` on to it, with the cursor at the join.
    fn join(&mut self, row: usize) {
        let (below, line) = (self.lines.remove(row + 1), &mut self.lines[row]);
        let join = line.text().chars().count();
        line.input = tui_input::Input::new(line.take() + below.text()).with_cursor(join);
        self.go_to(row);
    }
}
