//! The letter pool.
//!
//! A [`TileDraw`] draws the [`Letters`], and a [`PoolGame`] judges the entries that are made from them by its
//! [`Rules`] and its [`Answers`]. A [`Ladder`] says what a score is worth, and [`review`] picks the words to show.

mod answers;
#[cfg(test)]
mod calibration;
pub(super) mod daily;
mod draw;
mod game;
mod goal;
mod hint;
mod ladder;
mod letters;
mod mode;
mod outcome;
mod play;
mod review;
mod rules;
mod save;
pub(crate) mod settings;
mod share;
mod stats;
mod targets;

pub(crate) use answers::Answers;
pub(crate) use draw::{Draw, TileDraw};
pub(crate) use game::Trial;
pub use game::{PoolGame, Verdict};
pub(crate) use goal::{Checklist, SidePanel};
pub(crate) use hint::PoolHint;
pub(crate) use ladder::{Ladder, RANKS, Steps};
pub use letters::{Letters, PoolError};
pub(crate) use mode::{CLASSIC, CLASSIC_TRIALS, MODES, Mode};
#[cfg(test)]
pub(crate) use mode::{HOARD, SPRINT};
pub(crate) use outcome::{Fingerprint, GameDetails, PoolOutcome};
pub(crate) use play::PoolPlay;
pub(crate) use rules::Rules;
pub(super) use save::PoolSave;
pub(crate) use settings::{PoolFlags, PoolSettings, TIMES};
pub(crate) use stats::PoolStats;
pub(crate) use targets::{Length, Targets};

use std::ops::RangeInclusive;

pub(crate) const SIZES: RangeInclusive<usize> = 3..=26;
pub(crate) const TRIALS: RangeInclusive<usize> = 1..=100;

/// How many tiles a word takes.
pub(crate) fn length(word: &str) -> usize {
    word.chars().count()
}
