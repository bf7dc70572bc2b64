//! The help overlay, which shows the rules and the keys of whatever is behind it.

use crate::{
    app::{Input, Mouse, Transition, parts::Scroll},
    config::Action,
};

#[derive(Default)]
pub(crate) struct Help {
    pub(crate) scroll: Scroll,
}

impl Help {
    pub(super) fn update(&mut self, input: &Input) -> Transition {
        self.scroll.update(input);
        match *input {
            Input::Action(Action::Help | Action::Choose | Action::Submit | Action::Mark) => Transition::Back,
            Input::Mouse(Mouse::Press, point) if self.scroll.area().offset_of(point).is_none() => Transition::Back,
            _ => Transition::Stay,
        }
    }
}
