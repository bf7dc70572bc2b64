//! Draws large letters with block characters, from an 8×8 bitmap font.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Line,
    widgets::{Paragraph, Widget},
};

use crate::ui::layout::to_u16;

pub(super) struct Blocks<'a> {
    pub(super) text: &'a str,
    /// The style of the character at each position.
    pub(super) style_of: &'a dyn Fn(usize) -> Style,
}

impl Blocks<'_> {
    /// The width of one letter, in columns.
    pub(super) const WIDTH: u16 = 8;
    pub(super) const HEIGHT: u16 = 4;

    pub(super) fn can_draw(text: &str) -> bool {
        text.chars().all(|letter| bitmap(letter).is_some())
    }

    pub(super) fn width(text: &str) -> u16 {
        to_u16(text.chars().count()).saturating_mul(Self::WIDTH)
    }
}

impl Widget for Blocks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (at, letter) in self.text.chars().enumerate() {
            let place = Rect::new(area.x + to_u16(at) * Self::WIDTH, area.y, Self::WIDTH, Self::HEIGHT);
            let lines = in_blocks(bitmap(letter).unwrap_or_default());
            Paragraph::new(lines).style((self.style_of)(at)).render(place.intersection(area), buffer);
        }
    }
}

/// A letter as eight rows of eight dots, if the font has it.
fn bitmap(letter: char) -> Option<[u8; 8]> {
    BASIC_FONTS.get(letter).or_else(|| LATIN_FONTS.get(letter)).or_else(|| GREEK_FONTS.get(letter))
}

/// Draws two rows of dots in each line, so that a dot is about square.
fn in_blocks(bitmap: [u8; 8]) -> Vec<Line<'static>> {
    let block = |[upper, lower]: [u8; 2], dot: u8| {
        [" ", "▀", "▄", "█"][usize::from((upper >> dot & 1) + 2 * (lower >> dot & 1))]
    };
    bitmap.as_chunks().0.iter().map(|&rows| (0..8).map(|dot| block(rows, dot)).collect()).collect()
}
