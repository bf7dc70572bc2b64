//! The figures of the word search.

use jiff::civil::Date;

use crate::{
    games::{
        Outcome, Record, Stats,
        stats::{StatRow, Tally, or_dash},
    },
    text::wording::{clock, counted},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchStats {
    pub(crate) tally: Tally,
    pub(crate) words_found: usize,
    /// The seconds and words of the game with the least time for each word.
    pub(crate) fastest: Option<(u64, usize)>,
}

impl SearchStats {
    pub(crate) fn of(records: &[&Record], today: Date) -> Self {
        let mut stats = Self { tally: Tally::of(records, today), ..Self::default() };
        for record in records {
            let Outcome::Search { words, .. } = record.outcome else { continue };
            stats.words_found = stats.words_found.saturating_add(words);
            if !record.assisted && (stats.fastest.is_none() || stats.is_beaten_by(record)) {
                stats.fastest = Some((record.seconds, words));
            }
        }
        stats
    }
}

impl Stats for SearchStats {
    fn tally(&self) -> Tally {
        self.tally
    }

    fn is_beaten_by(&self, record: &Record) -> bool {
        let Outcome::Search { words, .. } = record.outcome else { return false };
        self.fastest.is_some_and(|best| pace((record.seconds, words)) < pace(best))
    }

    fn own_rows(&self) -> [StatRow; 2] {
        let fastest = self.fastest.map(|(seconds, words)| format!("{} ({})", clock(seconds), counted(words, "word")));
        [("Fastest", or_dash(fastest)), ("Words found", self.words_found.to_string())]
    }
}

fn pace((seconds, words): (u64, usize)) -> f64 {
    seconds as f64 / words as f64
}
