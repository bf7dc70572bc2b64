//! The note about words that a sheet of clues has no clue for.

use std::collections::BTreeSet;

use crate::{
    search::Puzzle,
    text::wording::{listed, quoted},
};

/// The entries that had to be listed as themselves, for want of a clue.
#[derive(Default)]
pub(crate) struct Unclued(BTreeSet<String>);

impl Unclued {
    pub(crate) fn add(&mut self, puzzle: &Puzzle) {
        if puzzle.shows_clues {
            self.0.extend(puzzle.listed().filter(|entry| entry.clue.is_none()).map(|entry| quoted(&entry.text)));
        }
    }

    pub(crate) fn note(self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("Listed as words, with no clue or definition to use: {}.", listed(self.0)))
    }
}
