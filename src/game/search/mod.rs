//! A word search being played: the rules' state, with the hint.

pub(super) mod daily;
mod save;

use std::sync::Arc;

pub(super) use save::SearchSave;

use crate::{
    search::{Cell, Mark, Puzzle, Recipe, SearchGame},
    text::wording::shortened,
};

#[derive(Clone)]
pub(crate) struct SearchPlay {
    pub(crate) game: SearchGame,
    pub(crate) hint: Option<SearchHint>,
    /// How to make another like it. A save does not keep this.
    pub(crate) recipe: Option<Arc<Recipe>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchHint {
    pub(crate) word: usize,
    /// Given at the second asking.
    pub(crate) with_direction: bool,
}

impl SearchPlay {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { game: SearchGame::new(puzzle), hint: None, recipe: None }
    }

    pub(crate) fn mark(&mut self, one_end: Cell, other_end: Cell) -> Mark {
        let mark = self.game.mark(one_end, other_end);
        self.hint.take_if(|hint| self.game.is_found(hint.word));
        mark
    }

    /// A word's first cell; then its direction; then the next word's first cell.
    pub(crate) fn next_hint(&mut self) {
        let after = self.hint.map_or(0, |hint| hint.word + 1);
        let next = (after..self.game.word_count()).chain(0..after).find(|&word| !self.game.is_found(word));
        self.hint = match self.hint {
            Some(SearchHint { word, with_direction: false }) => Some(SearchHint { word, with_direction: true }),
            _ => next.map(|word| SearchHint { word, with_direction: false }),
        };
    }

    /// Where a word stands in the list, counted from 1.
    fn number_of(&self, word: usize) -> usize {
        self.game.puzzle.entries[..=word].iter().filter(|entry| !entry.is_secret).count()
    }

    pub(crate) fn hint_text(&self) -> Option<String> {
        let hint = self.hint?;
        let (entry, place) = self.game.puzzle.words().nth(hint.word)?;
        let name = match entry.clue().filter(|_| self.game.puzzle.shows_clues) {
            _ if entry.is_secret => "A secret word".to_owned(),
            Some(clue) => format!("Clue {} ({})", self.number_of(hint.word), shortened(clue, 14)),
            None => shortened(&entry.label(false), 16),
        };
        Some(match hint.with_direction {
            false => format!("{name} starts at row {}, column {}", place.row(), place.column()),
            true => format!("{name} reads {} {}", place.direction.in_words(), place.direction.arrow()),
        })
    }
}
