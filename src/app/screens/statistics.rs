//! The figures drawn from the history.

use super::{Transition, Update};
use crate::{
    app::{Input, Shared, parts::Scroll},
    config::Action,
    game::Statistics,
};

pub(crate) struct StatisticsScreen {
    pub(crate) figures: Statistics,
    pub(crate) scroll: Scroll,
}

impl StatisticsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { figures: shared.statistics(), scroll: Scroll::default() }
    }
}

impl Update for StatisticsScreen {
    fn update(&mut self, input: Input, _: &mut Shared) -> Transition {
        self.scroll.update(&input);
        if matches!(input, Input::Action(Action::Back)) { Transition::Home } else { Transition::Stay }
    }
}
