//! The settings, as types that serde reads from `config.toml`.
//!
//! Each table of the file is a struct, and each key is a field. `[search]` is a [`Spec`], and [`keymap`] has the
//! `[keys]` table. [`file`] reads and writes the whole text, and [`choices`] has the rows of the forms that change
//! it. Finding the file is the store's job, and the command line lays its flags over the result.

mod file;
mod key;
mod keymap;
mod rebinding;
pub(crate) mod ui;

pub(crate) use file::{TEMPLATE, is_ours, parse};
pub(crate) use key::Key;
pub(crate) use keymap::{Action, Context, Keymap};
use serde::{Deserialize, Serialize};
pub(crate) use ui::{ThemeName, UiSettings};

use crate::{
    games::pool::PoolSettings,
    print::{
        Format, PrintSettings,
        job::{Order, Words},
    },
    puzzle::Spec,
    words::WordSettings,
};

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

impl Settings {
    /// An order for one puzzle, as these settings describe it.
    pub(crate) fn order(&self, words: Words, format: Format, seed: u64) -> Order {
        Order {
            words,
            title: None,
            spec: self.search.clone(),
            is_size_chosen: false,
            offensive: self.words.offensive.clone(),
            print: self.print.clone(),
            format,
            seed,
            count: 1,
            levels: Vec::new(),
            no_repeats: false,
        }
    }
}
