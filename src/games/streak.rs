//! The one streak of daily puzzles.
//!
//! A day counts once any of its puzzles has *earned* it: a pool by reaching the second rank, ended or not, or the word
//! search by being finished. That must happen before the answers are seen, and by the end of the next day.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::text::wording::counted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The days in a row that count, up to today or yesterday.
    pub(crate) current: usize,
    pub(crate) longest: usize,
    days: BTreeSet<Date>,
}

impl Streak {
    /// `days` are those that have been earned, in any order.
    pub(crate) fn of(days: impl Iterator<Item = Date>, today: Date) -> Self {
        let days: BTreeSet<Date> = days.filter(|&day| day <= today).collect();
        let (mut run, mut current, mut longest) = (0, 0, 0);
        for &day in &days {
            run = if day.yesterday().is_ok_and(|before| days.contains(&before)) { run + 1 } else { 1 };
            longest = longest.max(run);
            current = if is_in_time(day, today) { run } else { 0 };
        }
        Self { current, longest, days }
    }

    /// Labels and values, for the statistics.
    pub(crate) fn rows(&self) -> [(&'static str, String); 2] {
        [("Daily streak", counted(self.current, "day")), ("Longest streak", counted(self.longest, "day"))]
    }

    pub(crate) fn counts(&self, day: Date) -> bool {
        self.days.contains(&day)
    }
}

/// Whether the puzzles of `day` can still earn it on the date `played`.
pub(crate) fn is_in_time(day: Date, played: Date) -> bool {
    played <= day.tomorrow().unwrap_or(day)
}
