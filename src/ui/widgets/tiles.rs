//! Letter tiles, and how a pool of them is laid out.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{Block, BorderType, StatefulWidget, Widget},
};

use crate::{
    app::parts::Buttons,
    ui::{
        layout::{cells_of, centred},
        theme::Theme,
    },
};

/// The columns and rows of a tile, roomiest first. The first is only for a pool that fits in one row.
const SIZES: [(u16, u16); 4] = [(7, 3), (5, 3), (3, 1), (2, 1)];

/// Tiles in centred rows of nearly equal length.
pub(crate) struct Rack {
    tile: (u16, u16),
    count: u16,
    rows: u16,
}

impl Rack {
    /// With the largest tiles that fit, or else the smallest.
    pub(crate) fn fitting(count: u16, width: u16, height: u16) -> Self {
        let with = |tile: (u16, u16)| Self { tile, count, rows: count.div_ceil((width / tile.0).max(1)) };
        let fits = |rack: &Self| rack.height() <= height && (rack.tile != SIZES[0] || rack.rows == 1);
        SIZES.into_iter().map(with).find(fits).unwrap_or(with(SIZES[3]))
    }

    pub(crate) fn height(&self) -> u16 {
        self.rows * self.tile.1
    }

    fn place(&self, index: u16, area: Rect) -> Rect {
        let ((width, height), per_row) = (self.tile, self.count.div_ceil(self.rows));
        let (row, column) = (index / per_row, index % per_row);
        let left = area.x + area.width.saturating_sub(width * per_row.min(self.count - row * per_row)) / 2;
        Rect::new(left + column * width, area.y + row * height, width, height).intersection(area)
    }
}

pub(crate) struct Tiles<'a> {
    pub(crate) letters: &'a str,
    pub(crate) rack: &'a Rack,
    /// The tiles that the entry has taken, which are dimmed.
    pub(crate) used: &'a [Option<usize>],
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for Tiles<'_> {
    type State = Buttons<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, buttons: &mut Buttons<usize>) {
        let theme = self.theme;
        buttons.0.clear();
        for (index, letter) in self.letters.chars().enumerate() {
            let place = self.rack.place(cells_of(index), area);
            let is_used = self.used.contains(&Some(index));
            let (ink, edge) =
                if is_used { (theme.border, theme.border) } else { (theme.strong, theme.accent.not_bold()) };
            if place.height >= 3 {
                Block::bordered().border_type(BorderType::Rounded).border_style(edge).render(place, buffer);
            }
            Span::styled(letter.to_string(), ink).render(centred(place, 1, 1), buffer);
            buttons.0.push((place.into(), index));
        }
    }
}
