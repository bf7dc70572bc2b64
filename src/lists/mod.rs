//! Reading a person's list of words, in three steps.
//!
//! 1. A [`source`] turns bytes into a [`document`]: rows of cells, with whatever the format marks, such as a
//!    heading, a bullet or a hidden row.
//! 2. [`propose`] does all the guessing. Its result is a [`reading`], which is plain data that says what each row and
//!    column is. Flags, as [`Choices`], and the screen, by [`marking`] a [`ListFile`], can overrule any of it.
//! 3. [`apply`] takes the reading literally. The [`Outline`] that it gives has sections of entries, and the [`fate`]
//!    of every cell. The [`notes`] are derived from those, and a [`WordList`] is the outline ready for a grid.
//!
//! What is [`typed`] on screen, and so each saved list, skips nearly all the guesses. `docs/word-lists.md` has the rules.

mod apply;
mod choices;
mod document;
mod entry_filter;
mod fate;
mod file;
mod form;
mod line;
mod markers;
mod marking;
mod note;
mod notes;
mod outline;
mod propose;
mod reading;
mod remarks;
mod saved;
mod section;
mod source;
pub(crate) mod typed;
mod word_list;

#[cfg(test)]
mod tests;

pub(crate) use choices::{Choices, Name, Sections};
pub(crate) use document::{CellAddress, Sheet};
pub(crate) use fate::{Fate, Why};
pub(crate) use file::ListFile;
pub(crate) use form::{ClueAfter, Form};
pub(crate) use marking::{Extent, Marking};
pub(crate) use outline::Outline;
pub(crate) use reading::{Reading, Role};
pub(crate) use remarks::Remark;
pub(crate) use saved::Saved;
pub(crate) use section::{LONGEST_TITLE, Sectioning};
pub use word_list::WordList;
