//! A word search being played: the rules' state, with the cursor, the selection and the hint.

use std::sync::Arc;

use super::{Status, Tone};
use crate::{
    search::{Cell, Direction, Mark, Place, Puzzle, Recipe, SearchGame},
    text::wording::shortened,
};

#[derive(Clone)]
pub(crate) struct SearchPlay {
    pub(crate) game: SearchGame,
    /// Words are listed by their clues until they are found.
    pub(crate) clues: bool,
    pub(crate) cursor: Cell,
    /// The end that has been marked.
    pub(crate) anchor: Option<Cell>,
    pub(crate) hint: Option<SearchHint>,
    pub(crate) status: Option<Status>,
    /// How to make another like it. A save does not keep this.
    pub(super) recipe: Option<Arc<Recipe>>,
    button: Button,
}

/// The mouse button, as far as the grid is concerned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Up,
    Down,
    /// It has moved to another cell while down.
    Dragging,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchHint {
    pub(crate) word: usize,
    /// Given at the second asking.
    pub(crate) with_direction: bool,
}

impl SearchPlay {
    pub(crate) fn new(puzzle: Puzzle, clues: bool) -> Self {
        let game = SearchGame::new(puzzle);
        Self {
            game,
            clues,
            cursor: Cell::default(),
            anchor: None,
            hint: None,
            status: None,
            recipe: None,
            button: Button::Up,
        }
    }

    /// From the marked end to the cursor, while that is a straight line.
    pub(crate) fn selection(&self) -> Option<Place> {
        self.anchor?.line_to(self.cursor)
    }

    /// The line under the grid: the letters being selected, what the last mark came to, or the hint.
    pub(crate) fn message(&self) -> Option<Status> {
        let selected = self.selection().and_then(|line| self.game.puzzle.reading(line));
        self.status
            .clone()
            .or_else(|| Tone::Plain.says(format!("{}…", selected?)))
            .or_else(|| Tone::Plain.says(self.hint_text()?))
    }

    fn hint_text(&self) -> Option<String> {
        let hint = self.hint?;
        let (entry, place) = self.game.puzzle.words().nth(hint.word)?;
        let name = match entry.clue().filter(|_| self.clues) {
            Some(clue) => format!("Clue {} ({})", hint.word + 1, shortened(clue, 14)),
            None => shortened(&entry.label(false), 16),
        };
        Some(match hint.with_direction {
            false => format!("{name} starts at row {}, column {}", place.row(), place.column()),
            true => format!("{name} reads {} {}", place.direction.in_words(), place.direction.arrow()),
        })
    }

    /// Moves the cursor as far as it can go, up to `steps`.
    pub(super) fn step(&mut self, direction: Direction, steps: usize) {
        let path = (1..=steps).map(|steps| self.cursor.moved(direction, steps));
        self.cursor = path.take_while(|&cell| self.game.puzzle.contains(cell)).last().unwrap_or(self.cursor);
        if self.anchor.is_some() {
            self.status = None;
        }
    }

    /// Marks one end at the cursor, or the other. Marking the same cell twice lets go.
    pub(super) fn mark(&mut self) {
        self.status = None;
        match self.anchor.take() {
            None => self.anchor = self.game.puzzle.at(self.cursor).map(|_| self.cursor),
            Some(anchor) if anchor != self.cursor => self.judge(anchor),
            Some(_) => {}
        }
    }

    fn judge(&mut self, anchor: Cell) {
        let mark = self.game.mark(anchor, self.cursor);
        let name = |word: usize| self.game.puzzle.entries[word].label(false);
        self.status = match mark {
            Mark::Found(word) => Tone::Good.says(format!("Found {}!", name(word))),
            Mark::FoundBefore(word) => Tone::Plain.says(format!("{} was found earlier", name(word))),
            Mark::InsideAnother(word) => {
                Tone::Plain.says(format!("{} also has a place of its own: find that", name(word)))
            }
            Mark::NotListed(letters) => Tone::Bad.says(format!("{} is not on the list", shortened(&letters, 24))),
            Mark::NotALine => Tone::Bad.says("Words lie in straight lines"),
        };
        self.hint.take_if(|hint| self.game.is_found(hint.word));
    }

    pub(super) fn press(&mut self, cell: Cell) {
        if self.game.puzzle.contains(cell) {
            self.cursor = cell;
            self.mark();
            self.button = Button::Down;
        }
    }

    pub(super) fn drag(&mut self, cell: Cell) {
        if self.button != Button::Up && self.game.puzzle.contains(cell) && cell != self.cursor {
            // Whatever the press did with an old mark, a drag starts where the button went down.
            if self.button == Button::Down {
                (self.anchor, self.status, self.button) = (Some(self.cursor), None, Button::Dragging);
            }
            self.cursor = cell;
        }
    }

    pub(super) fn release(&mut self, cell: Option<Cell>) {
        // Some terminals report no motion between the press and the release.
        cell.into_iter().for_each(|cell| self.drag(cell));
        if std::mem::replace(&mut self.button, Button::Up) == Button::Dragging && self.anchor.is_some() {
            self.mark();
        }
    }

    /// A word's first cell; then its direction; then the next word's first cell.
    pub(super) fn next_hint(&mut self) {
        let after = self.hint.map_or(0, |hint| hint.word + 1);
        let next = (after..self.game.word_count()).chain(0..after).find(|&word| !self.game.is_found(word));
        self.hint = match self.hint {
            Some(SearchHint { word, with_direction: false }) => Some(SearchHint { word, with_direction: true }),
            _ => next.map(|word| SearchHint { word, with_direction: false }),
        };
        if let Some(hint) = self.hint {
            (self.cursor, self.anchor, self.status) = (self.game.puzzle.places[hint.word].start, None, None);
        }
    }
}
