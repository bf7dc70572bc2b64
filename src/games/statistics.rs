//! The figures of every game, drawn from the history.

use std::collections::HashMap;

use jiff::civil::Date;

use super::{
    Kind, Record, Stats,
    pool::{MODES, PoolStats},
    search::SearchStats,
};
use crate::games::pool::Mode;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pools: HashMap<&'static Mode, PoolStats>,
    pub(crate) search: SearchStats,
}

impl Statistics {
    pub(crate) fn of(history: &[Record], today: Date) -> Self {
        let records = |kind: Kind| history.iter().filter(|record| record.kind() == kind).collect::<Vec<_>>();
        Self {
            pools: MODES.iter().map(|&mode| (mode, PoolStats::of(&records(Kind::Pool(mode)), today))).collect(),
            search: SearchStats::of(&records(Kind::Search), today),
        }
    }

    pub(crate) fn of_mode(&self, mode: &'static Mode) -> &PoolStats {
        &self.pools[mode]
    }

    pub(crate) fn of_game(&self, kind: Kind) -> &dyn Stats {
        match kind {
            Kind::Pool(mode) => self.of_mode(mode),
            Kind::Search => &self.search,
        }
    }

    /// Whether a game that is not yet in these figures is a personal best.
    pub(crate) fn is_beaten_by(&self, record: &Record) -> bool {
        record.can_be_a_best() && self.of_game(record.kind()).is_beaten_by(record)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::{Outcome, PoolOutcome, pool::CLASSIC};

    fn daily_pool(day: i8, score: usize, assisted: bool) -> Record {
        let outcome =
            Outcome::Pool(&CLASSIC, PoolOutcome { score, best: 50, size: 10, trials: Some(10), time_limit: None });
        Record {
            date: date(2026, 3, day),
            daily: Some(date(2026, 3, day)),
            assisted,
            repeated: false,
            seconds: 60,
            outcome,
            hand: None,
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let history = [1, 2, 3, 5, 6, 6].map(|day| daily_pool(day, 10, false));
        let streaks = [6, 7, 8].map(|today| Statistics::of(&history, date(2026, 3, today)).of_mode(&CLASSIC).tally);
        assert_eq!(streaks.map(|tally| (tally.streak, tally.longest_streak)), [(2, 3), (2, 3), (0, 3)]);
    }

    #[test]
    fn a_short_word_search_is_not_the_fastest_for_being_short() {
        let search = |(seconds, words)| Record {
            seconds,
            outcome: Outcome::Search { words, width: 9, height: 9 },
            ..daily_pool(1, 0, false)
        };
        assert_eq!(Statistics::of(&[(90, 30), (40, 4)].map(search), date(2026, 3, 1)).search.fastest, Some((90, 30)));
    }

    #[test]
    fn assisted_games_count_but_set_no_records() {
        let stats = Statistics::of(&[daily_pool(1, 20, false), daily_pool(2, 50, true)], date(2026, 3, 2))
            .of_mode(&CLASSIC)
            .clone();
        assert_eq!((stats.tally.games, stats.best_score, stats.of_best.best), (2, Some(20), Some(40)));
        assert_eq!(stats.of_best.recent, [40, 100]);
    }
}
