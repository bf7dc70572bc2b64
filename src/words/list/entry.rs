//! One word of a list.

use crate::words::{Accents, cells};

/// One word or phrase of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) text: String,
    pub(crate) letters: String,
    pub(crate) clue: Option<String>,
    /// Where it stood in its file, for errors.
    pub(crate) line: Option<usize>,
    /// A puzzle hides it without listing it.
    pub(crate) is_secret: bool,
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

    /// How many cells it takes.
    pub(crate) fn length(&self) -> usize {
        if self.letters.is_ascii() { self.letters.len() } else { cells::split(&self.letters).count() }
    }

    /// How a puzzle lists it: in capitals, or as its clue with a letter count.
    pub(crate) fn label(&self, as_clue: bool) -> String {
        match &self.clue {
            Some(clue) if as_clue => {
                let kept = cells::letters(&self.text, Accents::Keep) == self.letters;
                let accents = if kept { Accents::Keep } else { Accents::Fold };
                format!("{clue} ({})", cells::enumeration(&self.text, accents))
            }
            _ => cells::capitals(&self.text, Accents::Keep),
        }
    }
}
