//! Finished games, and the figures drawn from them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Game, Kind, Play, PoolPlay, SearchPlay, Session};
use crate::{
    pool::{Par, length},
    text::wording::{clock, counted},
    words::Offensive,
};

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
    /// The first release did not keep this.
    pub(crate) hand: Option<Hand>,
}

/// What was played. A word search has only a title.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hand {
    pub(crate) title: String,
    pub(crate) entries: Vec<String>,
    /// The longest word that scored.
    pub(crate) longest: String,
    pub(crate) par: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Pool { score: usize, best: usize, size: usize, trials: usize },
    Search { words: usize, width: usize, height: usize },
}

impl Record {
    pub(crate) fn of(game: &Game, today: Date, offensive: &Offensive) -> Self {
        let hand = match &game.play {
            Play::Pool(PoolPlay { game, .. }) => {
                let scored = game.played().iter().filter(|trial| trial.points > 0 && !offensive.contains(&trial.word));
                Hand {
                    title: game.letters().as_str().to_owned(),
                    entries: game.played().iter().map(|trial| trial.word.clone()).collect(),
                    longest: scored
                        .max_by_key(|trial| trial.points)
                        .map(|trial| trial.word.clone())
                        .unwrap_or_default(),
                    par: Par::of(game, offensive).0,
                }
            }
            Play::Search(play) => {
                Hand { title: play.game.puzzle.title.as_deref().unwrap_or_default().to_owned(), ..Hand::default() }
            }
        };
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
        Self { date: today, daily, assisted, seconds: elapsed.as_secs(), outcome, hand: Some(hand) }
    }

    /// A pool's score and par.
    pub(crate) fn against_par(&self) -> Option<(usize, Par)> {
        let Outcome::Pool { score, .. } = self.outcome else { return None };
        Some((score, Par(self.hand.as_ref()?.par)))
    }

    /// "42 points · Scholar", or "12 words in 3:05".
    pub(crate) fn result(&self) -> String {
        match (self.outcome, self.against_par()) {
            (_, Some((score, par))) => format!("{} · {}", counted(score, "point"), par.rank(score)),
            (Outcome::Pool { score, .. }, None) => counted(score, "point"),
            (Outcome::Search { words, .. }, None) => format!("{} in {}", counted(words, "word"), clock(self.seconds)),
        }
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
                Outcome::Pool { score, best, size, trials } => {
                    figures.recent.push(percent(score, best));
                    if !record.assisted {
                        figures.best_score = figures.best_score.max(Some(score));
                        figures.best_share = figures.best_share.max(Some(percent(score, best)));
                        let bests = figures.bests.entry((size, trials)).or_default();
                        bests.games += 1;
                        bests.score = bests.score.max(score);
                        if let Some((_, par)) = record.against_par() {
                            *bests.ranks.entry(par.rank(score)).or_default() += 1;
                        }
                        if let Some(hand) =
                            record.hand.as_ref().filter(|hand| length(&hand.longest) > length(&figures.longest_word))
                        {
                            figures.longest_word.clone_from(&hand.longest);
                        }
                    }
                }
                Outcome::Search { words, .. } => {
                    figures.words_found = figures.words_found.saturating_add(words);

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

    /// Whether a game that is not yet in these figures beats its like. A first game beats nothing.
    pub(crate) fn is_beaten_by(&self, record: &Record) -> bool {
        match record.outcome {
            _ if record.assisted => false,
            Outcome::Pool { score, size, trials, .. } => {
                self.bests.get(&(size, trials)).is_some_and(|bests| score > bests.score)
            }
            Outcome::Search { words, .. } => {
                self.fastest.is_some_and(|best| pace((record.seconds, words)) < pace(best))
            }
        }
    }

    pub(crate) fn tally(&self, kind: Kind) -> Tally {
        match kind {
            Kind::Pool => self.pool,
            Kind::Search => self.search,
        }
    }

    /// Labels and values, as `stats` prints them.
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

fn pace((seconds, words): (u64, usize)) -> f64 {
    seconds as f64 / words as f64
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
        Record { date: date(2026, 3, day), daily: Some(date(2026, 3, day)), assisted, seconds: 60, outcome, hand: None }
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
