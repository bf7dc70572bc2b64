//! Which part of a grid is in view, and where its cells are.

use super::Scroll;
use crate::{
    app::{Mouse, Point},
    search::Cell,
};

/// How many cells the view keeps in sight beyond the one that it follows.
const MARGIN: usize = 2;

#[derive(Default)]
pub(crate) struct GridView {
    pub(crate) rows: Scroll,
    pub(crate) columns: Scroll,
    /// The columns and rows of the window that each cell takes.
    pub(crate) pitch: Point,
}

impl GridView {
    pub(crate) fn follow(&mut self, cell: Cell) {
        self.rows.follow(cell.row, MARGIN);
        self.columns.follow(cell.column, MARGIN);
    }

    /// Stops following, so that the view cannot slide away under the pointer.
    pub(crate) fn hold_still(&mut self) {
        self.rows.by(0);
        self.columns.by(0);
    }

    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let offset = self.rows.area().offset_of(point)?;
        let row = self.rows.shown().nth((offset.y / self.pitch.y).into())?;
        Some(Cell { row, column: self.columns.shown().nth((offset.x / self.pitch.x).into())? })
    }

    /// The wheel scrolls the way that it asks for, or the other way if only that has more to show.
    pub(crate) fn wheel(&mut self, mouse: Mouse, point: Point) {
        match mouse {
            _ if self.cell_at(point).is_none() => {}
            Mouse::Wheel(distance) if self.rows.overflows() => self.rows.by(distance),
            Mouse::Wheel(distance) | Mouse::WheelAcross(distance) => self.columns.by(distance),
            Mouse::Press | Mouse::Drag | Mouse::Release => {}
        }
    }
}
