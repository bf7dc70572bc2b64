//! The `[pool]` table.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::fields;
use crate::{
    choice::value,
    games::pool::{CLASSIC_TILES, CLASSIC_TRIALS, Draw, Mode, Rules, TileDraw},
    words::{Language, Spelling},
};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct PoolSettings {
    #[serde(with = "value::name")]
    pub(crate) mode: Mode,
    #[serde(deserialize_with = "fields::tiles")]
    pub(crate) size: usize,
    #[serde(deserialize_with = "fields::trials")]
    pub(crate) trials: usize,
    #[serde(with = "value::name")]
    pub(crate) draw: Draw,
    /// In seconds, with 0 for no limit.
    #[serde(deserialize_with = "fields::seconds")]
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
