//! A game that has been put down, to be picked up at the same place.

use std::time::Duration;

use crate::game::{Bookmark, Game, Play};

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
        let Bookmark { typing, cursor, anchor, .. } = &self.bookmark;
        let has_moved = match &self.game.play {
            Play::Pool(play) => !play.game.played().is_empty() || !typing.is_empty(),
            Play::Search(play) => !play.game.found().is_empty() || *cursor != Default::default() || anchor.is_some(),
        };
        has_moved || self.game.session.assisted || self.game.session.elapsed >= A_GOOD_LOOK
    }
}
