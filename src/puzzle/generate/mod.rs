//! The word-search generator. Its puzzles keep four promises:
//!
//! - **Whole:** every word is placed.
//! - **Fair:** each word can be read in one place only.
//! - **Clean:** no offensive word reads in any direction.
//! - **No give-aways:** the filler has every letter of the list, so that a rare one points to nothing.
//!
//! A [`Recipe`] says where the words come from, and its [`Generator`] picks the words and a size for a seed. A [`plan`]
//! turns those into numbers once, and then serves any number of [`attempt`]s. In each, [`scatter`] places the words at
//! random, [`pack`] takes over when they are crowded, and [`message`] and [`fill`] write the cells that are left. Each
//! of them asks the [`board`] for *faults*, which are stray listed or offensive words; a board with none is *sound*. An
//! [`exact`] puzzle has no filler, and its own ways of choosing a size and words.

mod attempt;
mod board;
mod budget;
mod deck;
mod error;
mod exact;
mod fill;
mod filler;
mod generator;
mod matcher;
mod message;
mod openings;
mod pack;
mod plan;
mod recipe;
mod scatter;

#[cfg(test)]
mod tests;

pub use error::FitError;
pub use generator::Generator;
pub(crate) use recipe::{Recipe, WordSource};
