//! The generator's [`FitError`], which says why a puzzle could not be made and what the user can do about it.

use std::fmt;

use crate::{
    puzzle::{SIDES, Size},
    text::wording::{counted, listed, quoted, shortened},
    words::Entry,
};

/// Why the words could not all be hidden. It displays as one or two sentences for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FitError {
    pub(super) cause: Cause,
    /// The width and height that were tried.
    pub(super) grid: (usize, usize),
    pub(super) words: Vec<Entry>,
    pub(super) works: Option<Size>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    BadSize,
    /// The longest line of the grid has this many cells.
    TooLong(usize),
    Crowded,
    NoRoomForMessage,
    /// The words fit, but the message cannot be laid without breaking a promise.
    MessageSpellsWord,
    /// The words fit, but every filler would break a promise.
    Unfillable,
    /// An exact puzzle has no message.
    NoMessage,
    /// The words do not cover all but the message. It would take about this many more letters, or fewer if negative.
    Inexact(isize),
    /// A topic's words do not cover all but the message. The user cannot add words to a topic, so there is no count.
    InexactTopic,
}

impl FitError {
    /// The words that found no place.
    pub fn words(&self) -> &[Entry] {
        &self.words
    }

    /// A size at which the same words and seed made a puzzle, if there is one.
    pub fn size_that_works(&self) -> Option<Size> {
        self.works
    }

    /// Whether fewer words would do.
    pub(crate) fn is_crowded(&self) -> bool {
        matches!(self.cause, Cause::Crowded | Cause::NoRoomForMessage | Cause::Inexact(..0))
    }

    /// A few words on what is at fault, for a heading.
    pub(crate) fn in_brief(&self) -> String {
        let fault = match (self.cause, self.words.first().map(|entry| quoted(&shortened(&entry.text, 20)))) {
            (Cause::NoMessage, _) => "an exact puzzle needs a message".to_owned(),
            (Cause::Inexact(letters), _) => advice(letters),
            (Cause::TooLong(_), Some(word)) => format!("{word} is too long"),
            (_, Some(word)) => format!("no room for {word}"),
            (Cause::NoRoomForMessage | Cause::MessageSpellsWord, None) => "the message does not fit".to_owned(),
            (_, None) => "the words do not fit".to_owned(),
        };
        self.works.map_or(fault.clone(), |size| format!("{fault} · size {size} works"))
    }

    /// Combines the errors of two lists that were to have the same size.
    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.words.extend(other.words);
        Self { works: self.works.and(other.works), ..self }
    }

    /// A size that works for one puzzle of a batch may not work for the next, but `auto` finds one for each.
    pub(crate) fn for_a_batch(self) -> Self {
        Self { works: self.works.map(|_| Size::Auto), ..self }
    }
}

impl fmt::Display for FitError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = format!("{}×{}", self.grid.0, self.grid.1);
        let described = |entry: &Entry| {
            let line = entry.line.map(|line| format!(", line {line}")).unwrap_or_default();
            format!("{} ({}{line})", quoted(&entry.text), counted(entry.length(), "letter"))
        };
        let cause = match self.cause {
            Cause::BadSize => {
                return write!(formatter, "a grid has {} to {} cells a side, not {grid}.", SIDES.start(), SIDES.end());
            }
            Cause::NoMessage => {
                return formatter.write_str(
                    "an exact puzzle needs a --message for the letters left over to spell. Give one, or --exact=false.",
                );
            }
            Cause::Inexact(letters) => {
                format!("the words do not leave exactly the message in the {grid} grid: {}", advice(letters))
            }
            Cause::InexactTopic => format!("the topic's words cannot leave exactly the message in the {grid} grid"),
            Cause::TooLong(room) => format!(
                "too long for the {grid} grid, whose longest line has {}: {}",
                counted(room, "cell"),
                listed(self.words.iter().map(described))
            ),
            Cause::Crowded => format!(
                "the words do not all fit the {grid} grid: no room for {}",
                listed(self.words.iter().map(|entry| quoted(&entry.text)))
            ),
            Cause::NoRoomForMessage => format!("the words leave too few cells of the {grid} grid for the message"),
            Cause::MessageSpellsWord => {
                format!("in the {grid} grid, the message spells a listed word or an offensive one")
            }
            Cause::Unfillable => format!("any filler for the {grid} grid spells a listed word or an offensive one"),
        };
        match (self.works, self.cause) {
            (Some(size), Cause::TooLong(_)) if self.words.iter().any(|entry| entry.text.contains(' ')) => write!(
                formatter,
                "{cause}. --size {size} works; or put commas between words that are separate, and # before a heading."
            ),
            (Some(size), _) => write!(formatter, "{cause}. --size {size} works."),
            (None, Cause::Inexact(_) | Cause::InexactTopic) => {
                write!(formatter, "{cause}. A longer message or another seed may also do.")
            }
            (None, Cause::TooLong(_)) => {
                write!(formatter, "{cause}. No size works: shorten the list or its longest entries.")
            }
            (None, Cause::NoRoomForMessage | Cause::MessageSpellsWord) => {
                write!(formatter, "{cause}. No size was found that works: reword it, or try another seed.")
            }
            (None, _) => write!(formatter, "{cause}. No size up to {} works: take fewer with --pick.", SIDES.end()),
        }
    }
}

/// Says how to change the list. It adds at least three letters, since a few more give more ways to cross.
fn advice(letters_to_add: isize) -> String {
    match letters_to_add {
        ..0 => format!("take away about {}", counted(letters_to_add.unsigned_abs(), "letter")),
        _ => format!("add about {}", counted(letters_to_add.unsigned_abs().max(3), "letter")),
    }
}

impl std::error::Error for FitError {}
