//! The letter pool, a game in which the player makes words from a set of tiles.
//!
//! A [`Mode`], such as classic or sprint, sets the goal and the scoring, and [`Rules`] add one game's limits. A
//! [`TileDraw`] deals the [`Letters`], and [`Answers`] holds every word that they make. [`PoolGame`] judges the
//! player's entries, and [`PoolPlay`] adds the hint and the half-typed word. A [`Ladder`] turns a score into a rank.
//!
//! A *trial* is one of a limited number of entries, and *par* is the best total that the common words allow.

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
mod next_rank;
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
pub(crate) use targets::{Targets, WordsOfLength};

use std::ops::RangeInclusive;

pub(crate) const SIZES: RangeInclusive<usize> = 3..=26;
pub(crate) const TRIALS: RangeInclusive<usize> = 1..=100;

/// How many tiles a word takes.
pub(crate) fn length(word: &str) -> usize {
    word.chars().count()
}
