//! Lays out a sheet with no page around it, as a picture to paste into a slide or a newsletter.

use super::{
    arrange::Arrangement,
    grid,
    page::Page,
    sheet::{GAP, SheetLayout},
};

const CELL: f32 = 30.0;
const LIST_SIZE: f32 = 15.0;
/// The word list needs this width, even below a small grid.
const LEAST_WIDTH: f32 = 300.0;
const BORDER: f32 = 10.0;

impl SheetLayout<'_> {
    /// Lays out the title, the grid and the list, no wider than they would be on paper and as tall as they need. On
    /// wide paper they fill it instead, side by side.
    pub(super) fn cropped(&self) -> Page {
        let (width, height) = self.design.settings.paper.size();
        if let Some(wide) = self.wide_frame((width - 2.0 * BORDER, height - 2.0 * BORDER), true) {
            let mut page = Page::new((width, height));
            page.place(wide, (BORDER, BORDER));
            return page;
        }
        let (widest, _) = Arrangement::loose(self.design.settings.paper, 1, self.side).frame_size();
        let cell = grid::cell_to_fit(self.puzzle, widest, f32::INFINITY).min(CELL);
        let least = if self.puzzle.listing.is_words() { LEAST_WIDTH.min(widest) } else { widest };
        let width = (cell * grid::span(self.puzzle.width())).max(least);
        let mut part = Page::new((width, 0.0));
        let mut y = self.heading(&mut part, 22.0, 0.0) + GAP * 0.5;
        part.legibility = self.legibility(cell, widest, widest);
        y = grid::draw(&mut part, self, y, cell) + GAP;
        // Without its instructions, nobody would look for a message or a secret word.
        if self.puzzle.message.is_some() || self.puzzle.secrets().next().is_some() {
            let instructions = self.instructions(width);
            let top = y - GAP;
            y = top + instructions.height;
            part.place(instructions, (0.0, top));
        }
        let mut list = self.columns(LIST_SIZE.max(self.design.least_size()), width);
        let height = list.height();
        part.place(self.in_reading_order(list.take(width, height + 0.1)), (0.0, y));

        let mut page = Page::new(((width + 2.0 * BORDER).ceil(), (y + height + 2.0 * BORDER).ceil()));
        page.place(part, (BORDER, BORDER));
        page
    }
}
