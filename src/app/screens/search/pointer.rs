//! Marks words in a word search with the mouse, by a drag or by a click on each end.

use std::mem;

use super::SearchScreen;
use crate::{
    app::{Input, Mouse, Point},
    puzzle::Cell,
};

/// The mouse button, as far as the grid is concerned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Up,
    Down,
    /// The pointer has moved to another cell with the button down.
    Dragging,
}

impl SearchScreen {
    pub(super) fn handle_mouse(&mut self, mouse: Mouse, point: Point) {
        self.grid.wheel(mouse, point);
        self.update_list(&Input::Mouse(mouse, point));
        match (mouse, self.grid.cell_at(point)) {
            (Mouse::Press, Some(cell)) => {
                self.grid.hold_still();
                self.play.cursor = cell;
                // In the answer key a click selects a word, and only a drag marks one.
                if self.session.shows_key {
                    self.cancel_selection()
                } else {
                    self.mark()
                }
                self.button = Button::Down;
            }
            // Some terminals report no motion between the press and the release.
            (Mouse::Drag | Mouse::Release, Some(cell)) => self.drag(cell),
            _ => {}
        }
        if mouse == Mouse::Release {
            match mem::replace(&mut self.button, Button::Up) {
                Button::Dragging => self.mark(),
                Button::Down => self.select_at_cursor(),
                Button::Up => {}
            }
        }
    }

    fn drag(&mut self, cell: Cell) {
        // Whatever the press did with an old mark, a drag starts where the button went down.
        if self.button == Button::Down && cell != self.play.cursor {
            self.play.anchor = Some(self.play.cursor);
            self.status = None;
            self.button = Button::Dragging;
        }
        if let (Button::Dragging, Some(anchor)) = (self.button, self.play.anchor) {
            self.play.cursor = self.play.game.snapped(anchor, cell);
        }
    }
}
