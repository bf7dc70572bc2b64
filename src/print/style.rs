//! The choices that every printed form of a puzzle shares.

use crate::{config::PrintSettings, words::Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Sheet,
    Key,
}

/// The choices that text and pages share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(super) lowercase: bool,
    pub(super) clues: bool,
    pub(super) with_key: bool,
}

impl Style {
    pub(crate) fn new(settings: &PrintSettings, clues: bool) -> Self {
        Self { lowercase: settings.lowercase, clues, with_key: !settings.no_key }
    }

    pub(crate) fn sides(self) -> &'static [Side] {
        if self.with_key { &[Side::Sheet, Side::Key] } else { &[Side::Sheet] }
    }

    pub(super) fn cased(self, text: &str) -> String {
        // Lower-casing İ leaves a stray dot after the i.
        if self.lowercase { text.to_lowercase().replace("i\u{307}", "i") } else { text.to_owned() }
    }

    /// What the list shows for an entry: its clue, or itself.
    pub(super) fn label(self, entry: &Entry) -> String {
        match self.clues && entry.clue.is_some() {
            // From the entry as it was written, since capitals lose ß and ı.
            false if self.lowercase => self.cased(&entry.text),
            as_clue => entry.label(as_clue),
        }
    }
}
