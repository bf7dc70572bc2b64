//! The settings, which serde reads from `config.toml`.
//!
//! [`Settings`] has a field for each table of the file. [`ui`] and [`keymap`] define the `[ui]` and `[keys]` tables,
//! and each other table's type lives with what it sets, as [`SearchSettings`] does. [`mod@file`] parses and edits the
//! text. Finding the file is the store's job, and the command line applies its flags on top of the result.

mod file;
mod key;
mod keymap;
mod rebinding;
pub(crate) mod ui;

pub(crate) use file::{TEMPLATE, is_ours, parse};
pub(crate) use key::Key;
pub(crate) use keymap::{Action, Binding, Context, Keymap};
use serde::{Deserialize, Serialize};
pub(crate) use ui::{ThemeName, UiSettings};

use crate::{
    games::pool::PoolSettings,
    print::{
        Format, PrintSettings,
        job::{Order, Words},
    },
    puzzle::{Options, SearchSettings},
    words::WordSettings,
};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) pool: PoolSettings,
    pub(crate) search: SearchSettings,
    pub(crate) ui: UiSettings,
    pub(crate) print: PrintSettings,
    pub(crate) words: WordSettings,
    pub(crate) keys: Keymap,
}

impl Settings {
    /// The `[search]` table as it applies when there are no flags. If it asks for exact puzzles, its size is dropped.
    pub(crate) fn usual_search(&self) -> SearchSettings {
        SearchSettings::default().over(self.search.clone())
    }

    /// The options of a word search, with the user's own list of offensive words.
    pub(crate) fn options(&self, search: &SearchSettings) -> Options {
        Options { offensive: self.words.offensive.clone(), ..search.options() }
    }

    /// Returns a print order for one puzzle, as these settings describe it.
    pub(crate) fn order(&self, words: Words, format: Format, seed: u64) -> Order {
        Order {
            words,
            title: None,
            search: self.search.clone(),
            offensive: self.words.offensive.clone(),
            print: self.print.clone(),
            format,
            copies: 1,
            book: false,
            author: String::new(),
            year: 0,
            seed,
            count: 1,
            levels: Vec::new(),
            no_repeats: false,
        }
    }
}
