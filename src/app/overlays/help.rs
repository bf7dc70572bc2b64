//! The rules and the keys of the screen behind it.

use super::Outcome;
use crate::{
    app::{Input, Mouse, parts::Scroll},
    config::Action,
};

#[derive(Default)]
pub(crate) struct Help {
    pub(crate) scroll: Scroll,
}

impl Help {
    pub(super) fn update(&mut self, input: &Input) -> Outcome {
        self.scroll.update(input);
        match *input {
            Input::Action(Action::Help | Action::Choose | Action::Submit | Action::Mark) => Outcome::Close,
            Input::Mouse(Mouse::Press, point) if self.scroll.area().offset_of(point).is_none() => Outcome::Close,
            _ => Outcome::Stay,
        }
    }
}
