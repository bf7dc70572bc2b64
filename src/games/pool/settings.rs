//! The `[pool]` table.

use std::{ops::RangeInclusive, path::PathBuf};

use serde::{Deserialize, Deserializer, Serialize};

use super::{SIZES, TRIALS};
use crate::{
    choice::{
        Choice, Edit, cycled, stepped, value,
        value::{number_in, parsed},
    },
    games::pool::{CLASSIC_TILES, CLASSIC_TRIALS, Draw, Mode, Rules, TileDraw},
    text::wording::clock,
    words::{Language, Spelling},
};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct PoolSettings {
    #[serde(with = "value::name")]
    pub(crate) mode: Mode,
    #[serde(deserialize_with = "tiles")]
    pub(crate) size: usize,
    #[serde(deserialize_with = "trials")]
    pub(crate) trials: usize,
    #[serde(with = "value::name")]
    pub(crate) draw: Draw,
    /// In seconds, with 0 for no limit.
    #[serde(deserialize_with = "seconds")]
    pub(crate) time: usize,
    pub(crate) plain: bool,
    #[serde(with = "value::name")]
    pub(crate) spelling: Spelling,
    /// That of the dictionary.
    pub(crate) language: Language,
    pub(crate) dictionary: Option<PathBuf>,
    /// `--size` and `--time`, if they were given for a `mode` that is not classic.
    #[serde(skip)]
    pub(crate) size_flag: Option<usize>,
    #[serde(skip)]
    pub(crate) time_flag: Option<usize>,
}

impl Default for PoolSettings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            size: CLASSIC_TILES,
            trials: CLASSIC_TRIALS,
            draw: Draw::default(),
            time: 0,
            plain: false,
            spelling: Spelling::default(),
            language: Language::default(),
            dictionary: None,
            size_flag: None,
            time_flag: None,
        }
    }
}

impl PoolSettings {
    /// The rules of a new game, and how it is dealt. Size, trials, draw and time are those of classic alone.
    pub(crate) fn terms(&self, mode: Mode) -> (Rules, TileDraw) {
        let limit = |time: usize| (time > 0).then_some(time as u64);
        let mut rules = mode.rules();
        if mode == Mode::Classic {
            let rules = rules.with_trials(self.trials).with_seconds(limit(self.time));
            return (rules, TileDraw::for_trials(self.size, self.draw, self.trials));
        }
        let mut dealing = mode.dealing();
        if let Some(time) = self.time_flag.filter(|_| mode == self.mode) {
            rules = rules.with_seconds(limit(time));
        }
        if let Some(size) = self.size_flag.filter(|_| mode == self.mode) {
            dealing = dealing.with_size(size);
        }
        (rules, dealing)
    }
}

/// Seconds for a timed pool. 0 is no limit.
pub(crate) const TIMES: RangeInclusive<usize> = 0..=86_400;

fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(SIZES, text))
}

fn trials<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(TRIALS, text))
}

fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(TIMES, text))
}

pub(crate) const CHOICES: &[Choice<PoolSettings>] = &[
    Choice {
        keys: &["size"],
        label: "Pool size",
        about: |_| "How many tiles a classic game has.",
        shown: |pool| pool.size.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.size = stepped(pool.size, by, SIZES)),
    },
    Choice {
        keys: &["trials"],
        label: "Trials",
        about: |_| "How many words you may try in a classic game.",
        shown: |pool| pool.trials.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.trials = stepped(pool.trials, by, TRIALS)),
    },
    Choice {
        keys: &["draw"],
        label: "Draw",
        about: |pool| match pool.draw {
            Draw::Playable => "The tiles are sure to make plenty of words.",
            Draw::Uniform => "Every letter is as likely as any other, so a pool can be hard.",
            Draw::Anagram => "The tiles are one word, shuffled, so a word can use them all.",
        },
        shown: |pool| pool.draw.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.draw = cycled(pool.draw, by)),
    },
    Choice {
        keys: &["time"],
        label: "Time",
        about: |_| "How long a classic game may take.",
        shown: |pool| if pool.time == 0 { "no limit".to_owned() } else { clock(pool.time as u64) },
        edit: Edit::Step(|pool, by, ()| pool.time = stepped(pool.time, 30 * by, TIMES)),
    },
    Choice {
        keys: &["spelling"],
        label: "Spelling",
        about: |_| "Whether COLOUR, COLOR or both will score.",
        shown: |pool| pool.spelling.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.spelling = cycled(pool.spelling, by)),
    },
];
