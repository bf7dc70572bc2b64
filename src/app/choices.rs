//! The settings that can be changed on screen, each as a row that steps through its values.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::parts::Row;
use crate::{
    config::Settings,
    pool,
    search::{SIDES, Size},
};

/// The built-in topics need this much room.
const SMALLEST_GRID: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    label: &'static str,
    /// Its table in the settings file, and the keys there that it changes.
    pub(super) stored: (&'static str, &'static [&'static str]),
    shown: fn(&Settings) -> String,
    /// Moves to the next value, or to the one before.
    pub(super) step: fn(&mut Settings, isize),
}

impl Choice {
    pub(super) fn row<K>(self, key: K, settings: &Settings) -> Row<K> {
        Row::choice(key, self.label, (self.shown)(settings))
    }
}

pub(super) const TILES: Choice = Choice {
    label: "Pool size",
    stored: ("pool", &["size"]),
    shown: |settings| settings.pool.size.to_string(),
    step: |settings, by| settings.pool.size = stepped(settings.pool.size, by, pool::SIZES),
};

pub(super) const TRIALS: Choice = Choice {
    label: "Trials",
    stored: ("pool", &["trials"]),
    shown: |settings| settings.pool.trials.to_string(),
    step: |settings, by| settings.pool.trials = stepped(settings.pool.trials, by, pool::TRIALS),
};

pub(super) const GRID_SIZE: Choice = Choice {
    label: "Grid size",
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
    stored: ("search", &["level", "directions"]),
    shown: |settings| settings.search.level.to_string(),
    step: |settings, by| settings.search.set_level(cycled(settings.search.level, by)),
};

pub(super) const THEME: Choice = Choice {
    label: "Theme",
    stored: ("ui", &["theme"]),
    shown: |settings| settings.ui.theme.to_string(),
    step: |settings, by| settings.ui.theme = cycled(settings.ui.theme, by),
};

/// A number stops at its limits.
pub(super) fn stepped(value: usize, by: isize, limits: RangeInclusive<usize>) -> usize {
    value.saturating_add_signed(by).clamp(*limits.start(), *limits.end())
}

/// A name goes round.
pub(super) fn cycled<T: VariantArray + Copy + PartialEq>(value: T, by: isize) -> T {
    let at = T::VARIANTS.iter().position(|&other| other == value).unwrap_or(0);
    T::VARIANTS[(at as isize + by).rem_euclid(T::VARIANTS.len() as isize) as usize]
}
