//! What is kept of a game, apart from how it is shown.
//!
//! A [`Game`] is a [`Session`], which is alike for both kinds, with the progress in one of them:
//! [`PoolPlay`] or [`SearchPlay`]. A [`Deal`] makes a new one, [`daily`] has the day's, and a finished game becomes a
//! [`Record`] in the [`history`]. Nothing here knows of a cursor or of scrolling.

pub(crate) mod daily;
mod deal;
mod history;
mod play;
mod pool;
mod save;
mod search;
mod session;

pub(crate) use deal::Deal;
pub(crate) use history::{Hand, Outcome, Record, Statistics};
pub(crate) use play::{Game, Play};
pub(crate) use pool::PoolPlay;
pub(crate) use save::PlaySave;
pub(crate) use search::SearchPlay;
pub(crate) use session::{Bookmark, Kind, Session};
