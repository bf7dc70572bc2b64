//! What the figures of every game have in common.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Record;
use crate::text::wording::counted;

/// A label and its value.
pub(super) type StatRow = (&'static str, String);

/// One game's figures, drawn from its records. Assisted games are counted, but set no bests.
pub(crate) trait Stats {
    fn tally(&self) -> Tally;

    /// Whether a game that is not yet in these figures beats its like. A first game beats nothing.
    fn is_beaten_by(&self, record: &Record) -> bool;

    /// The figures that only this game has.
    fn own_rows(&self) -> [StatRow; 2];

    /// Labels and values, as `stats` prints them.
    fn rows(&self) -> [StatRow; 5] {
        let (tally, [first, second]) = (self.tally(), self.own_rows());
        let games = match tally.assisted {
            0 => tally.games.to_string(),
            assisted => format!("{} ({assisted} assisted)", tally.games),
        };
        [
            ("Games", games),
            first,
            second,
            ("Daily streak", counted(tally.streak, "day")),
            ("Longest streak", counted(tally.longest_streak, "day")),
        ]
    }
}

pub(super) fn or_dash(text: Option<String>) -> String {
    text.unwrap_or_else(|| "–".to_owned())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    pub(crate) assisted: usize,
    /// Daily puzzles in a row, up to today's or yesterday's.
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
}

impl Tally {
    pub(super) fn of(records: &[&Record], today: Date) -> Self {
        let assisted = records.iter().filter(|record| record.assisted).count();
        let mut tally = Self { games: records.len(), assisted, ..Self::default() };
        let days: BTreeSet<_> =
            records.iter().filter_map(|record| record.daily).filter(|&date| date <= today).collect();
        let mut run = 0;
        for &day in &days {
            run = if day.yesterday().is_ok_and(|before| days.contains(&before)) { run + 1 } else { 1 };
            tally.longest_streak = tally.longest_streak.max(run);
            tally.streak = if day == today || day.tomorrow().ok() == Some(today) { run } else { 0 };
        }
        tally
    }
}
