//! The state of the letter pool's board: its clickable tiles, the word being typed, and the verdict on the last one.

use std::time::Duration;

use super::{Buttons, EntryLine, Status, Tone};
use crate::{
    app::Input,
    config::{Action, Key},
    games::pool::{self, PoolGame, Verdict},
    words::cells,
};

/// How long the tiles celebrate the longest word, and how often they are drawn meanwhile.
const CELEBRATION_TIME: Duration = Duration::from_millis(1200);
const CELEBRATION_FRAME_TIME: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(crate) struct TileBoard {
    pub(crate) entry: EntryLine,
    pub(crate) tiles: Buttons<usize>,
    pub(crate) status: Option<Status>,
    /// The time that is left of a celebration.
    cheer: Duration,
}

impl TileBoard {
    pub(crate) fn is_typing(&self) -> bool {
        !self.entry.text().is_empty()
    }

    /// Types, erases or presses a tile. Returns whether the input was one of those.
    pub(crate) fn update(&mut self, input: &Input, game: &PoolGame) -> bool {
        match input {
            Input::Key(Key::Char(letter)) => self.type_text(&letter.to_string(), game),
            Input::Key(key) => self.entry.edit(*key),
            Input::Paste(text) => self.type_text(text, game),
            Input::Action(Action::Erase) => self.entry.edit(Key::Backspace),
            Input::Action(Action::Back | Action::Clear) if self.is_typing() => self.entry = EntryLine::default(),
            _ => match self.tiles.pressed(input) {
                Some(tile) => self.press_tile(tile, game),
                None => return false,
            },
        }
        true
    }

    /// Adds the letters of the first word only, and never submits, so a paste cannot use a trial.
    pub(crate) fn type_text(&mut self, text: &str, game: &PoolGame) {
        let word = cells::capitals(text.split_whitespace().next().unwrap_or_default(), game.lettering());
        let room = pool::SIZES.end().saturating_sub(self.entry.text().chars().count());
        self.entry.insert(&word.chars().filter(|letter| letter.is_alphabetic()).take(room).collect::<String>());
    }

    /// Types a tile's letter, or takes it back if the entry has used the tile.
    fn press_tile(&mut self, tile: usize, game: &PoolGame) {
        let letters = game.letters();
        let mut typed: Vec<_> = self.entry.text().chars().collect();
        match letters.tiles_for(self.entry.text()).iter().position(|&used| used == Some(tile)) {
            Some(at) => _ = typed.remove(at),
            None => typed.extend(letters.as_str().chars().nth(tile)),
        }
        self.entry = EntryLine::new(&typed.into_iter().collect::<String>());
    }

    /// Shows a verdict, and starts a celebration if the word is one of the longest.
    pub(crate) fn announce(&mut self, verdict: &Verdict, game: &PoolGame) {
        self.status = Some(status_of(verdict, game));
        if let Verdict::Scored(word) = verdict {
            self.cheer = if game.is_longest(word) { CELEBRATION_TIME } else { Duration::ZERO };
        }
    }

    /// Shows the last verdict of a resumed game.
    pub(crate) fn recall(&mut self, game: &PoolGame) {
        self.status = game.played().last().map(|trial| status_of(&game.judge(&trial.word), game));
    }

    /// How far a celebration has come, from 0 to 1.
    pub(crate) fn cheer(&self) -> Option<f32> {
        (!self.cheer.is_zero()).then(|| 1.0 - self.cheer.div_duration_f32(CELEBRATION_TIME))
    }

    pub(crate) fn next_tick(&self) -> Option<Duration> {
        self.cheer().map(|_| CELEBRATION_FRAME_TIME)
    }

    pub(crate) fn tick(&mut self, time: Duration) {
        self.cheer = self.cheer.saturating_sub(time);
    }
}

fn status_of(verdict: &Verdict, game: &PoolGame) -> Status {
    let tone = match verdict {
        Verdict::Scored(_) => Tone::Good,
        Verdict::Repeated(_) | Verdict::TooShort(_) => Tone::Plain,
        Verdict::NotInPool(_) | Verdict::NotInDictionary(_) => Tone::Bad,
    };
    Status { text: game.message(verdict), tone, remark: game.remark(verdict) }
}
