//! Reading a person's list of words, in three steps.
//!
//! 1. A [`source`] turns bytes into [`rows`] of cells, with whatever the format marks: a heading, a bullet,
//!    a header row, a sheet.
//! 2. A [`reading`] says which columns hold words and clues, where a clue starts, and what opens a section.
//!    It is proposed from the rows, and the person's [`Choices`] have the last word. [`roles`] finds the
//!    headings that nothing marks.
//! 3. The [`Outline`] is the rows as the [`reader`] takes them: sections of entries, and [`notes`] on
//!    whatever was left out or could have been read another way. It gives a [`WordList`].
//!
//! `docs/word-lists.md` has the rules.

mod choices;
mod entry;
mod line;
mod notes;
mod outline;
mod reader;
mod reading;
mod roles;
mod rows;
mod source;
mod word_list;

#[cfg(test)]
mod tests;

pub(crate) use choices::{Choices, ClueAfter, Name, Sections};
pub use entry::Entry;
pub(crate) use outline::Outline;
pub(crate) use reader::LONGEST_TITLE;
pub use word_list::WordList;
