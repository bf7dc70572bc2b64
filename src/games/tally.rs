//! What is counted in the same way for every kind of game.
//!
//! A [`Completion`] says when and how one game was finished. A [`Tally`] adds those up into a number of games and a
//! daily streak.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Conduct;

/// When and how a game was finished, whatever its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Completion {
    /// The day on which it was finished.
    pub(crate) date: Date,
    /// The date of the puzzle, if it was a daily one.
    pub(crate) daily: Option<Date>,
    #[serde(flatten)]
    pub(crate) conduct: Conduct,
    /// The same tiles had been played before, so the game sets no record.
    pub(crate) repeated: bool,
    pub(crate) seconds: u64,
}

impl Completion {
    pub(crate) fn can_be_a_best(&self) -> bool {
        self.conduct == Conduct::default() && !self.repeated
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    /// How many games had their answers shown.
    pub(crate) assisted: usize,
    /// How many had that, or a hint.
    pub(crate) helped: usize,
    /// The number of daily puzzles in a row, up to today's or yesterday's.
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
}

impl Tally {
    pub(super) fn of(games: impl Iterator<Item = Completion>, today: Date) -> Self {
        let (mut tally, mut days) = (Self::default(), BTreeSet::new());
        for game in games {
            tally.games += 1;
            tally.assisted += usize::from(game.conduct.assisted);
            tally.helped += usize::from(game.conduct.had_help());
            days.extend(game.daily.filter(|&day| day <= today));
        }
        let mut run = 0;
        for &day in &days {
            run = if day.yesterday().is_ok_and(|before| days.contains(&before)) { run + 1 } else { 1 };
            tally.longest_streak = tally.longest_streak.max(run);
            tally.streak = if day == today || day.tomorrow().ok() == Some(today) { run } else { 0 };
        }
        tally
    }
}
