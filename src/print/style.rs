//! The choices that text, pages and HTML share: letter case, whether there are answer keys, and the number of copies.

use super::PrintSettings;
use crate::words::Language;

/// A puzzle is printed as a sheet to solve, and as a key that shows the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Sheet,
    Key,
}

impl Side {
    /// The suffix of the file's name, when this side has a file of its own.
    pub(super) fn suffix(self) -> &'static str {
        if self == Self::Key { "-key" } else { "" }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SheetStyle {
    pub(super) lowercase: bool,
    pub(super) with_key: bool,
    pub(super) copies: usize,
}

impl SheetStyle {
    pub(crate) fn new(settings: &PrintSettings) -> Self {
        Self { lowercase: settings.lowercase, with_key: !settings.no_key, copies: 1 }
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
}
