//! The statistics of one mode of the letter pool: personal bests, ranks reached and a chart of recent scores.

use std::{collections::BTreeMap, fmt};

use jiff::civil::Date;

use super::{PoolOutcome, length};
use crate::{
    games::{Completion, Tally},
    text::{
        one_line,
        wording::{clock, counted},
    },
};

/// How many scores the chart can show.
const RECENT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PoolStats {
    pub(crate) tally: Tally,
    pub(crate) best_score: Option<usize>,
    /// Scores as percentages of par, which is the measure that players are shown.
    pub(crate) of_par: Percentages,
    /// Scores as percentages of the most that any words could have scored. Only the JSON of `stats` has these.
    pub(crate) of_best: Percentages,
    pub(crate) bests: BTreeMap<Terms, Bests>,
    pub(crate) longest_word: String,
}

/// Scores as percentages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Percentages {
    pub(crate) best: Option<usize>,
    /// The percentages of the latest games, oldest first.
    pub(crate) recent: Vec<usize>,
}

impl Percentages {
    fn add(&mut self, share: usize, completion: Completion) {
        if self.recent.len() == RECENT {
            self.recent.remove(0);
        }
        self.recent.push(share);
        if completion.can_be_a_best() {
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

/// The size and limits of a game. Only games on the same terms can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Terms {
    tiles: usize,
    trials: Option<usize>,
    /// The time limit. It counts only if there are no trials to limit the score.
    seconds: Option<u64>,
}

impl Terms {
    fn of(pool: &PoolOutcome) -> Self {
        Self { tiles: pool.size, trials: pool.trials, seconds: pool.time_limit.filter(|_| pool.trials.is_none()) }
    }
}

/// Writes, for example, "10 tiles, 10 trials".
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

/// The best results on one set of [`Terms`]. A game counts only if `Completion::can_be_a_best` says so.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bests {
    pub(crate) games: usize,
    pub(crate) score: usize,
    /// The best percentage of par.
    pub(crate) share: usize,
    /// How many games ended at each rank.
    pub(crate) ranks: BTreeMap<&'static str, usize>,
}

impl PoolStats {
    /// Works out the statistics of some games, which must all be of one mode.
    pub(crate) fn of(games: &[(Completion, &PoolOutcome)], today: Date) -> Self {
        let mut stats = Self { tally: Tally::of(games.iter().map(|game| game.0), today), ..Self::default() };
        for &(completion, pool) in games {
            stats.of_best.add(pool.percent_of_best(), completion);
            stats.of_par.add(pool.percent_of_par(), completion);
            if completion.can_be_a_best() {
                stats.add_to_bests(pool);
            }
        }
        stats
    }

    fn add_to_bests(&mut self, pool: &PoolOutcome) {
        self.best_score = self.best_score.max(Some(pool.score));
        let bests = self.bests.entry(Terms::of(pool)).or_default();
        bests.games += 1;
        bests.share = bests.share.max(pool.percent_of_par());
        bests.score = bests.score.max(pool.score);
        if let Some(details) = &pool.details {
            *bests.ranks.entry(details.ladder.rank(pool.score)).or_default() += 1;
            if length(&details.longest) > length(&self.longest_word) {
                self.longest_word = one_line(&details.longest);
            }
        }
    }

    pub(crate) fn is_beaten_by(&self, pool: &PoolOutcome) -> bool {
        let (goal, bests) = (pool.mode.goal, self.bests.get(&Terms::of(pool)));
        bests.is_some_and(|bests| goal.merit(pool.score, pool.percent_of_par()) > goal.merit(bests.score, bests.share))
    }

    pub(crate) fn rows(&self) -> [(&'static str, Option<String>); 2] {
        [
            ("Best score", self.best_score.map(|score| score.to_string())),
            ("Best share", self.of_par.best.map(|share| format!("{share}% of par"))),
        ]
    }
}
