//! The settings, as types that serde reads from `config.toml`.
//!
//! Each table of the file is a struct, and each key is a field. `[search]` is a [`Spec`], and [`keymap`] has the
//! `[keys]` table. [`file`] reads and writes the whole text, and [`choices`] has the rows of the forms that change
//! it. Finding the file is the store's job, and the command line lays its flags over the result.

pub(crate) mod choices;
mod draft;
mod fields;
mod file;
mod form_defaults;
mod key;
mod keymap;
mod paper;
mod pool;
mod print;
mod rebinding;
mod words;

pub(crate) use draft::Draft;
pub(crate) use fields::TIMES;
pub(crate) use file::{TEMPLATE, is_ours, parse};
pub(crate) use form_defaults::{FormDefaults, LastPrint};
pub(crate) use key::Key;
pub(crate) use keymap::{Action, Context, Keymap};
pub(crate) use paper::{KeysPerPage, Paper, SheetsPerPage};
pub(crate) use pool::PoolSettings;
pub(crate) use print::{COPIES, DPIS, PrintSettings};
use serde::{Deserialize, Serialize};
pub(crate) use words::WordSettings;

use crate::{choice::value, puzzle::Spec};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) pool: PoolSettings,
    pub(crate) search: Spec,
    pub(crate) ui: UiSettings,
    pub(crate) print: PrintSettings,
    pub(crate) words: WordSettings,
    pub(crate) keys: Keymap,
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
