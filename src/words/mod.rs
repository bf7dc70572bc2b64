//! Everything about words: reading them from bytes, the dictionary, definitions and topics.
//!
//! A word list is read in three layers: [`text`] turns bytes into text, [`outline`] turns text into
//! entries and headings, and [`cells`] turns an entry into the letters of a grid.

pub(crate) mod cells;
pub(crate) mod clues;
pub(crate) mod definitions;
pub(crate) mod dictionary;
mod error;
mod index;
mod layout;
mod line;
pub(crate) mod list;
pub(crate) mod offensive;
mod outline;
mod table;
pub(crate) mod text;
pub(crate) mod topics;
pub(crate) mod wording;

#[cfg(test)]
mod tests;

pub use cells::Accents;
pub use dictionary::Dictionary;
pub use error::{ParseError, ReadError};
pub use list::{Entry, WordList};
pub(crate) use offensive::Offensive;
pub(crate) use outline::LONGEST_TITLE;
