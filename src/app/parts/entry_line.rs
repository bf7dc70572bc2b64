//! The state of one line of editable text.

use tui_input::InputRequest;

use crate::{
    app::{Input, Point},
    config::{Action, Key},
};

#[derive(Clone, Default)]
pub(crate) struct EntryLine {
    pub(crate) input: tui_input::Input,
    /// Where the terminal's cursor belongs, as the widget last recorded it.
    pub(crate) caret: Option<Point>,
}

impl EntryLine {
    pub(crate) fn new(text: &str) -> Self {
        Self { input: text.into(), caret: None }
    }

    /// Whether an entry line uses this key for editing, where a menu would take it as an action.
    pub(crate) fn takes(key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Left | Key::Right | Key::Home | Key::End | Key::Delete)
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    /// Types text at the cursor.
    pub(crate) fn insert(&mut self, text: &str) {
        let (before, after) = self.split_at_cursor();
        let cursor = self.input.cursor() + text.chars().count();
        self.input = tui_input::Input::new([before, text, after].concat()).with_cursor(cursor);
    }

    pub(crate) fn split_at_cursor(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Types, pastes, erases or clears, if the input is one of those.
    pub(crate) fn update(&mut self, input: &Input) {
        match input {
            Input::Key(Key::Char(character)) => self.insert(&crate::text::clean(&character.to_string())),
            Input::Paste(text) => self.insert(&crate::text::one_line(text)),
            Input::Key(key) => self.edit(*key),
            Input::Action(Action::Erase) => self.edit(Key::Backspace),
            Input::Action(Action::Clear) => self.input.reset(),
            _ => {}
        }
    }

    /// Erases or moves the cursor, as the key does in any other program.
    pub(crate) fn edit(&mut self, key: Key) {
        let request = match key {
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            _ => return,
        };
        self.input.handle(request);
    }
}
