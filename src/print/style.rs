//! The choices that every printed form of a puzzle shares.

use crate::{
    config::PrintSettings,
    words::{Entry, Language, Lettering, Listing, cells},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Sheet,
    Key,
}

impl Side {
    /// What it adds to the name of a file of its own.
    pub(super) fn suffix(self) -> &'static str {
        if self == Self::Key { "-key" } else { "" }
    }
}

/// The choices that text and pages share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(super) lowercase: bool,
    pub(super) with_key: bool,
    copies: usize,
}

impl Style {
    pub(crate) fn new(settings: &PrintSettings) -> Self {
        Self { lowercase: settings.lowercase, with_key: !settings.no_key, copies: settings.copies }
    }

    pub(super) fn copies(self, side: Side) -> usize {
        if side == Side::Sheet { self.copies } else { 1 }
    }

    pub(crate) fn sides(self) -> &'static [Side] {
        if self.with_key { &[Side::Sheet, Side::Key] } else { &[Side::Sheet] }
    }

    pub(super) fn cased(self, text: &str, language: Language) -> String {
        if self.lowercase { language.lower(text) } else { text.to_owned() }
    }

    /// What the list shows for an entry.
    pub(super) fn label(self, entry: &Entry, listing: Listing) -> String {
        let is_a_clue = listing == Listing::Clues && entry.clue.is_some();
        if self.lowercase && !is_a_clue {
            entry.listed_as(in_small_letters(entry), listing)
        } else {
            entry.label(listing)
        }
    }
}

/// As it was written, unless the grid has lost a letter of it to capitals, as one from a puzzle file may have.
fn in_small_letters(entry: &Entry) -> String {
    let in_grid = String::from_iter(cells::split(&entry.letters).map(|cell| entry.language.lower(cell)));
    let small =
        |text: &str| cells::letters(text, Lettering { is_lowercase: true, ..Lettering::folded(entry.language) });
    if small(&entry.word()) == small(&in_grid) { entry.language.lower(&entry.text) } else { in_grid }
}
