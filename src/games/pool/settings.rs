//! The letter pool's settings: the `[pool]` table, the flags that override it, and its rows on the settings screen.

use std::{ops::RangeInclusive, path::PathBuf};

use serde::{Deserialize, Deserializer, Serialize};

use super::{CLASSIC, CLASSIC_TRIALS, Draw, Mode, Rules, SIZES, TRIALS, TileDraw};
use crate::{
    choice::{
        Choice, Edit, cycled, stepped,
        value::{self, number_in, parsed},
    },
    text::wording::clock,
    words::{Language, Spelling},
};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct PoolSettings {
    #[serde(with = "value::name")]
    pub(crate) mode: &'static Mode,
    #[serde(deserialize_with = "tiles")]
    pub(crate) size: usize,
    #[serde(deserialize_with = "trials")]
    pub(crate) trials: usize,
    #[serde(with = "value::name")]
    pub(crate) draw: Draw,
    /// The time limit in seconds, with 0 for no limit.
    #[serde(deserialize_with = "seconds")]
    pub(crate) time: usize,
    pub(crate) plain: bool,
    #[serde(with = "value::name")]
    pub(crate) spelling: Spelling,
    /// The language of the dictionary.
    pub(crate) language: Language,
    pub(crate) dictionary: Option<PathBuf>,
}

impl Default for PoolSettings {
    fn default() -> Self {
        Self {
            mode: &CLASSIC,
            size: CLASSIC.tiles.size,
            trials: CLASSIC_TRIALS,
            draw: Draw::default(),
            time: 0,
            plain: false,
            spelling: Spelling::default(),
            language: Language::default(),
            dictionary: None,
        }
    }
}

/// What the command line says of the games of one mode. `None` means that the flag was not given.
#[derive(Clone, Copy, Default)]
pub(crate) struct PoolFlags {
    pub(crate) size: Option<usize>,
    pub(crate) trials: Option<usize>,
    pub(crate) draw: Option<Draw>,
    /// The time limit in seconds, with 0 for no limit.
    pub(crate) time: Option<usize>,
}

impl PoolSettings {
    /// The rules and the tile draw for a new game. Flags override the settings, which override the mode's defaults.
    pub(crate) fn new_game(&self, mode: &'static Mode, flags: PoolFlags) -> (Rules, TileDraw) {
        // These four settings are for classic games alone.
        let settings = (*mode == CLASSIC).then_some(self);
        let size = flags.size.or(settings.map(|settings| settings.size)).unwrap_or(mode.tiles.size);
        let draw = flags.draw.or(settings.map(|settings| settings.draw)).unwrap_or(mode.tiles.draw);
        let trials = flags.trials.or(settings.map(|settings| settings.trials)).or(mode.trials);
        let time = flags.time.or(settings.map(|settings| settings.time));
        let seconds = time.map(|time| time as u64).or(mode.seconds).filter(|&seconds| seconds > 0);
        // The tiles should make two common words for each trial.
        let words = trials.map_or(mode.tiles.words.clone(), |trials| 2 * trials..=usize::MAX);
        (Rules { mode, trials, seconds }, TileDraw { size, draw, words, ..mode.tiles.clone() })
    }
}

/// The time limits that are allowed, in seconds. 0 means no limit.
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
        label: "Pool size",
        about: |_| "How many tiles a classic game has.",
        shown: |pool| pool.size.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.size = stepped(pool.size, by, SIZES)),
    },
    Choice {
        label: "Trials",
        about: |_| "How many words you may try in a classic game.",
        shown: |pool| pool.trials.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.trials = stepped(pool.trials, by, TRIALS)),
    },
    Choice {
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
        label: "Time",
        about: |_| "How long a classic game may take.",
        shown: |pool| if pool.time == 0 { "no limit".to_owned() } else { clock(pool.time as u64) },
        edit: Edit::Step(|pool, by, ()| pool.time = stepped(pool.time, 30 * by, TIMES)),
    },
    Choice {
        label: "Spelling",
        about: |_| "Whether COLOUR, COLOR or both will score.",
        shown: |pool| pool.spelling.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.spelling = cycled(pool.spelling, by)),
    },
];
