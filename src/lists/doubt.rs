//! A [`Doubt`] is a place where a list may have been misread. `check` finds them, and they stop a command.

use std::fmt;

use super::CellAddress;
use crate::text::wording::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub(crate) place: CellAddress,
    pub(crate) text: String,
    pub(crate) why: Unclear,
    /// The flags that would settle it, or "" if none is sure to.
    pub(crate) flags: &'static str,
}

/// What is unclear about a place. It displays as a phrase that follows the text of that place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Unclear {
    #[strum(to_string = "holds a sign that may part two things")]
    Sign,
    #[strum(to_string = "is in two scripts, so a part of it may be a clue")]
    Scripts,
    #[strum(to_string = "has a number that may be no part of the word")]
    Digits,
    #[strum(to_string = "may be several words, or a word and its clue")]
    Joined,
    #[strum(to_string = "reads like a sentence, and not like a word")]
    Sentence,
    #[strum(to_string = "is in a quotation, so it may be a clue or a remark")]
    Quotation,
    #[strum(to_string = "may be a heading and its words, and not a word and its clue")]
    Heading,
    #[strum(to_string = "may be a header or a title, and not a word")]
    Header,
    #[strum(to_string = "looks like a label or the field of a mail, and not like a word")]
    Field,
    #[strum(to_string = "is in a column that was taken as words, but is unlike the first")]
    Column,
    #[strum(to_string = "is in a column that was taken as the clues, but another could be")]
    Clues,
    #[strum(to_string = "is not as the file shows it, so type it there as plain text")]
    NotAsShown,
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}.", quoted(&self.text), self.why)
    }
}
