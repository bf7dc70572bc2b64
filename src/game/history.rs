//! Finished games, and the figures drawn from them.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Game, Kind, Play, PoolPlay, SearchPlay, Session};
use crate::text::wording::{clock, counted};

/// How many pool scores the chart can show.
const RECENT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// When it was finished.
    pub(crate) date: Date,
    /// The date of the puzzle, if it was a daily one.
    pub(crate) daily: Option<Date>,
    pub(crate) assisted: bool,
    pub(crate) seconds: u64,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Pool { score: usize, best: usize, size: usize, trials: usize },
    Search { words: usize, width: usize, height: usize },
}

impl Record {
    pub(crate) fn of(game: &Game, today: Date) -> Self {
        let outcome = match &game.play {
            Play::Pool(PoolPlay { game, .. }) => Outcome::Pool {
                score: game.score(),
                best: game.best_possible(),
                size: game.letters().count(),
                trials: game.trials(),
            },
            Play::Search(SearchPlay { game, .. }) => {
                Outcome::Search { words: game.word_count(), width: game.puzzle.width(), height: game.puzzle.height() }
            }
        };
        let Session { daily, assisted, elapsed, .. } = game.session;
        Self { date: today, daily, assisted, seconds: elapsed.as_secs(), outcome }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.outcome {
            Outcome::Pool { .. } => Kind::Pool,
            Outcome::Search { .. } => Kind::Search,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) pool: Tally,
    pub(crate) search: Tally,
    pub(crate) best_score: Option<usize>,
    /// As a percentage of the best possible.
    pub(crate) best_share: Option<usize>,
    /// The shares of the latest pools, oldest first.
    pub(crate) recent: Vec<usize>,
    pub(crate) words_found: usize,
    /// The seconds and words of the word search with the least time for each word.
    pub(crate) fastest: Option<(u64, usize)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    pub(crate) assisted: usize,
    /// Daily puzzles in a row, up to today's or yesterday's.
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
}

impl Statistics {
    /// Assisted games are counted, but set no records.
    pub(crate) fn of(history: &[Record], today: Date) -> Self {
        let mut figures = Self {
            pool: Tally::of(history, Kind::Pool, today),
            search: Tally::of(history, Kind::Search, today),
            ..Self::default()
        };
        for record in history {
            match record.outcome {
                Outcome::Pool { score, best, .. } => {
                    figures.recent.push(percent(score, best));
                    if !record.assisted {
                        figures.best_score = figures.best_score.max(Some(score));
                        figures.best_share = figures.best_share.max(Some(percent(score, best)));
                    }
                }
                Outcome::Search { words, .. } => {
                    figures.words_found = figures.words_found.saturating_add(words);
                    let pace = |(seconds, words): (u64, usize)| seconds as f64 / words as f64;
                    if !record.assisted && figures.fastest.is_none_or(|best| pace((record.seconds, words)) < pace(best))
                    {
                        figures.fastest = Some((record.seconds, words));
                    }
                }
            }
        }
        figures.recent.drain(..figures.recent.len().saturating_sub(RECENT));
        figures
    }

    pub(crate) fn tally(&self, kind: Kind) -> Tally {
        match kind {
            Kind::Pool => self.pool,
            Kind::Search => self.search,
        }
    }

    /// Labels and values, for the screen and for `stats` alike.
    pub(crate) fn rows(&self, kind: Kind) -> [(&'static str, String); 5] {
        let tally = self.tally(kind);
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".to_owned());
        let games = match tally.assisted {
            0 => tally.games.to_string(),
            assisted => format!("{} ({assisted} assisted)", tally.games),
        };
        let [first, second] = match kind {
            Kind::Pool => [
                ("Best score", or_dash(self.best_score.map(|score| score.to_string()))),
                ("Best share", or_dash(self.best_share.map(|share| format!("{share}%")))),
            ],
            Kind::Search => [
                (
                    "Fastest",
                    or_dash(
                        self.fastest.map(|(seconds, words)| format!("{} ({})", clock(seconds), counted(words, "word"))),
                    ),
                ),
                ("Words found", self.words_found.to_string()),
            ],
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

impl Tally {
    fn of(history: &[Record], kind: Kind, today: Date) -> Self {
        let games = || history.iter().filter(|record| record.kind() == kind);
        let mut tally = Self {
            games: games().count(),
            assisted: games().filter(|record| record.assisted).count(),
            ..Self::default()
        };
        let days: BTreeSet<Date> = games().filter_map(|record| record.daily).filter(|&date| date <= today).collect();
        let mut run = 0;
        for &day in &days {
            run = if day.yesterday().is_ok_and(|before| days.contains(&before)) { run + 1 } else { 1 };
            tally.longest_streak = tally.longest_streak.max(run);
            tally.streak = if day == today || day.tomorrow().ok() == Some(today) { run } else { 0 };
        }
        tally
    }
}

/// Rounded down, so that only a perfect game shows 100.
fn percent(score: usize, best: usize) -> usize {
    score.saturating_mul(100).checked_div(best).unwrap_or(0).min(100)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn daily_pool(day: i8, score: usize, assisted: bool) -> Record {
        let outcome = Outcome::Pool { score, best: 50, size: 10, trials: 10 };
        Record { date: date(2026, 3, day), daily: Some(date(2026, 3, day)), assisted, seconds: 60, outcome }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let history = [1, 2, 3, 5, 6, 6].map(|day| daily_pool(day, 10, false));
        let streaks = [6, 7, 8].map(|today| Statistics::of(&history, date(2026, 3, today)).pool);
        assert_eq!(streaks.map(|tally| (tally.streak, tally.longest_streak)), [(2, 3), (2, 3), (0, 3)]);
    }

    #[test]
    fn a_short_word_search_is_not_the_fastest_for_being_short() {
        let search = |(seconds, words)| Record {
            seconds,
            outcome: Outcome::Search { words, width: 9, height: 9 },
            ..daily_pool(1, 0, false)
        };
        assert_eq!(Statistics::of(&[(90, 30), (40, 4)].map(search), date(2026, 3, 1)).fastest, Some((90, 30)));
    }

    #[test]
    fn assisted_games_count_but_set_no_records() {
        let figures = Statistics::of(&[daily_pool(1, 20, false), daily_pool(2, 50, true)], date(2026, 3, 2));
        assert_eq!((figures.pool.games, figures.best_score, figures.best_share), (2, Some(20), Some(40)));
        assert_eq!(figures.recent, [40, 100]);
    }
}
