//! The letter pool.
//!
//! [`draw`] deals the [`Letters`], a [`PoolGame`] judges the entries that are made from them, and
//! [`review`] says what a score is worth beside what was possible.

mod draw;
mod game;
mod letters;
mod review;

use std::ops::RangeInclusive;

pub(crate) use draw::{Draw, deal};
pub(crate) use game::{Answers, Trial};
pub use game::{PoolGame, Verdict};
pub use letters::{Letters, PoolError};
pub(crate) use review::Review;

pub(crate) const SIZES: RangeInclusive<usize> = 3..=26;
pub(crate) const TRIALS: RangeInclusive<usize> = 1..=100;
