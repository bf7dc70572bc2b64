//! The JSON format of a saved, unfinished game.
//!
//! A save holds the puzzle itself and not its seed, so any later release can resume it. [`Save`] is the format, with
//! each game's own part inside it. A new field needs a default; any other change needs a new format number.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::migrate;
use crate::{
    games::{Conduct, Game, GameSave, Session, pool::MODES},
    puzzle::format_of,
    text::named_among,
};

const FORMAT: u64 = 3;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    format: u64,
    played: Timestamp,
    daily: Option<Date>,
    milliseconds: u64,
    conduct: Conduct,
    earned: bool,
    shows_key: bool,
    put_away: bool,
    game: GameSave<'a>,
}

pub(super) fn write(game: &Game, played: Timestamp) -> serde_json::Result<Vec<u8>> {
    let Session { daily, elapsed, conduct, has_earned_its_day: earned, shows_key, is_put_away: put_away, .. } =
        game.session;
    let (milliseconds, game) = (elapsed.as_millis() as u64, GameSave::of(&game.play));
    serde_json::to_vec(&Save {
        format: FORMAT,
        played,
        daily,
        milliseconds,
        conduct,
        earned,
        shows_key,
        put_away,
        game,
    })
}

/// Parses and validates a save. Returns the time when it was last played, and the game.
pub(super) fn read(bytes: &[u8], id: u64) -> Result<(Timestamp, Game), Unreadable> {
    let as_value = || serde_json::from_slice::<Value>(bytes).ok();
    let save = match format_of(bytes) {
        Some(FORMAT) => serde_json::from_slice(bytes).ok(),
        Some(1..FORMAT) => as_value().and_then(migrate::save).and_then(|save| serde_json::from_value(save).ok()),
        Some(format) if format > FORMAT => return Err(Unreadable::Newer),
        _ => None,
    };
    let Some(Save { played, daily, milliseconds, conduct, earned, shows_key, put_away, game, .. }) = save else {
        let is_newer = as_value().is_some_and(|save| has_unknown_mode(&save));
        return Err(if is_newer { Unreadable::Newer } else { Unreadable::Damaged });
    };
    let elapsed = Duration::from_millis(milliseconds);
    let session = Session {
        id,
        daily,
        elapsed,
        conduct,
        has_earned_its_day: earned,
        shows_key,
        is_put_away: put_away,
        is_recorded: false,
    };
    Ok((played, Game { session, play: game.into_play().ok_or(Unreadable::Damaged)? }))
}

/// Whether the save has a mode that is not known here. A later release may add one without a new format number.
fn has_unknown_mode(save: &Value) -> bool {
    save["game"]["pool"]["mode"].as_str().is_some_and(|name| named_among(MODES, name).is_err())
}
