//! The statistics of the word search: how many words have been found, and the fastest game.

use jiff::civil::Date;

use super::SearchOutcome;
use crate::{
    games::{Completion, Tally},
    text::wording::{clock, counted},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchStats {
    pub(crate) tally: Tally,
    pub(crate) words_found: usize,
    /// The seconds and the word count of the game that took the least time per word, among those that can be a best.
    pub(crate) fastest: Option<(u64, usize)>,
}

impl SearchStats {
    pub(crate) fn of(games: &[(Completion, &SearchOutcome)], today: Date) -> Self {
        let mut stats = Self { tally: Tally::of(games.iter().map(|game| game.0), today), ..Self::default() };
        for &(completion @ Completion { seconds, .. }, &SearchOutcome { words, .. }) in games {
            stats.words_found = stats.words_found.saturating_add(words);
            if completion.can_be_a_best() && (stats.fastest.is_none() || stats.is_beaten_by(seconds, words)) {
                stats.fastest = Some((seconds, words));
            }
        }
        stats
    }

    pub(crate) fn is_beaten_by(&self, seconds: u64, words: usize) -> bool {
        let pace = |(seconds, words): (u64, usize)| seconds as f64 / words as f64;
        self.fastest.is_some_and(|best| pace((seconds, words)) < pace(best))
    }

    pub(crate) fn rows(&self) -> [(&'static str, Option<String>); 2] {
        let fastest = self.fastest.map(|(seconds, words)| format!("{} ({})", clock(seconds), counted(words, "word")));
        [("Fastest", fastest), ("Words found", Some(self.words_found.to_string()))]
    }
}
