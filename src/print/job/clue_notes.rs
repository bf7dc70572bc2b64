//! Collects warnings about missing clues and clues from WordNet, to check before a sheet is handed out.

use std::collections::BTreeSet;

use crate::{
    puzzle::Puzzle,
    text::wording::{listed, quoted},
};

#[derive(Default)]
pub(crate) struct ClueNotes {
    /// The entries that had to be listed as themselves, for want of a clue.
    unclued: BTreeSet<String>,
    from_wordnet: BTreeSet<String>,
}

impl ClueNotes {
    pub(crate) fn add(&mut self, puzzle: &Puzzle) {
        for entry in puzzle.listed().filter(|_| !puzzle.listing.is_words()) {
            if entry.clue.is_none() {
                self.unclued.insert(quoted(&entry.text));
            } else if entry.has_wordnet_clue {
                self.from_wordnet.insert(quoted(&entry.text));
            }
        }
    }

    pub(crate) fn notes(self) -> impl Iterator<Item = String> {
        let notes = [
            ("Listed as words, with no clue or definition to use", self.unclued),
            ("Check these clues, which are from WordNet, a dictionary for adults", self.from_wordnet),
        ];
        notes
            .into_iter()
            .filter(|(_, words)| !words.is_empty())
            .map(|(about, words)| format!("{about}: {}.", listed(words)))
    }
}
