//! What is counted in the same way for every kind of game.
//!
//! A [`Completion`] says when and how one game was finished. A [`Tally`] adds those up into a number of games and a
//! daily streak.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Conduct, Streak};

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
    /// It was a daily puzzle that made its day count for the streak.
    #[serde(default)]
    pub(crate) earned: bool,
    pub(crate) seconds: u64,
}

impl Completion {
    pub(crate) fn earned_day(&self) -> Option<Date> {
        self.daily.filter(|_| self.earned)
    }

    pub(crate) fn can_be_a_best(&self) -> bool {
        self.conduct == Conduct::default() && !self.repeated
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    /// How many games had their answers shown.
    pub(crate) assisted: usize,
    /// How many had that, or a hint.
    pub(crate) helped: usize,
    /// The streak that this kind's finished puzzles would make alone. Only `wordhoard stats` gives it.
    pub(crate) streak: Streak,
}

impl Tally {
    pub(super) fn of(games: impl Iterator<Item = Completion>, today: Date) -> Self {
        let (mut tally, mut days) = (Self::default(), Vec::new());
        for game in games {
            tally.games += 1;
            tally.assisted += usize::from(game.conduct.assisted);
            tally.helped += usize::from(game.conduct.had_help());
            days.extend(game.earned_day());
        }
        Self { streak: Streak::of(days.into_iter(), today), ..tally }
    }
}
