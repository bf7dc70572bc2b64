//! Reads a person's list of words from a file, in four steps.
//!
//! 1. A [`source`] turns bytes into a [`document`]: rows of cells, with any markup that the format gives them, such as
//!    a heading, a bullet or a hidden row.
//! 2. [`propose`] does all the guessing. Its result is a [`Reading`], which is plain data that says what each row and
//!    column is. The user can overrule it with flags ([`Choices`]), or on screen by [`marking`] a [`ListFile`].
//! 3. [`apply`] follows the reading literally. The resulting [`Outline`] has sections of entries, and the [`Fate`] of
//!    every cell. The [`notes`] for the user are derived from those, and a [`WordList`] is an outline ready for a grid.
//! 4. [`check`] judges that result. Wherever it may be wrong there is a [`Doubt`], which the user must settle.
//!
//! A list that is [`typed`] on screen, or saved from there, skips nearly all the guesses. `docs/word-lists.md` has the
//! rules.

mod apply;
mod check;
mod choices;
mod document;
mod doubt;
mod entry_filter;
mod fate;
mod file;
mod form;
mod line;
mod markers;
mod marking;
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
pub(crate) use doubt::Doubt;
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
