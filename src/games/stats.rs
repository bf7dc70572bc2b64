//! The statistics of any kind of game, drawn from the history.
//!
//! Each game works out its own. This file selects the records of one kind, and dispatches to that game's type.

use jiff::civil::Date;

use super::{
    Completion, Kind, Outcome, Record, Tally,
    pool::{Mode, PoolOutcome, PoolStats},
    search::SearchStats,
};

pub(crate) enum Stats {
    Pool(PoolStats),
    Search(SearchStats),
}

impl Stats {
    pub(crate) fn of(kind: Kind, history: &[Record], today: Date) -> Self {
        match kind {
            Kind::Pool(mode) => Self::Pool(PoolStats::of(&pool_games(mode, history), today)),
            Kind::Search => {
                let games: Vec<_> = history.iter().filter_map(|game| Some((game.completion, game.search()?))).collect();
                Self::Search(SearchStats::of(&games, today))
            }
        }
    }

    pub(crate) fn tally(&self) -> &Tally {
        match self {
            Self::Pool(stats) => &stats.tally,
            Self::Search(stats) => &stats.tally,
        }
    }

    /// Whether a game that is not yet in these statistics is a personal best. A first game beats nothing.
    pub(crate) fn is_beaten_by(&self, record: &Record) -> bool {
        let is_better = match (self, &record.outcome) {
            (Self::Pool(stats), Outcome::Pool(pool)) => stats.is_beaten_by(pool),
            (Self::Search(stats), Outcome::Search(search)) => {
                stats.is_beaten_by(record.completion.seconds, search.words)
            }
            _ => false,
        };
        is_better && record.completion.can_be_a_best()
    }

    /// Labels and values, as `wordhoard stats` prints them.
    pub(crate) fn rows(&self) -> [(&'static str, String); 3] {
        let own_rows = match self {
            Self::Pool(stats) => stats.rows(),
            Self::Search(stats) => stats.rows(),
        };
        let [first, second] = own_rows.map(|(label, value)| (label, value.unwrap_or_else(|| "–".to_owned())));
        let tally = self.tally();
        let games = match tally.assisted {
            0 => tally.games.to_string(),
            assisted => format!("{} ({assisted} assisted)", tally.games),
        };
        [("Games", games), first, second]
    }
}

fn pool_games<'a>(mode: &Mode, history: &'a [Record]) -> Vec<(Completion, &'a PoolOutcome)> {
    let pools = history.iter().filter_map(|record| Some((record.completion, record.pool()?)));
    pools.filter(|(_, pool)| pool.mode == mode).collect()
}

#[cfg(test)]
impl Stats {
    pub(crate) fn into_pool(self) -> PoolStats {
        if let Self::Pool(stats) = self { stats } else { panic!("these are of a word search") }
    }

    pub(crate) fn into_search(self) -> SearchStats {
        if let Self::Search(stats) = self { stats } else { panic!("these are of a letter pool") }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::{Conduct, pool::CLASSIC, search::SearchOutcome};

    fn daily_pool(day: i8, score: usize, assisted: bool) -> Record {
        let (date, mode) = (date(2026, 3, day), &CLASSIC);
        let pool = PoolOutcome { mode, score, best: 50, size: 10, trials: Some(10), time_limit: None, details: None };
        let completion = Completion {
            date,
            daily: Some(date),
            conduct: Conduct { assisted, ..Conduct::default() },
            repeated: false,
            earned: true,
            seconds: 60,
        };
        Record { completion, outcome: Outcome::Pool(pool) }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let history = [1, 2, 3, 5, 6, 6].map(|day| daily_pool(day, 10, false));
        let streaks = [6, 7, 8].map(|today| Stats::of(Kind::POOL, &history, date(2026, 3, today)).tally().clone());
        assert_eq!(streaks.map(|tally| (tally.streak.current, tally.streak.longest)), [(2, 3), (2, 3), (0, 3)]);
    }

    #[test]
    fn a_short_word_search_is_not_the_fastest_for_being_short() {
        let search = |(seconds, words)| Record {
            completion: Completion { seconds, ..daily_pool(1, 0, false).completion },
            outcome: Outcome::Search(SearchOutcome { title: String::new(), words, width: 9, height: 9, solved: None }),
        };
        let stats = Stats::of(Kind::Search, &[(90, 30), (40, 4)].map(search), date(2026, 3, 1));
        assert_eq!(stats.into_search().fastest, Some((90, 30)));
    }

    #[test]
    fn assisted_games_count_but_set_no_records() {
        let history = [daily_pool(1, 20, false), daily_pool(2, 50, true)];
        let stats = Stats::of(Kind::POOL, &history, date(2026, 3, 2)).into_pool();
        assert_eq!((stats.tally.games, stats.best_score, stats.of_best.best), (2, Some(20), Some(40)));
        assert_eq!(stats.of_best.recent, [40, 100]);
    }
}
