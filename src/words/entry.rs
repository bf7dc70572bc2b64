//! An [`Entry`] is one word or phrase to hide in a word search, with its clue and the ways to list it.

use std::borrow::Cow;

use crate::words::{Language, Lettering, Listing, Unhidden, cells, inflection::Inflection};

/// One word or phrase of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) text: String,
    pub(crate) unhidden: Unhidden,
    pub(crate) letters: String,
    pub(crate) clue: Option<String>,
    /// The clue is a built-in meaning, which may not be the sense that the list's author had in mind.
    pub(crate) has_built_in_clue: bool,
    /// Its line in the file that it came from, for error messages.
    pub(crate) line: Option<usize>,
    /// A puzzle hides it without listing it.
    pub(crate) is_secret: bool,
    pub(crate) language: Language,
}

impl Entry {
    /// The entry as it was written: "ice cream".
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What goes in the grid, one grapheme a cell: "ICECREAM".
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// The clue that came with it.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// The part of its text that is hidden: "chat" of "(le) chat".
    pub(crate) fn word(&self) -> Cow<'_, str> {
        self.unhidden.removed_from(&self.text)
    }

    /// How many cells it takes.
    pub(crate) fn length(&self) -> usize {
        if self.letters.is_ascii() { self.letters.len() } else { cells::split(&self.letters).count() }
    }

    /// The text by which a puzzle lists it. An entry with no clue is always listed as its word.
    pub(crate) fn label(&self, listing: Listing) -> String {
        match (listing, &self.clue) {
            (Listing::Clues, Some(clue)) => self.as_clue(clue),
            _ => self.listed_as(self.in_capitals(), listing),
        }
    }

    /// Returns `word`, followed by the clue if both are listed.
    pub(crate) fn listed_as(&self, word: String, listing: Listing) -> String {
        match (listing, &self.clue) {
            (Listing::Both, Some(clue)) => format!("{word} – {clue}"),
            _ => word,
        }
    }

    /// The text with its hidden part in capitals, which shows where the word in the grid starts: "(le) CHAT".
    pub(crate) fn in_capitals(&self) -> String {
        // A stored grid may have capitals that follow no language's rules, and the list must match it.
        let plain = self.word().to_uppercase();
        let is_in_grid = cells::split(&plain).filter(|cell| cells::takes_a_cell(cell)).eq(cells::split(&self.letters));
        let capitals =
            |text: &str| if is_in_grid { text.to_uppercase() } else { cells::capitals(text, self.lettering()) };
        self.unhidden.map_parts(&self.text, str::to_owned, capitals)
    }

    /// The clue, followed by the letter count.
    fn as_clue(&self, clue: &str) -> String {
        let (word, kept) = (self.word(), self.lettering());
        let ways = [Lettering { is_lowercase: true, ..kept }, Lettering::folded(self.language)];
        let lettering = ways.into_iter().find(|&way| cells::letters(&word, way) == self.letters).unwrap_or(kept);
        let lengths = cells::enumeration(&word, lettering);
        match Inflection::split_from(clue) {
            Some((meaning, form)) => format!("{meaning} ({form}, {lengths})"),
            None => format!("{clue} ({lengths})"),
        }
    }

    fn lettering(&self) -> Lettering {
        Lettering { language: self.language, ..Lettering::default() }
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.language.is_right_to_left(&self.letters)
    }

    /// How many cells these entries take if none crosses another.
    pub(crate) fn total_length(entries: &[Self]) -> usize {
        entries.iter().map(Self::length).sum()
    }

    /// How many cells the longest of these entries takes.
    pub(crate) fn longest_length(entries: &[Self]) -> usize {
        entries.iter().map(Self::length).max().unwrap_or(0)
    }
}
