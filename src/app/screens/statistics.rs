//! The figures drawn from the history.

use super::{Transition, Update};
use crate::{
    app::{Input, Shared, parts::Scroll},
    config::Action,
    games::{Record, Statistics},
};

const MOST_RECENT: usize = 30;

pub(crate) struct StatisticsScreen {
    pub(crate) stats: Statistics,
    /// The latest first.
    pub(crate) recent: Vec<Record>,
    pub(crate) scroll: Scroll,
}

impl StatisticsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self {
            stats: shared.statistics(),
            recent: shared.data.history.iter().rev().take(MOST_RECENT).cloned().collect(),
            scroll: Scroll::default(),
        }
    }
}

impl Update for StatisticsScreen {
    fn update(&mut self, input: Input, _: &mut Shared) -> Transition {
        self.scroll.update(&input);
        if matches!(input, Input::Action(Action::Back)) { Transition::Back } else { Transition::Stay }
    }
}
