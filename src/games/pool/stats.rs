//! The figures of one mode of the letter pool.

use std::{collections::BTreeMap, fmt};

use jiff::civil::Date;

use super::length;
use crate::{
    games::{
        Outcome, PoolOutcome, Record, Stats,
        stats::{StatRow, Tally, or_dash},
    },
    text::wording::{clock, counted},
};

/// How many scores the chart can show.
const RECENT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PoolStats {
    pub(crate) tally: Tally,
    pub(crate) best_score: Option<usize>,
    /// The yardstick of the games, and so of whatever a player reads.
    pub(crate) of_par: Shares,
    /// Of the most that any words could have scored, which scripts were first given.
    pub(crate) of_best: Shares,
    pub(crate) bests: BTreeMap<Terms, Bests>,
    pub(crate) longest_word: String,
}

/// Scores as percentages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shares {
    pub(crate) best: Option<usize>,
    /// Of the latest games, oldest first.
    pub(crate) recent: Vec<usize>,
}

impl Shares {
    fn add(&mut self, share: usize, record: &Record) {
        if self.recent.len() == RECENT {
            self.recent.remove(0);
        }
        self.recent.push(share);
        if record.can_be_a_best() {
            self.best = self.best.max(Some(share));
        }
    }

    /// A bar for each of the latest games, on a scale from 50 to 100 that widens to take them all in.
    pub(crate) fn chart(&self, games: usize) -> String {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let shares = &self.recent[self.recent.len().saturating_sub(games)..];
        let low = shares.iter().copied().fold(50, usize::min);
        let high = shares.iter().copied().fold(100, usize::max);
        shares.iter().map(|share| BARS[(share - low).saturating_mul(7) / (high - low)]).collect()
    }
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
        formatter.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

/// The unassisted games on the same terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bests {
    pub(crate) games: usize,
    pub(crate) score: usize,
    /// Of par.
    pub(crate) share: usize,
    /// How many games ended at each rank.
    pub(crate) ranks: BTreeMap<&'static str, usize>,
}

impl PoolStats {
    pub(crate) fn of(records: &[&Record], today: Date) -> Self {
        let mut stats = Self { tally: Tally::of(records, today), ..Self::default() };
        for record in records {
            stats.add(record);
        }
        stats
    }

    fn add(&mut self, record: &Record) {
        let Outcome::Pool(_, pool @ PoolOutcome { score, best, .. }) = record.outcome else { return };
        self.of_best.add(percent(score, best), record);
        self.of_par.add(share_of_par(record, pool), record);
        if !record.can_be_a_best() {
            return;
        }
        self.best_score = self.best_score.max(Some(score));
        let bests = self.bests.entry(Terms::of(pool)).or_default();
        bests.games += 1;
        bests.share = bests.share.max(share_of_par(record, pool));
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

impl Stats for PoolStats {
    fn tally(&self) -> Tally {
        self.tally
    }

    fn is_beaten_by(&self, record: &Record) -> bool {
        let Outcome::Pool(mode, pool) = record.outcome else { return false };
        let Some(bests) = self.bests.get(&Terms::of(pool)) else { return false };
        mode.goal.merit(pool.score, share_of_par(record, pool)) > mode.goal.merit(bests.score, bests.share)
    }

    fn own_rows(&self) -> [StatRow; 2] {
        [
            ("Best score", or_dash(self.best_score.map(|score| score.to_string()))),
            ("Best share", or_dash(self.of_par.best.map(|share| format!("{share}% of par")))),
        ]
    }
}

/// The first release had no par, so its games are measured against the best possible.
fn share_of_par(record: &Record, pool: PoolOutcome) -> usize {
    record.against_par().map_or(percent(pool.score, pool.best), |(score, ladder)| ladder.percent(score))
}

/// Rounded down, so that only a perfect game shows 100.
fn percent(score: usize, best: usize) -> usize {
    score.saturating_mul(100).checked_div(best).unwrap_or(0).min(100)
}
