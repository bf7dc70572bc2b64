//! Letter tiles, and how a pool of them is laid out.

use ratatui::{
    layout::Rect,
    style::Style,
    text::Span,
    widgets::{Block, BorderType},
};

use super::canvas::{Canvas, centred};

/// The columns and rows of a tile, roomiest first. The first is only for a pool that fits in one row.
const SIZES: [(u16, u16); 4] = [(7, 3), (5, 3), (3, 1), (2, 1)];

/// Tiles in centred rows of nearly equal length.
pub(super) struct Rack {
    tile: (u16, u16),
    count: u16,
    rows: u16,
}

impl Rack {
    /// With the largest tiles that fit, or else the smallest.
    pub(super) fn fitting(count: u16, width: u16, height: u16) -> Self {
        let with = |tile: (u16, u16)| Self { tile, count, rows: count.div_ceil((width / tile.0).max(1)) };
        let fits = |rack: &Self| rack.height() <= height && (rack.tile != SIZES[0] || rack.rows == 1);
        SIZES.into_iter().map(with).find(fits).unwrap_or(with(SIZES[3]))
    }

    pub(super) fn height(&self) -> u16 {
        self.rows * self.tile.1
    }

    pub(super) fn place(&self, index: u16, area: Rect) -> Rect {
        let ((width, height), per_row) = (self.tile, self.count.div_ceil(self.rows));
        let (row, column) = (index / per_row, index % per_row);
        let left = area.x + area.width.saturating_sub(width * per_row.min(self.count - row * per_row)) / 2;
        Rect::new(left + column * width, area.y + row * height, width, height).intersection(area)
    }
}

/// A letter, in a box if there is room for one.
pub(super) fn tile(canvas: &mut Canvas, area: Rect, letter: char, ink: Style, edge: Style) {
    if area.height >= 3 {
        canvas.widget(area, Block::bordered().border_type(BorderType::Rounded).border_style(edge));
    }
    canvas.widget(centred(area, 1, 1), Span::styled(letter.to_string(), ink));
}
