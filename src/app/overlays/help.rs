//! The rules and the keys of the screen behind it.

use super::OverlayOutcome;
use crate::{
    app::{Input, Mouse, parts::Scroll},
    config::Action,
};

#[derive(Default)]
pub(crate) struct Help {
    pub(crate) scroll: Scroll,
}

impl Help {
    pub(super) fn update(&mut self, input: &Input) -> OverlayOutcome {
        self.scroll.update(input);
        match *input {
            Input::Action(Action::Help | Action::Choose | Action::Submit | Action::Mark) => OverlayOutcome::Close,
            Input::Mouse(Mouse::Press, point) if self.scroll.area().offset_of(point).is_none() => OverlayOutcome::Close,
            _ => OverlayOutcome::Stay,
        }
    }
}
