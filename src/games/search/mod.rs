//! Playing a word search.

mod claim;
pub(super) mod daily;
mod game;
mod outcome;
mod play;
mod save;
mod stats;
mod target;

pub(crate) use claim::Claim;
pub(crate) use game::{MarkResult, SearchGame};
pub(crate) use outcome::SearchOutcome;
pub(crate) use play::SearchPlay;
pub(super) use save::SearchSave;
pub(crate) use stats::SearchStats;
