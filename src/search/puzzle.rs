//! A finished word search.

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::{
    Cell, Direction, Place,
    alphabet::{Alphabet, EMPTY, Letter},
};
use crate::words::{Entry, Offensive, lexicon::clues::Clues};

/// A finished word search, with its answers. A [`Generator`](super::Generator) makes one.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) seed: u64,
    pub(crate) title: Option<Arc<str>>,
    pub(super) width: usize,
    /// Row by row, with `EMPTY` outside the shape.
    pub(super) cells: Vec<Letter>,
    pub(super) alphabet: Arc<Alphabet>,
    pub(crate) entries: Arc<[Entry]>,
    /// One for each entry.
    pub(crate) places: Vec<Place>,
    pub(crate) message: Option<Arc<str>>,
}

impl Puzzle {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The letter in a cell, counted from 1 at the top left, or `None` outside the puzzle.
    pub fn letter(&self, row: usize, column: usize) -> Option<&str> {
        self.at(Cell { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
    }

    /// Each word and its place, in the list's order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = (&Entry, Place)> {
        self.entries.iter().zip(self.places.iter().copied())
    }

    /// Gives a definition to each word that has no clue.
    pub(crate) fn add_clues(&mut self, clues: &mut Clues, offensive: &Offensive) {
        self.entries = clues.added_to(&self.entries, self.title.as_deref(), offensive).into();
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height() && cell.column < self.width
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&str> {
        let letter = self.contains(cell).then(|| self.cells[self.index(cell)]).filter(|&letter| letter != EMPTY)?;
        Some(&self.graphemes()[usize::from(letter)])
    }

    /// Where a cell stands in a row-by-row list of them.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// Every cell, row by row, as an index into [`Self::graphemes`]. Index 0 is "", for outside the shape.
    pub(crate) fn codes(&self) -> &[u16] {
        &self.cells
    }

    pub(crate) fn graphemes(&self) -> &[String] {
        self.alphabet.graphemes()
    }

    /// The letters along a line, or `None` if it leaves the puzzle.
    pub(crate) fn reading(&self, place: Place) -> Option<String> {
        place.cells().map(|cell| self.at(cell)).collect()
    }

    /// How many terminal columns the widest letter takes.
    pub(crate) fn cell_width(&self) -> usize {
        self.graphemes().iter().map(|grapheme| grapheme.width()).max().unwrap_or(1)
    }

    /// The directions in which some word reads.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.places.iter().any(|place| place.direction == direction))
    }
}
