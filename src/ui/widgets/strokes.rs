//! Draws a word in the grid as one connected stroke.
//!
//! Where rows touch, a stroke is a band of colour, and half blocks in the gaps join the letters of a diagonal. Where
//! there is more room, lines run between the letters instead.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};

use crate::{
    puzzle::{Cell, Direction, Place},
    ui::layout::to_u16,
};

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) place: Place,
    /// The style of its letters.
    pub(super) letters: Style,
    /// The colour of what is drawn between the letters, if anything is. `Color::Reset` is the colour of plain text.
    pub(super) joint: Option<Color>,
}

/// Maps the grid cells that are in view to positions in the window.
pub(super) struct CellLayout {
    pub(super) pitch: Pitch,
    /// The area from the first letter in view to the last.
    pub(super) area: Rect,
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

/// The columns and rows from one letter to the next, and the width of a letter.
#[derive(Clone, Copy)]
pub(crate) struct Pitch {
    pub(super) across: u16,
    pub(super) down: u16,
    pub(super) letter: u16,
}

impl Pitch {
    pub(super) fn is_roomy(self) -> bool {
        self.down > 1
    }

    /// How many columns on each side of a letter belong to its cell.
    pub(super) fn side_columns(self) -> u16 {
        (self.across - self.letter) / 2
    }
}

impl CellLayout {
    pub(super) fn position(&self, cell: Cell) -> Option<Position> {
        (self.rows.contains(&cell.row) && self.columns.contains(&cell.column)).then(|| {
            let x = self.area.x + to_u16(cell.column - self.columns.start) * self.pitch.across;
            Position::new(x, self.area.y + to_u16(cell.row - self.rows.start) * self.pitch.down)
        })
    }

    /// Replaces a cell's style. In a roomy grid, a reversed style also covers a column on each side of the letter.
    pub(super) fn paint(&self, cell: Cell, style: Style, buffer: &mut Buffer) {
        let side_columns = u16::from(self.pitch.is_roomy() && style.add_modifier.contains(Modifier::REVERSED));
        if let Some(Position { x, y }) = self.position(cell) {
            let area = Rect::new(x - side_columns, y, self.pitch.letter + 2 * side_columns, 1);
            buffer.set_style(area, Style::new().remove_modifier(Modifier::all()).patch(style));
        }
    }
}

impl Stroke {
    /// A stroke whose letters are joined by their own background. A style that has none must be a reversed one.
    pub(super) fn filled(place: Place, letters: Style) -> Self {
        Self { place, letters, joint: letters.bg.or(Some(Color::Reset)) }
    }

    pub(super) fn draw(self, cell_layout: &CellLayout, buffer: &mut Buffer) {
        // Always draw downwards or to the right, which halves the cases.
        let place = if self.place.start <= self.place.end() { self.place } else { self.place.reversed() };
        let (pitch, direction) = (cell_layout.pitch, place.direction);
        for (one, next) in place.cells().zip(place.cells().skip(1)) {
            let (Some(one), Some(next), Some(colour)) =
                (cell_layout.position(one), cell_layout.position(next), self.joint)
            else {
                continue;
            };
            let gap = Position::new(one.x.min(next.x) + pitch.letter, one.y);
            if pitch.is_roomy() {
                join_with_line(direction, gap, pitch, colour, buffer);
            } else {
                for x in gap.x..gap.x + pitch.across - pitch.letter {
                    join_with_band(direction, Position { x, ..gap }, colour, buffer);
                }
            }
        }
        for cell in place.cells() {
            cell_layout.paint(cell, self.letters, buffer);
        }
    }
}

/// `gap` is just right of the left letter, on the row of the upper one.
fn join_with_line(direction: Direction, gap: Position, pitch: Pitch, colour: Color, buffer: &mut Buffer) {
    let (x, y, line) = match direction {
        Direction::E => (gap.x, gap.y, "───"),
        Direction::S => (gap.x - pitch.letter, gap.y + 1, "│"),
        _ => (gap.x + 1, gap.y + 1, diagonal(direction, buffer[(gap.x + 1, gap.y + 1)].symbol())),
    };
    buffer.set_string(x, y, line, Style::new().fg(colour).bold());
}

/// Returns the character for a diagonal, which is a cross if the other diagonal is already there.
fn diagonal(direction: Direction, there: &str) -> &'static str {
    match (direction, there) {
        (Direction::SE, "╱" | "╳") | (Direction::SW, "╲" | "╳") => "╳",
        (Direction::SE, _) => "╲",
        _ => "╱",
    }
}

fn join_with_band(direction: Direction, gap: Position, colour: Color, buffer: &mut Buffer) {
    match direction {
        Direction::E if colour == Color::Reset => _ = buffer[gap].set_style(Style::new().reversed()),
        Direction::E => _ = buffer[gap].set_symbol(" ").set_bg(colour),
        Direction::S => {}
        _ => {
            for (y, half, other_half) in [(gap.y, "▄", "▀"), (gap.y + 1, "▀", "▄")] {
                let cell = &mut buffer[(gap.x, y)];
                // Another stroke may have the other half, which then shows as the background.
                if cell.symbol() == other_half {
                    cell.bg = cell.fg;
                }
                cell.set_symbol(half).set_fg(colour);
            }
        }
    }
}
