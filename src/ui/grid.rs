//! The word search's grid.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, cells_of, centred};
use crate::{
    app::{Pane, SearchPlay, Target},
    search::{Cell, Place, Puzzle},
};

/// The columns and rows from one letter to the next.
#[derive(Clone, Copy)]
pub(super) struct Pitch {
    across: u16,
    down: u16,
    letter: u16,
}

impl Pitch {
    /// Letters stand one space apart, or twice as far if the whole grid then still fits in `room`.
    pub(super) fn for_room(puzzle: &Puzzle, room: (u16, u16)) -> Self {
        let letter = cells_of(puzzle.cell_width());
        let roomy = Self { across: letter + 3, down: 2, letter };
        let (width, height) = roomy.panel_size(puzzle);
        if width <= room.0 && height <= room.1 { roomy } else { Self { across: letter + 1, down: 1, letter } }
    }

    /// With its border, and a margin at each side.
    pub(super) fn panel_size(self, puzzle: &Puzzle) -> (u16, u16) {
        let (width, height) = self.span(puzzle.width(), puzzle.height());
        (width + 4, height + 2 * self.down)
    }

    fn span(self, columns: usize, rows: usize) -> (u16, u16) {
        (
            (cells_of(columns) * self.across + self.letter).saturating_sub(self.across),
            (cells_of(rows) * self.down + 1).saturating_sub(self.down),
        )
    }
}

/// What a cell is part of. A later kind is drawn over an earlier one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Filler,
    Revealed(usize),
    Found(usize),
    Selected,
}

pub(super) fn draw(canvas: &mut Canvas, panel: Rect, pitch: Pitch, play: &SearchPlay, shows_key: bool) {
    let (theme, game, puzzle) = (canvas.theme, &play.game, &*play.game.puzzle);
    let inside = canvas.panel(panel, if shows_key { "Answer key" } else { "" });
    let columns_with_room = (inside.width + pitch.across).saturating_sub(pitch.letter + 2) / pitch.across;
    let columns = canvas.scrolled(Pane::Columns, panel, columns_with_room, puzzle.width());
    let rows = canvas.scrolled(Pane::Rows, panel, inside.height.div_ceil(pitch.down), puzzle.height());
    let (width, height) = pitch.span(columns.len(), rows.len());
    let area = centred(inside, width, height);

    // For each cell, its look, and whether that runs on through the gap to its right.
    let mut looks = vec![(Look::Filler, None); puzzle.codes().len()];
    let mut paint = |place: Place, look: Look| {
        let last_column = place.start.column.max(place.end().column);
        for cell in place.cells() {
            let (own, gap) = &mut looks[puzzle.index(cell)];
            *own = look;
            if place.start.row == place.end().row && cell.column < last_column {
                *gap = Some(look);
            }
        }
    };
    if shows_key {
        puzzle.places.iter().enumerate().for_each(|(word, &place)| paint(place, Look::Revealed(word)));
    }
    game.found().iter().for_each(|&word| paint(puzzle.places[word], Look::Found(word)));
    if let Some(selected) = play.selection().or_else(|| play.anchor?.line_to(play.anchor?)) {
        paint(selected, Look::Selected);
    }
    let style_of = |look| match look {
        Look::Filler if shows_key || game.is_over() => theme.faint,
        Look::Filler => Style::new(),
        Look::Revealed(word) => theme.revealed(word),
        Look::Found(word) => theme.found(word),
        Look::Selected => theme.selection,
    };

    // In a roomy grid, a highlight takes in a column on each side of its letter.
    let wing = (pitch.across - pitch.letter - 1) / 2;
    for (y, row) in (area.y..).step_by(pitch.down.into()).zip(rows) {
        for (x, column) in (area.x..).step_by(pitch.across.into()).zip(columns.clone()) {
            let cell = Cell { row, column };
            let (look, gap) = looks[puzzle.index(cell)];
            let is_cursor = cell == play.cursor && !game.is_over();
            let style = match puzzle.at(cell) {
                _ if is_cursor => theme.cursor,
                Some(_) => style_of(look),
                None => Style::new(),
            };
            let symbol = puzzle
                .at(cell)
                .map_or(" ", |letter| if shows_key && look == Look::Filler && !is_cursor { "·" } else { letter });
            canvas.buffer.set_style(Rect::new(x.saturating_sub(wing), y, pitch.letter + 2 * wing, 1), style);
            if let Some(look) = gap.filter(|_| column + 1 < columns.end) {
                canvas.buffer.set_style(Rect::new(x + pitch.letter + wing, y, 1, 1), style_of(look));
            }
            if let Some(place) = canvas.buffer.cell_mut((x, y)) {
                place.set_symbol(symbol);
            }
            canvas.target(
                Rect::new(x.saturating_sub(wing), y, pitch.across, pitch.down).intersection(inside),
                Target::Cell(cell),
            );
        }
    }
}
