//! The maker's preview of the puzzle that the draft would print. It is made on another thread, so it may lag behind.

use crate::{
    app::{
        Effect, Preview, Request, Shared, Ticket,
        parts::{GridView, Scroll},
    },
    games::search::SearchGame,
    print::job::Order,
    puzzle::{FitError, Puzzle, Size},
};

#[derive(Default)]
pub(crate) struct PreviewPane {
    /// The latest preview to come back, or `None` while there are no words.
    pub(crate) made: Option<Result<(SearchGame, GridView), FitError>>,
    pub(crate) word_count: usize,
    /// The ticket of the preview that is being made for the current words and options.
    pub(crate) awaited: Option<Ticket>,
    pub(crate) clues: Scroll,
}

impl PreviewPane {
    /// Requests a new preview and cancels any pending one. With no order, it empties the pane.
    pub(super) fn ask(&mut self, order: Option<Order>, shared: &mut Shared) {
        self.cancel(shared);
        match order {
            Some(order) => self.awaited = Some(shared.request(Request::Preview(Box::new(order)))),
            None => *self = Self::default(),
        }
    }

    pub(super) fn cancel(&mut self, shared: &mut Shared) {
        shared.effects.extend(self.awaited.take().map(Effect::Cancel));
    }

    pub(in crate::app) fn take(&mut self, ticket: Ticket, preview: Preview) {
        if self.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        self.word_count = preview.words;
        self.made = preview.puzzle.map(|made| {
            let puzzle = made?;
            let view = GridView::new(&puzzle);
            Ok((SearchGame::new(puzzle), view))
        });
    }

    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.made.as_ref()?.as_ref().ok()?.0.puzzle)
    }

    pub(crate) fn shows_clues(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| !puzzle.listing.is_words())
    }

    /// Returns the grid's longer side or, if the words did not fit, that of a size that works.
    pub(super) fn side(&self) -> Option<usize> {
        match self.made.as_ref()? {
            Ok((game, _)) => Some(game.puzzle.width().max(game.puzzle.height())),
            Err(error) => error.size_that_works().and_then(Size::longer_side),
        }
    }
}
