//! The figures of the letter pool.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::{
    game::{
        Outcome, Record,
        figures::{FigureRow, Figures, Tally, or_dash},
    },
    pool::length,
};

/// How many scores the chart can show.
const RECENT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PoolFigures {
    pub(crate) tally: Tally,
    pub(crate) best_score: Option<usize>,
    /// As a percentage of the best possible.
    pub(crate) best_share: Option<usize>,
    /// The shares of the latest games, oldest first.
    pub(crate) recent: Vec<usize>,
    /// By the number of tiles and of trials, since only games that are alike in those can be compared.
    pub(crate) bests: BTreeMap<(usize, usize), Bests>,
    pub(crate) longest_word: String,
}

/// The unassisted pools of one size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bests {
    pub(crate) games: usize,
    pub(crate) score: usize,
    /// How many games ended at each rank.
    pub(crate) ranks: BTreeMap<&'static str, usize>,
}

impl PoolFigures {
    pub(crate) fn of(records: &[&Record], today: Date) -> Self {
        let mut figures = Self { tally: Tally::of(records, today), ..Self::default() };
        for record in records {
            figures.add(record);
        }
        figures.recent.drain(..figures.recent.len().saturating_sub(RECENT));
        figures
    }

    fn add(&mut self, record: &Record) {
        let Outcome::Pool { score, best, size, trials } = record.outcome else { return };
        self.recent.push(percent(score, best));
        if record.assisted {
            return;
        }
        self.best_score = self.best_score.max(Some(score));
        self.best_share = self.best_share.max(Some(percent(score, best)));
        let bests = self.bests.entry((size, trials)).or_default();
        bests.games += 1;
        bests.score = bests.score.max(score);
        if let Some((_, par)) = record.against_par() {
            *bests.ranks.entry(par.rank(score)).or_default() += 1;
        }
        if let Some(hand) = &record.hand
            && length(&hand.longest) > length(&self.longest_word)
        {
            self.longest_word.clone_from(&hand.longest);
        }
    }
}

impl Figures for PoolFigures {
    fn tally(&self) -> Tally {
        self.tally
    }

    fn is_beaten_by(&self, record: &Record) -> bool {
        let Outcome::Pool { score, size, trials, .. } = record.outcome else { return false };
        self.bests.get(&(size, trials)).is_some_and(|bests| score > bests.score)
    }

    fn own_rows(&self) -> [FigureRow; 2] {
        [
            ("Best score", or_dash(self.best_score.map(|score| score.to_string()))),
            ("Best share", or_dash(self.best_share.map(|share| format!("{share}%")))),
        ]
    }
}

/// Rounded down, so that only a perfect game shows 100.
fn percent(score: usize, best: usize) -> usize {
    score.saturating_mul(100).checked_div(best).unwrap_or(0).min(100)
}
