//! The word search as a game, in which the player finds the words hidden in a grid. [`crate::puzzle`] makes the grid.
//!
//! [`SearchGame`] has the rules, and [`SearchPlay`] adds the cursor and the hint. A [`TypedWord`] is a word that is
//! being typed, and a [`Claim`] is a move that is typed with its row and column.
//! The other files hold the game's save, outcome, statistics, daily puzzle and target time.

mod claim;
pub(super) mod daily;
mod game;
mod outcome;
mod play;
mod save;
mod stats;
mod target;
mod typed;

pub(crate) use claim::Claim;
pub(crate) use game::{MarkResult, SearchGame};
pub(crate) use outcome::SearchOutcome;
pub(crate) use play::SearchPlay;
pub(super) use save::SearchSave;
pub(crate) use stats::SearchStats;
pub(crate) use typed::TypedWord;
