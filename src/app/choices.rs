//! The settings that can be changed on screen, each as a row that steps through its values.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::parts::Row;
use crate::{
    config::{Settings, TIMES},
    pool::{self, Draw},
    search::{Level, SIDES, Size},
    text::wording::clock,
};

/// The built-in topics need this much room.
const SMALLEST_GRID: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    label: &'static str,
    /// A line that says what it does, as it is now set.
    about: fn(&Settings) -> &'static str,
    /// Its table in the settings file, and the keys there that it changes.
    pub(super) stored: (&'static str, &'static [&'static str]),
    shown: fn(&Settings) -> String,
    /// Moves to the next value, or to the one before.
    pub(super) step: fn(&mut Settings, isize),
}

impl Choice {
    pub(super) fn row<K>(self, key: K, settings: &Settings) -> Row<K> {
        Row::choice(key, self.label, (self.shown)(settings)).about((self.about)(settings))
    }
}

pub(super) const TILES: Choice = Choice {
    label: "Pool size",
    about: |_| "How many tiles a letter pool has.",
    stored: ("pool", &["size"]),
    shown: |settings| settings.pool.size.to_string(),
    step: |settings, by| settings.pool.size = stepped(settings.pool.size, by, pool::SIZES),
};

pub(super) const TRIALS: Choice = Choice {
    label: "Trials",
    about: |_| "How many words you may try in one game.",
    stored: ("pool", &["trials"]),
    shown: |settings| settings.pool.trials.to_string(),
    step: |settings, by| settings.pool.trials = stepped(settings.pool.trials, by, pool::TRIALS),
};

pub(super) const GRID_SIZE: Choice = Choice {
    label: "Grid size",
    about: |_| "How many letters a side a word search has.",
    stored: ("search", &["size"]),
    shown: |settings| settings.search.size.to_string(),
    step: |settings, by| {
        settings.search.size = match settings.search.size {
            Size::Fixed { width, height } => Size::square(stepped(width.max(height), by, SMALLEST_GRID..=*SIDES.end())),
            Size::Auto => Size::default(),
        }
    },
};

pub(super) const LEVEL: Choice = Choice {
    label: "Level",
    about: |settings| about_level(settings.search.level),
    stored: ("search", &["level", "directions"]),
    shown: |settings| settings.search.level.to_string(),
    step: |settings, by| settings.search.set_level(cycled(settings.search.level, by)),
};

pub(super) const THEME: Choice = Choice {
    label: "Theme",
    about: |_| "The colours of the screen. \"terminal\" keeps your terminal's own.",
    stored: ("ui", &["theme"]),
    shown: |settings| settings.ui.theme.to_string(),
    step: |settings, by| settings.ui.theme = cycled(settings.ui.theme, by),
};

pub(super) const DRAW: Choice = Choice {
    label: "Draw",
    about: |settings| match settings.pool.draw {
        Draw::Playable => "The tiles are sure to make plenty of words.",
        Draw::Uniform => "Every letter is as likely as any other, so a pool can be hard.",
        Draw::Anagram => "The tiles are one word, shuffled, so a word can use them all.",
    },
    stored: ("pool", &["draw"]),
    shown: |settings| settings.pool.draw.to_string(),
    step: |settings, by| settings.pool.draw = cycled(settings.pool.draw, by),
};

pub(super) const TIME: Choice = Choice {
    label: "Time",
    about: |_| "How long a letter pool may take.",
    stored: ("pool", &["time"]),
    shown: |settings| if settings.pool.time == 0 { "no limit".to_owned() } else { clock(settings.pool.time as u64) },
    step: |settings, by| settings.pool.time = stepped(settings.pool.time, 30 * by, TIMES),
};

pub(super) const SPELLING: Choice = Choice {
    label: "Spelling",
    about: |_| "Whether COLOUR, COLOR or both will score.",
    stored: ("pool", &["spelling"]),
    shown: |settings| settings.pool.spelling.to_string(),
    step: |settings, by| settings.pool.spelling = cycled(settings.pool.spelling, by),
};

pub(super) const MOUSE: Choice = Choice {
    label: "Mouse",
    about: |_| "With it off, the terminal has the mouse for selecting text.",
    stored: ("ui", &["mouse"]),
    shown: |settings| on_or_off(settings.ui.mouse),
    step: |settings, _| settings.ui.mouse = !settings.ui.mouse,
};

pub(super) fn about_level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Words run across and down.",
        Level::Medium => "Words also run diagonally, but never backwards.",
        Level::Hard => "Words run in all eight directions.",
        Level::Expert => "Words also cross, among near misses.",
    }
}

pub(super) fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.to_owned()
}

/// A number stops at its limits.
pub(super) fn stepped(value: usize, by: isize, limits: RangeInclusive<usize>) -> usize {
    value.saturating_add_signed(by).clamp(*limits.start(), *limits.end())
}

/// A name goes round.
pub(super) fn cycled<T: VariantArray + Clone + PartialEq>(value: T, by: isize) -> T {
    next_of(T::VARIANTS, &value, by)
}

/// The value after this one, or before it. One that is not among them counts as the first.
pub(super) fn next_of<T: Clone + PartialEq>(values: &[T], value: &T, by: isize) -> T {
    let at = values.iter().position(|other| other == value).unwrap_or(0);
    values[(at as isize + by).rem_euclid(values.len() as isize) as usize].clone()
}
