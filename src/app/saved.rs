//! A game that has been put down, to be picked up at the same place.

use std::time::Duration;

use crate::games::{Bookmark, Game};

/// Looking at a game for this long counts as playing it.
const A_GOOD_LOOK: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub(crate) game: Game,
    pub(crate) bookmark: Bookmark,
}

impl SavedGame {
    /// Whether anything would be lost with it.
    pub(super) fn has_progress(&self) -> bool {
        let Game { session, play } = &self.game;
        play.is_begun(&self.bookmark) || session.assisted || session.elapsed >= A_GOOD_LOOK
    }
}
