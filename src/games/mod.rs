//! What is kept of a game, apart from how it is shown.
//!
//! A [`Game`] is a [`Session`], which is alike for every kind, with the [`Progress`] made in one of them. Each kind
//! has a folder, [`pool`] or [`search`], in which it says for itself what its title, clock, record, save, daily and
//! [`Stats`] are. The files beside those folders pass a question on to the right one, and hold the
//! stored types that both fill in.
//!
//! A [`Deal`] makes a new game, and a finished one becomes a [`Record`]. Nothing here knows of scrolling.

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
mod tally;

pub(crate) use deal::Deal;
pub(crate) use game::{Game, Play};
pub(crate) use kind::Kind;
pub(crate) use progress::{Clock, Progress};
pub(crate) use record::{Outcome, Record};
pub(crate) use save::GameSave;
pub(crate) use session::Session;
pub(crate) use stats::Stats;
pub(crate) use tally::{Completion, Tally};
