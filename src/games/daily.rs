//! The daily puzzles, one for each kind of game. They ignore the settings, so that everyone gets the same ones.

use std::time::Duration;

use jiff::civil::Date;

use super::{Completion, Game, Kind, Outcome, Play, Record, Session, pool, search};
use crate::random::{Random, hash};

/// The date is hashed: if its digits were the seed, anyone could guess it and print tomorrow's key with `make --seed`.
fn seed(kind: Kind, day: Date) -> u64 {
    Random::new(0, hash(&format!("daily {kind} {day}"))).seed()
}

pub(crate) fn play(kind: Kind, day: Date) -> Result<Play, String> {
    match kind {
        Kind::Pool(mode) => {
            pool::daily::deal(mode, day, seed(kind, day)).map(Play::Pool).map_err(|error| error.to_string())
        }
        Kind::Search => search::daily::deal(day, seed(kind, day)).map(Play::Search).map_err(|error| error.to_string()),
    }
}

/// Restores a daily puzzle as it ended. It is `None` if the record has only a result.
pub(crate) fn replay(record: &Record) -> Option<Game> {
    let Completion { daily, conduct, seconds, .. } = record.completion;
    let play = match &record.outcome {
        Outcome::Pool(outcome) => Play::Pool(pool::daily::replay(outcome)?),
        Outcome::Search(outcome) => Play::Search(search::daily::replay(outcome)?),
    };
    let elapsed = Duration::from_secs(seconds);
    Some(Game { session: Session { daily, conduct, elapsed, is_recorded: true, ..Session::default() }, play })
}

/// Describes a day's puzzle in a few words, without dealing it.
pub(crate) fn subject(kind: Kind, day: Date) -> String {
    match kind {
        Kind::Pool(mode) => mode.daily.summary.to_owned(),
        Kind::Search => format!("{} · {}", search::daily::topic(day).title, search::daily::twist(day)),
    }
}

/// Two lines that tell how a daily puzzle went, or is going, and give away no letter or word.
pub(crate) fn share(game: &Game) -> String {
    let [result, picture] = game.play.progress().result_to_share(game.session.elapsed.as_secs());
    let so_far = if game.is_over() { "" } else { " so far" };
    let result = [vec![result + so_far], game.session.conduct.marks()].concat().join(", ");
    format!("{}: {result}\n{picture}", game.kind())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::search::daily::topic;

    #[test]
    fn every_day_has_a_full_puzzle_and_no_topic_returns_within_a_month() {
        let days: Vec<_> = date(2026, 1, 1).series(jiff::Span::new().days(1)).take(400).collect();
        for (index, &day) in days.iter().enumerate() {
            let Ok(Play::Search(play)) = play(Kind::Search, day) else { panic!("no puzzle on {day}") };
            let puzzle = &play.game.puzzle;
            assert!(play.game.word_count() >= 15 && puzzle.height() <= 20, "{day}");
            assert_eq!(puzzle.is_exact(), subject(Kind::Search, day).ends_with("message"), "{day}");
            assert!(days[index.saturating_sub(31)..index].iter().all(|&earlier| topic(earlier) != topic(day)), "{day}");
        }
    }
}
