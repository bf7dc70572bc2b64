//! The rules and state of the two games, with no drawing and no input handling.
//!
//! Each game has a folder: [`pool`] for making words from tiles, and [`search`] for finding words in a grid. The files
//! beside those folders hold what the games share, and dispatch to the right one.
//!
//! A [`Game`] is a [`Session`], which is alike for every [`Kind`], and a [`Play`], which is one game's own state. A
//! [`Deal`] makes a new play, and a [`GameSave`] stores an unfinished one. A finished game becomes a [`Record`] in the
//! history, from which [`Stats`] and the [`Streak`] are worked out.

mod conduct;
pub(crate) mod daily;
mod deal;
mod game;
mod kind;
pub(crate) mod pool;
mod progress;
mod record;
mod rotation;
mod save;
pub(crate) mod search;
mod session;
mod stats;
pub(crate) mod streak;
mod tally;

pub(crate) use conduct::Conduct;
pub(crate) use deal::Deal;
pub(crate) use game::{Game, Play};
pub(crate) use kind::Kind;
pub(crate) use progress::{Clock, Progress};
pub(crate) use record::{Outcome, Record};
pub(crate) use save::GameSave;
pub(crate) use session::Session;
pub(crate) use stats::Stats;
pub(crate) use streak::Streak;
pub(crate) use tally::{Completion, Tally};
