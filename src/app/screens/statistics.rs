//! The Statistics screen, which sums up the history of finished games.

use super::Behaviour;
use crate::{
    app::{Input, Shared, Transition, parts::Scroll},
    config::Action,
    games::{Kind, Record, Stats, Streak},
};

const MOST_RECENT: usize = 30;

pub(crate) struct StatisticsScreen {
    pub(crate) streak: Streak,
    /// Each kind of game that has been played has a section.
    pub(crate) sections: Vec<(Kind, Stats)>,
    /// The most recent games, latest first.
    pub(crate) recent: Vec<Record>,
    pub(crate) scroll: Scroll,
}

impl StatisticsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self {
            streak: shared.streak(),
            sections: Kind::all()
                .map(|kind| (kind, shared.stats(kind)))
                .filter(|(_, stats)| stats.tally().games > 0)
                .collect(),
            recent: shared.data.history.iter().rev().take(MOST_RECENT).cloned().collect(),
            scroll: Scroll::default(),
        }
    }
}

impl Behaviour for StatisticsScreen {
    fn update(&mut self, input: Input, _: &mut Shared) -> Transition {
        self.scroll.update(&input);
        if matches!(input, Input::Action(Action::Back)) { Transition::Back } else { Transition::Stay }
    }
}
