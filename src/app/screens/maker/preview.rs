//! The puzzle that the draft would print, which is made off the loop and may be a few keys behind.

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
    /// The latest that has come back. `None` while there are no words.
    pub(crate) made: Option<Result<(SearchGame, GridView), FitError>>,
    pub(crate) word_count: usize,
    /// The ticket of the one that will catch up with the words and options.
    pub(crate) awaited: Option<Ticket>,
    pub(crate) clues: Scroll,
}

impl PreviewPane {
    /// With no order, it is emptied.
    pub(super) fn ask(&mut self, order: Option<Order>, shared: &mut Shared) {
        self.cancel(shared);
        match order {
            Some(order) => self.awaited = Some(shared.start(Request::Preview(Box::new(order)))),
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

    /// The side that its grid has, or else the least that would hold its words.
    pub(super) fn side(&self) -> Option<usize> {
        match self.made.as_ref()? {
            Ok((game, _)) => Some(game.puzzle.width().max(game.puzzle.height())),
            Err(error) => error.size_that_works().and_then(Size::longer_side),
        }
    }
}
