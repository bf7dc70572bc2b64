//! The letter pool.
//!
//! [`draw`] deals the [`Letters`], and a [`PoolGame`] judges the entries that are made from them against its
//! [`Answers`]. A [`Goal`] says what a score is worth, and [`review`] picks the words to show afterwards.

mod answers;
mod draw;
mod game;
mod goal;
mod letters;
mod review;

pub(crate) use answers::Answers;
pub(crate) use draw::{Draw, deal};
pub(crate) use game::Trial;
pub use game::{PoolGame, Verdict};
pub(crate) use goal::{Goal, Par, RANKS};
pub use letters::{Letters, PoolError};

use std::ops::RangeInclusive;

pub(crate) const SIZES: RangeInclusive<usize> = 3..=26;
pub(crate) const TRIALS: RangeInclusive<usize> = 1..=100;

/// How many tiles a word takes, which is also what it scores.
pub(crate) fn length(word: &str) -> usize {
    word.chars().count()
}
