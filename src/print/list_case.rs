//! Chooses the letter case of a printed word list. It is in capitals, or in small letters where names keep a capital.

use super::style::SheetStyle;
use crate::{
    puzzle::Puzzle,
    words::{Dictionary, Entry, Lettering, Listing, cells},
};

/// A shorter list, such as "March, May", is too little to show that its author capitalises every word.
const FEWEST_TO_JUDGE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListCase {
    Capitals,
    /// The list's own capitals mean something, so they are kept.
    AsTyped,
    /// The list was typed all in capitals, so all of it is lowered.
    Lowered,
    /// Each entry starts with a capital, though most are plain English words. Only the others, as names, keep it.
    NamesKept,
}

impl ListCase {
    pub(super) fn of(puzzle: &Puzzle, style: SheetStyle) -> Self {
        let entries = || puzzle.entries.iter();
        if !style.lowercase {
            Self::Capitals
        } else if !entries().any(|entry| entry.word().contains(char::is_lowercase)) {
            Self::Lowered
        } else if puzzle.language().may_be_english()
            && entries().len() >= FEWEST_TO_JUDGE
            && entries().all(|entry| entry.word().starts_with(char::is_uppercase))
            && 3 * entries().filter(|entry| is_plain_english(entry)).count() > 2 * entries().len()
        {
            Self::NamesKept
        } else {
            Self::AsTyped
        }
    }

    pub(super) fn label(self, entry: &Entry, listing: Listing) -> String {
        if self == Self::Capitals || (listing == Listing::Clues && entry.clue.is_some()) {
            entry.label(listing)
        } else {
            entry.listed_as(self.in_small_letters(entry), listing)
        }
    }

    fn in_small_letters(self, entry: &Entry) -> String {
        let in_grid: String = cells::split(&entry.letters).map(|cell| entry.language.lower(cell)).collect();
        let small =
            |text: &str| cells::letters(text, Lettering { is_lowercase: true, ..Lettering::folded(entry.language) });
        match self {
            // Capitalising changed a letter for good, as it may have in a puzzle file, so follow the grid's spelling.
            _ if small(&entry.word()) != small(&in_grid) => in_grid,
            Self::Lowered => entry.language.lower(&entry.text),
            Self::NamesKept if is_plain_english(entry) => entry.language.lower(&entry.text),
            _ => entry.text.clone(),
        }
    }
}

/// Whether every word of the entry is in the dictionary, which has no proper names.
fn is_plain_english(entry: &Entry) -> bool {
    let dictionary = Dictionary::built_in();
    entry.word().split([' ', '-']).all(|word| dictionary.contains(&word.to_uppercase()))
}
