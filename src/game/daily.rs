//! The day's puzzles. They use no setting, so that everyone gets the same.

use jiff::civil::Date;

pub(crate) use super::search::daily::topic;
use super::{Game, Kind, Play, PoolPlay, SearchPlay, search::daily::recipe};
use crate::{
    config::PoolSettings,
    pool::{Draw, Par, Trial},
    random::{Random, hash},
    stop::Stop,
    text::wording::{clock, counted},
    words::{Dictionary, Offensive},
};

pub(crate) fn play(kind: Kind, day: Date) -> Result<Play, String> {
    // Not the date's own digits, or `make --seed` would print tomorrow's key to anyone who guessed.
    let seed = Random::new(0, hash(&format!("daily {kind} {day}"))).seed();
    match kind {
        Kind::Pool => {
            let settings = PoolSettings { draw: Draw::Anagram, ..PoolSettings::default() };
            let play =
                PoolPlay::deal(&settings, None, &Dictionary::built_in(), &Offensive::default(), seed, &Stop::default());
            play.map(Play::Pool).map_err(|error| error.to_string())
        }
        Kind::Search => {
            let puzzle = recipe(day).make(seed, &Stop::default()).map_err(|error| error.to_string())?;
            Ok(Play::Search(SearchPlay::new(puzzle)))
        }
    }
}

/// One line that tells how a daily puzzle went, and gives away no letter or word.
pub(crate) fn share(finished: &Game) -> Option<String> {
    let (session, day) = (finished.session, finished.session.daily?);
    let result = match &finished.play {
        Play::Pool(PoolPlay { game, .. }) => {
            let mark = |trial: &Trial| if trial.points > 0 { format!(" {}", trial.points) } else { " ✗".to_owned() };
            let rank = Par::of(game, &Offensive::default()).rank(game.score());
            let marks = String::from_iter(game.played().iter().map(mark));
            format!("{rank}, {}{}{marks}", counted(game.score(), "point"), if marks.is_empty() { "" } else { " ·" })
        }
        Play::Search(play) => format!("{} words in {}", play.game.word_count(), clock(session.elapsed.as_secs())),
    };
    let assisted = if session.assisted { ", assisted" } else { "" };
    Some(format!("wordhoard {} {day}: {result}{assisted}", finished.kind()))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_day_has_a_puzzle_and_no_topic_returns_within_a_month() {
        let days = Vec::from_iter(date(2026, 1, 1).series(jiff::Span::new().days(1)).take(400));
        for (index, &day) in days.iter().enumerate() {
            assert!(play(Kind::Search, day).is_ok(), "{day}");
            assert!(days[index.saturating_sub(31)..index].iter().all(|&earlier| topic(earlier) != topic(day)), "{day}");
        }
    }
}
