//! The settings, as types that serde reads from `config.toml`.
//!
//! Each table of the file is a struct here, and each key is a field. [`value`] says how a field is
//! checked, [`file`] reads and writes the whole text, and [`keymap`] has the `[keys]` table. Finding the
//! file is the store's job, and the command line lays its flags over the result.

mod draft;
mod file;
mod key;
mod keymap;
mod paper;
mod value;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(crate) use draft::Draft;
pub(crate) use file::{TEMPLATE, is_ours, parse};
pub(crate) use key::Key;
pub(crate) use keymap::{Action, Context, Keymap};
pub(crate) use paper::{KeysPerPage, Paper, SheetsPerPage};
pub(crate) use value::{PICKS, TIMES};

use crate::{
    pool::Draw,
    search::{Direction, Level, Options, Secret, Shape, Size},
    words::{Accents, Language, Lettering, Offensive, Spelling, lexicon::topics::Topic},
};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) pool: PoolSettings,
    pub(crate) search: SearchSettings,
    pub(crate) ui: UiSettings,
    pub(crate) print: PrintSettings,
    #[serde(rename = "words", with = "value::offensive")]
    pub(crate) offensive: Offensive,
    pub(crate) keys: Keymap,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct PoolSettings {
    #[serde(deserialize_with = "value::tiles")]
    pub(crate) size: usize,
    #[serde(deserialize_with = "value::trials")]
    pub(crate) trials: usize,
    #[serde(with = "value::name")]
    pub(crate) draw: Draw,
    /// In seconds, with 0 for no limit.
    #[serde(deserialize_with = "value::seconds")]
    pub(crate) time: usize,
    pub(crate) plain: bool,
    #[serde(with = "value::name")]
    pub(crate) spelling: Spelling,
    /// That of the dictionary.
    pub(crate) language: Language,
    pub(crate) dictionary: Option<PathBuf>,
}

impl Default for PoolSettings {
    fn default() -> Self {
        Self {
            size: 10,
            trials: 10,
            draw: Draw::default(),
            time: 0,
            plain: false,
            spelling: Spelling::default(),
            language: Language::default(),
            dictionary: None,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct SearchSettings {
    #[serde(with = "value::text")]
    pub(crate) size: Size,
    #[serde(with = "value::name")]
    pub(crate) level: Level,
    #[serde(with = "value::name")]
    pub(crate) accents: Accents,
    pub(crate) clues: bool,
    #[serde(with = "value::text")]
    pub(crate) secret: Secret,
    pub(crate) language: Language,
    pub(crate) plain: bool,
    #[serde(with = "value::directions", skip_serializing_if = "Vec::is_empty")]
    pub(crate) directions: Vec<Direction>,
    #[serde(with = "value::optional_text")]
    pub(crate) topic: Option<Topic>,
    #[serde(deserialize_with = "value::pick")]
    pub(crate) pick: Option<usize>,
    /// A built-in shape's name, or else the path of a drawing.
    pub(crate) shape: Option<PathBuf>,
}

impl SearchSettings {
    pub(crate) fn lettering(&self) -> Lettering {
        Lettering { language: self.language, accents: self.accents, is_lowercase: false }
    }

    /// Directions replace a level's own, so a new level would seem to do nothing while they stayed.
    pub(crate) fn set_level(&mut self, level: Level) {
        self.level = level;
        self.directions.clear();
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table", rename_all = "kebab-case")]
pub(crate) struct PrintSettings {
    #[serde(with = "value::text")]
    pub(crate) paper: Paper,
    pub(crate) lowercase: bool,
    #[serde(alias = "no_key")]
    pub(crate) no_key: bool,
    pub(crate) font: Option<PathBuf>,
    pub(crate) large_print: bool,
    #[serde(with = "value::name")]
    pub(crate) per_page: SheetsPerPage,
    /// Unless it is set, one; and four in a book.
    #[serde(with = "value::optional_text")]
    pub(crate) keys_per_page: Option<KeysPerPage>,
    #[serde(skip)]
    pub(crate) book: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct UiSettings {
    #[serde(with = "value::name")]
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
            no_repeats_from: None,
            secret: search.secret,
            shape,
            message: None,
            lettering: search.lettering(),
            is_right_to_left: false,
            offensive: self.offensive.clone(),
        }
    }
}
