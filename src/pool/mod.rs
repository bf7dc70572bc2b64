//! The letter pool: its rules, how its tiles are drawn, and what a game was worth.

mod draw;
mod game;
mod letters;
mod review;

use std::ops::RangeInclusive;

pub(crate) use draw::{Draw, deal};
pub(crate) use game::Answers;
pub use game::{PoolGame, Verdict};
pub use letters::{Letters, PoolError};
pub(crate) use review::Review;

pub(crate) const SIZES: RangeInclusive<usize> = 3..=26;
pub(crate) const TRIALS: RangeInclusive<usize> = 1..=100;
