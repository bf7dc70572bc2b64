//! What the program knows about words.
//!
//! The [`Dictionary`] says which words score, [`definitions`] says what they mean, and [`clues`] turns a meaning into a
//! clue. The [`topics`] are ready-made lists. [`Offensive`] words still score, but are never suggested or left in
//! filler. An [`Entry`] is one word to hide, and [`cells`] says which letters a word puts in a grid or on tiles, which
//! depends on its [`Language`].

pub(crate) mod cells;
pub(crate) mod clues;
pub(crate) mod definitions;
mod dictionary;
mod entry;
mod index;
mod inflection;
mod language;
mod listing;
pub(crate) mod misspellings;
mod offensive;
mod settings;
mod subjects;
pub(crate) mod topics;
mod unhidden;
mod word_file;

pub use cells::Accents;
pub(crate) use cells::Lettering;
pub use dictionary::Dictionary;
pub(crate) use dictionary::{Spelling, Tier};
pub use entry::Entry;
pub(crate) use language::{BookLabels, Labels, Language, PlayLabels};
pub(crate) use listing::Listing;
pub(crate) use offensive::Offensive;
pub(crate) use settings::WordSettings;
pub(crate) use unhidden::Unhidden;
