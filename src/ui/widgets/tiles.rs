//! Draws a pool's letter tiles, and chooses their size and layout to fit the room.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{Block, BorderType, StatefulWidget, Widget},
};

use super::blocks::Blocks;
use crate::{
    app::parts::Buttons,
    ui::{
        layout::{centred, to_u16},
        theme::Theme,
    },
};

/// The columns and rows of a tile whose letter is drawn in blocks.
const LARGE: (u16, u16) = (13, 6);
/// This size is used only for a pool that fits in one row.
const WIDE: (u16, u16) = (7, 3);
const SMALLEST: (u16, u16) = (2, 1);
/// Every size of tile, largest first.
const SIZES: [(u16, u16); 5] = [LARGE, WIDE, (5, 3), (3, 1), SMALLEST];

/// Tiles in centred rows of nearly equal length.
pub(crate) struct Rack {
    tile: (u16, u16),
    count: u16,
    rows: u16,
}

impl Rack {
    /// Lays out the letters with the largest tiles that fit, or else the smallest.
    pub(crate) fn fitting(letters: &str, width: u16, height: u16) -> Self {
        Self::of_sizes(&SIZES, letters, width, height)
    }

    /// Like `fitting`, but never uses block letters.
    pub(crate) fn small(letters: &str, width: u16, height: u16) -> Self {
        Self::of_sizes(&SIZES[1..], letters, width, height)
    }

    fn of_sizes(sizes: &[(u16, u16)], letters: &str, width: u16, height: u16) -> Self {
        let count = to_u16(letters.chars().count());
        let with = |tile: (u16, u16)| Self { tile, count, rows: count.div_ceil((width / tile.0).max(1)) };
        let suits = |rack: &Self| match rack.tile {
            LARGE => Blocks::can_draw(letters) && width >= count.min(7) * LARGE.0,
            WIDE => rack.rows == 1,
            _ => true,
        };
        sizes.iter().copied().map(with).find(|rack| rack.height() <= height && suits(rack)).unwrap_or(with(SMALLEST))
    }

    pub(crate) fn is_one_row(&self) -> bool {
        self.rows == 1
    }

    /// Whether its letters are drawn in blocks.
    pub(crate) fn is_large(&self) -> bool {
        self.tile == LARGE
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
    /// How far a wave of light has run along the tiles, from 0 to 1, during a celebration.
    pub(crate) wave: Option<f32>,
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for Tiles<'_> {
    type State = Buttons<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, buttons: &mut Buttons<usize>) {
        let theme = self.theme;
        buttons.0.clear();
        for (index, letter) in self.letters.chars().enumerate() {
            let place = self.rack.place(to_u16(index), area);
            let place_in_row = index as f32 / f32::from(self.rack.count);
            let is_lit = self.wave.is_some_and(|wave| (0.0..0.5).contains(&(1.5 * wave - place_in_row)));
            let (ink, edge, border) = match self.used.contains(&Some(index)) {
                true => (theme.border, theme.border, BorderType::Rounded),
                false if is_lit => (theme.good, theme.good, BorderType::Double),
                false => (theme.strong, theme.accent.not_bold(), BorderType::Rounded),
            };
            if place.height >= 3 {
                Block::bordered().border_type(border).border_style(edge).render(place, buffer);
            }
            if place.as_size() == LARGE.into() {
                let inside = Rect::new(place.x + 3, place.y + 1, Blocks::WIDTH, Blocks::HEIGHT);
                Blocks { text: &letter.to_string(), style_of: &|_| ink }.render(inside, buffer);
            } else {
                let letter = Span::styled(letter.to_string(), ink);
                let width = letter.width();
                letter.render(centred(place, width, 1), buffer);
            }
            buttons.0.push((place.into(), index));
        }
    }
}
