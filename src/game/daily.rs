//! The day's puzzles. They use no setting, so that everyone gets the same.

use jiff::civil::Date;

use super::{Game, Kind, Play, PoolPlay, SearchPlay};
use crate::{
    config::PoolSettings,
    pool::Par,
    random::{Random, hash},
    search::{Options, Recipe, Stop},
    text::wording::{clock, counted},
    words::{Dictionary, Offensive},
};

pub(crate) fn play(kind: Kind, date: Date) -> Result<Play, String> {
    // Not the date's own digits, or `make --seed` would print tomorrow's key to anyone who guessed.
    let seed = Random::new(0, hash(&format!("daily {kind} {date}"))).seed();
    match kind {
        Kind::Pool => {
            PoolPlay::deal(&PoolSettings::default(), None, &Dictionary::built_in(), &Offensive::default(), seed)
                .map(Play::Pool)
                .map_err(|error| error.to_string())
        }
        Kind::Search => Recipe::of_some_words(None, Options::default())
            .make(seed, &Stop::default())
            .map(|puzzle| Play::Search(SearchPlay::new(puzzle, false)))
            .map_err(|error| error.to_string()),
    }
}

/// One line that tells how a daily puzzle went, and gives away no letter or word.
pub(crate) fn share(finished: &Game) -> Option<String> {
    let session = finished.session;
    let result = match &finished.play {
        Play::Pool(PoolPlay { game, .. }) => {
            let marks: String = game.played().iter().map(|trial| if trial.points > 0 { '●' } else { '✗' }).collect();
            let percent = Par::of(game, &Offensive::default()).percent(game.score());
            format!("{marks} {}, {percent}%", counted(game.score(), "point")).trim().to_owned()
        }
        Play::Search(play) => format!("{} words in {}", play.game.word_count(), clock(session.elapsed.as_secs())),
    };
    let assisted = if session.assisted { ", assisted" } else { "" };
    Some(format!("wordhoard {} {}: {result}{assisted}", finished.kind(), session.daily?))
}
