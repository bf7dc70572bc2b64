//! Typed, validated settings. Finding and writing their file is the store's job.

mod key;
mod keymap;
mod parse;
mod write;

use std::{fmt::Display, ops::RangeInclusive, path::PathBuf};

pub(crate) use key::Key;
pub(crate) use keymap::{Action, Context, Keymap};
pub(crate) use parse::{is_ours, parse};
pub(crate) use write::{Setting, TEMPLATE};

use crate::{
    pool::Draw,
    search::{Direction, Level, Options, Shape, Size},
    text::{MOST_ENTRIES, wording::thousands},
    words::{Accents, Offensive, lexicon::topics::Topic},
};

/// Seconds for a timed pool. 0 is no limit.
pub(crate) const TIMES: RangeInclusive<usize> = 0..=86_400;
pub(crate) const PICKS: RangeInclusive<usize> = 1..=MOST_ENTRIES;

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) pool: PoolSettings,
    pub(crate) search: SearchSettings,
    pub(crate) print: PrintSettings,
    pub(crate) ui: UiSettings,
    pub(crate) offensive: Offensive,
    pub(crate) keys: Keymap,
}

#[derive(Clone, Debug)]
pub(crate) struct PoolSettings {
    pub(crate) size: usize,
    pub(crate) trials: usize,
    pub(crate) draw: Draw,
    pub(crate) time: usize,
    pub(crate) plain: bool,
    pub(crate) dictionary: Option<PathBuf>,
}

impl Default for PoolSettings {
    fn default() -> Self {
        Self { size: 10, trials: 10, draw: Draw::default(), time: 0, plain: false, dictionary: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SearchSettings {
    pub(crate) size: Size,
    pub(crate) level: Level,
    pub(crate) directions: Vec<Direction>,
    pub(crate) topic: Option<Topic>,
    pub(crate) pick: Option<usize>,
    pub(crate) accents: Accents,
    /// A built-in shape's name, or else the path of a drawing.
    pub(crate) shape: Option<PathBuf>,
    pub(crate) clues: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PrintSettings {
    pub(crate) paper: Paper,
    pub(crate) lowercase: bool,
    pub(crate) no_key: bool,
    pub(crate) font: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug)]
pub(crate) struct UiSettings {
    pub(crate) theme: ThemeName,
    pub(crate) mouse: bool,
}

impl Default for UiSettings {
    fn default() -> Self {
        Self { theme: ThemeName::default(), mouse: true }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ThemeName {
    #[default]
    Terminal,
    Dark,
    Light,
    ColourBlind,
    None,
}

impl Settings {
    /// The generator's options. `shape` is `search.shape`, read from its file if it names one.
    pub(crate) fn search_options(&self, shape: Shape) -> Options {
        let search = &self.search;
        Options {
            // A drawing has a size of its own.
            size: if let Shape::Drawn(drawing) = &shape { drawing.size() } else { search.size },
            level: search.level,
            directions: search.directions.clone(),
            pick: search.pick,
            shape,
            message: None,
            accents: search.accents,
            offensive: self.offensive.clone(),
        }
    }
}

/// Parses a flag's or a setting's number, with an error that says what is allowed.
pub(crate) fn number_in(range: RangeInclusive<usize>, text: impl Display) -> Result<usize, String> {
    let number = text.to_string().trim().parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("use a whole number from {} to {}", thousands(*range.start()), thousands(*range.end())))
}
