//! The figures of one mode of the letter pool.

use std::{collections::BTreeMap, fmt};

use jiff::civil::Date;

use crate::{
    game::{
        Outcome, PoolOutcome, Record,
        figures::{FigureRow, Figures, Tally, or_dash},
    },
    pool::length,
    text::wording::{clock, counted},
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
    pub(crate) bests: BTreeMap<Terms, Bests>,
    pub(crate) longest_word: String,
}

/// Only games that are alike in these can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Terms {
    tiles: usize,
    trials: Option<usize>,
    /// Only where there are no trials to limit the score.
    seconds: Option<u64>,
}

impl Terms {
    fn of(pool: PoolOutcome) -> Self {
        Self { tiles: pool.size, trials: pool.trials, seconds: pool.time_limit.filter(|_| pool.trials.is_none()) }
    }
}

/// "10 tiles, 10 trials"
impl fmt::Display for Terms {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            Some(counted(self.tiles, "tile")),
            self.trials.map(|trials| counted(trials, "trial")),
            self.seconds.map(clock),
        ];
        formatter.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

/// The unassisted games on the same terms.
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
        let Outcome::Pool(_, pool @ PoolOutcome { score, best, .. }) = record.outcome else { return };
        self.recent.push(percent(score, best));
        if !record.can_be_a_best() {
            return;
        }
        self.best_score = self.best_score.max(Some(score));
        self.best_share = self.best_share.max(Some(percent(score, best)));
        let bests = self.bests.entry(Terms::of(pool)).or_default();
        bests.games += 1;
        bests.score = bests.score.max(score);
        if let Some((_, ladder)) = record.against_par() {
            *bests.ranks.entry(ladder.rank(score)).or_default() += 1;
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
        let Outcome::Pool(_, pool) = record.outcome else { return false };
        self.bests.get(&Terms::of(pool)).is_some_and(|bests| pool.score > bests.score)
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
