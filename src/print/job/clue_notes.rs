//! Collects warnings about missing clues and built-in meanings, to check before a sheet is handed out.

use std::collections::BTreeSet;

use crate::{
    puzzle::Puzzle,
    text::wording::{listed, quoted},
};

#[derive(Default)]
pub(crate) struct ClueNotes {
    /// The entries that had to be listed as themselves, for want of a clue.
    unclued: BTreeSet<String>,
    built_in: BTreeSet<String>,
}

impl ClueNotes {
    pub(crate) fn add(&mut self, puzzle: &Puzzle) {
        for entry in puzzle.listed().filter(|_| !puzzle.listing.is_words()) {
            if entry.clue.is_none() {
                self.unclued.insert(quoted(&entry.text));
            } else if entry.has_built_in_clue {
                self.built_in.insert(quoted(&entry.text));
            }
        }
    }

    pub(crate) fn notes(self) -> impl Iterator<Item = String> {
        let notes = [
            ("Listed as words, with no clue or meaning to use", self.unclued),
            ("Check the sense of these, whose clue is a built-in meaning", self.built_in),
        ];
        notes
            .into_iter()
            .filter(|(_, words)| !words.is_empty())
            .map(|(about, words)| format!("{about}: {}.", listed(words)))
    }
}
