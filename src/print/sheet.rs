//! A [`SheetLayout`] holds what is needed to lay out one puzzle's sheet or answer key. Most of its methods are in
//! `layout`, `captions`, `wide` and `crop`.

use super::{Design, page::Page, style::Side};
use crate::puzzle::Puzzle;

/// The unit of space between the parts of a sheet.
pub(super) const GAP: f32 = 14.0;

#[derive(Clone, Copy)]
pub(super) struct SheetLayout<'a> {
    pub(super) design: &'a Design<'a>,
    pub(super) puzzle: &'a Puzzle,
    pub(super) side: Side,
    /// The puzzle's number, which matches a key to its sheet.
    pub(super) number: usize,
    /// For a key in a book, the page that its puzzle is on.
    pub(super) puzzle_page: Option<usize>,
    /// Whether this is a key that shares its page. It gives nearly all its room to the grid, and is never large print.
    pub(super) is_compact: bool,
}

impl<'a> SheetLayout<'a> {
    pub(super) fn new(design: &'a Design<'a>, puzzle: &'a Puzzle, side: Side, number: usize) -> Self {
        let is_compact = side == Side::Key && design.per_page(Side::Key) > 1;
        Self { design, puzzle, side, number, puzzle_page: None, is_compact }
    }

    pub(super) fn in_reading_order(&self, mut part: Page) -> Page {
        if self.puzzle.is_right_to_left() {
            part.mirror();
        }
        part
    }
}
