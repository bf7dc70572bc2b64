//! Lays out a sheet for a frame that is wider than it is high, such as a slide. The grid takes the whole height, and
//! everything else stands in a column beside it.

use super::{
    grid,
    layout::{LARGEST_CELL, LIST_SIZES},
    page::Page,
    sheet::{GAP, SheetLayout},
};

/// The shares of the width that the grid may take, to be tried in turn until the list fits beside it.
const GRID_SHARES: [f32; 4] = [0.68, 0.6, 0.52, 0.44];
const GUTTER: f32 = 2.0 * GAP;

impl SheetLayout<'_> {
    /// Returns `None` if the frame is not wide, or the list is too long for it. A cropped sheet has no lines for a name
    /// and a date, and no footer.
    pub(super) fn wide_frame(&self, (width, height): (f32, f32), is_cropped: bool) -> Option<Page> {
        GRID_SHARES.into_iter().filter(|_| width > height).find_map(|share| {
            let cell = grid::cell_to_fit(self.puzzle, width * share, height).min(LARGEST_CELL);
            let mut board = Page::new((cell * grid::span(self.puzzle.width()), height));
            let column = self.column_beside((width - board.width - GUTTER, height), cell, is_cropped)?;
            grid::draw(&mut board, self, (height - cell * grid::span(self.puzzle.height())) / 2.0, cell);
            let (board_left, column_left) =
                if self.puzzle.is_right_to_left() { (column.width + GUTTER, 0.0) } else { (0.0, board.width + GUTTER) };
            let mut frame =
                Page { legibility: self.legibility(cell, width * share, height), ..Page::new((width, height)) };
            frame.place(board, (board_left, 0.0));
            frame.place(column, (column_left, 0.0));
            Some(frame)
        })
    }

    /// Sets the title, the instructions and the list, in the largest font that fits and is no larger than the grid's.
    fn column_beside(&self, size: (f32, f32), cell: f32, is_cropped: bool) -> Option<Page> {
        let (mut column, mut bottom) = (Page::new(size), size.1);
        let mut y = if is_cropped { self.heading(&mut column, 28.0, 0.0) } else { self.head(&mut column) };
        if !is_cropped {
            let (footer, top) = self.footer(size);
            self.design.paragraph(&mut column, &footer, self.small_print(), top);
            bottom = top - 6.0;
        }
        let instructions = self.instructions(size.0);
        let top = y;
        y += instructions.height;
        column.place(instructions, (0.0, top));

        let allowed = self.design.least_size()..=(cell * 0.7).max(18.0);
        let lists = LIST_SIZES.into_iter().filter(|font| allowed.contains(font)).map(|font| self.columns(font, size.0));
        let mut list = lists
            .map(|list| list.with_narrow_columns(size.0, &self.design.fonts))
            .find(|list| list.height() <= bottom - y)?;
        list.loosen(bottom - y);
        column.place(self.in_reading_order(list.take(size.0, bottom - y + 0.1)), (0.0, y));
        Some(column)
    }
}
