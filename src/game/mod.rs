//! What is kept of a game, apart from how it is shown.
//!
//! A [`Game`] is a [`Session`], which is alike for both kinds, with the progress in one of them:
//! [`PoolPlay`] or [`SearchPlay`]. A [`Deal`] makes a new one, [`daily`] has the day's, and a finished game becomes a
//! [`Record`] in the [`history`]. Nothing here knows of a cursor or of scrolling.

pub(crate) mod daily;
mod deal;
mod history;
mod pool;
mod search;
mod session;

pub(crate) use deal::Deal;
pub(crate) use history::{Hand, Outcome, Record, Statistics};
pub(crate) use pool::{PoolHint, PoolPlay};
pub(crate) use search::{SearchHint, SearchPlay};
pub(crate) use session::{Game, Kind, Play, Session};
