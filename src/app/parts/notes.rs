//! Notes are messages for the player, such as how a list was read. They stay in a corner until they are put away.

use std::mem;

use crate::{
    app::{Input, Mouse, parts::Scroll},
    config::Action,
};

pub(crate) struct Notes {
    /// Everything that the player has been told on this screen. The help repeats it.
    pub(crate) all: Vec<String>,
    /// How many of the notes have been put away.
    read: usize,
    pub(crate) scroll: Scroll,
}

impl Notes {
    pub(crate) fn new(all: Vec<String>) -> Self {
        Self { all, read: 0, scroll: Scroll::default() }
    }

    pub(crate) fn push(&mut self, note: String) {
        self.all.push(note);
    }

    pub(crate) fn unread(&self) -> &[String] {
        &self.all[self.read..]
    }

    /// Marks the unread notes as read, and returns them.
    pub(crate) fn dismiss(&mut self) -> &[String] {
        self.scroll = Scroll::default();
        let first = mem::replace(&mut self.read, self.all.len());
        &self.all[first..]
    }

    /// Drops the notes that have been read, since the help of a new screen should not repeat them.
    pub(crate) fn forget_read(&mut self) {
        self.all.drain(..mem::take(&mut self.read));
    }

    /// Offers an input to the unread notes, and returns whether they consumed it. Notes do not block play: a key that
    /// puts them away also does its usual work, unless it is the key that closes them.
    pub(crate) fn update(&mut self, input: &Input) -> bool {
        if self.unread().is_empty() {
            return false;
        }
        if self.scroll.overflows() && self.scroll.update(input) {
            return true;
        }
        let is_used = match *input {
            Input::Mouse(Mouse::Press, point) => self.scroll.area().offset_of(point).is_some(),
            Input::Mouse(..) | Input::Line(_) => return false,
            _ => matches!(input, Input::Action(Action::Back)),
        };
        self.dismiss();
        is_used
    }
}
