//! What the program knows about words by itself.
//!
//! The [`Dictionary`] says which words score, [`definitions`] say what they mean, and [`clues`] turns a
//! meaning into a clue. [`topics`] are ready-made lists, and [`Offensive`] words are kept out of them all.
//! [`slips`] finds the likely misspellings in a list.

pub(crate) mod clues;
pub(crate) mod definitions;
mod dictionary;
mod index;
mod offensive;
pub(crate) mod slips;
pub(crate) mod topics;
mod word_file;

pub use dictionary::Dictionary;
pub(crate) use dictionary::{Spelling, Tier};
pub(crate) use offensive::Offensive;
