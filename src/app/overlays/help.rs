//! The rules and the keys of the screen behind it.

use crate::{
    app::{Input, Mouse, parts::Scroll},
    config::Action,
};

#[derive(Default)]
pub(crate) struct Help {
    pub(crate) scroll: Scroll,
}

impl Help {
    pub(crate) fn is_closed_by(&mut self, input: &Input) -> bool {
        self.scroll.update(input);
        match *input {
            Input::Action(Action::Help | Action::Back | Action::Choose | Action::Submit | Action::Mark) => true,
            Input::Mouse(Mouse::Press, point) => self.scroll.area().offset_of(point).is_none(),
            _ => false,
        }
    }
}
