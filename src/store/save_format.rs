//! A game as JSON. It holds the puzzle itself and not its seed, so any later release can resume it.
//!
//! [`Save`] is the format, with each game's own part inside it. They change only by gaining fields that have defaults.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, Kind, PlaySave, Session},
    puzzle::format_of,
};

/// Format 2 is format 1 with the pool's newer modes. Only those are written in it, so that an older release leaves
/// them alone, and still opens the rest.
const NEWEST_FORMAT: u64 = 2;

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
    assisted: bool,
    shows_key: bool,
    #[serde(default)]
    put_away: bool,
    game: PlaySave<'a>,
}

pub(super) fn write(saved: &Game, played: Timestamp) -> serde_json::Result<Vec<u8>> {
    let Session { daily, elapsed, assisted, shows_key, .. } = saved.session;
    let game = PlaySave::of(&saved.play);
    serde_json::to_vec(&Save {
        format: if Kind::GAMES.contains(&saved.kind()) { 1 } else { 2 },
        played,
        daily,
        milliseconds: elapsed.as_millis() as u64,
        assisted,
        shows_key,
        put_away: saved.session.is_put_away,
        game,
    })
}

/// The game, checked whole, and when it was last played.
pub(super) fn read(bytes: &[u8], id: u64) -> Result<(Timestamp, Game), Unreadable> {
    let save = match format_of(bytes) {
        Some(1..=NEWEST_FORMAT) => serde_json::from_slice(bytes).ok(),
        Some(format) if format > NEWEST_FORMAT => return Err(Unreadable::Newer),
        _ => None,
    };
    let Save { played, daily, milliseconds, assisted, shows_key, put_away, game, .. } =
        save.ok_or(Unreadable::Damaged)?;
    let play = game.into_play();
    let session = Session {
        id,
        daily,
        elapsed: Duration::from_millis(milliseconds),
        assisted,
        shows_key,
        is_put_away: put_away,
        is_recorded: false,
    };
    Ok((played, Game { session, play: play.ok_or(Unreadable::Damaged)? }))
}
