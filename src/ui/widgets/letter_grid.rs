//! The word search's grid.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    widgets::{StatefulWidget, Widget},
};

use super::{Thumb, panel};
use crate::{
    app::{Point, parts::GridView},
    search::{Cell, Place, Puzzle, SearchGame},
    ui::{
        layout::{cells_of, centred},
        theme::Theme,
    },
};

/// The columns and rows from one letter to the next.
#[derive(Clone, Copy)]
pub(crate) struct Pitch {
    across: u16,
    down: u16,
    letter: u16,
}

impl Pitch {
    /// Letters stand one space apart, or twice as far if the whole grid then still fits in `room`.
    pub(crate) fn for_room(puzzle: &Puzzle, room: (u16, u16)) -> Self {
        let letter = cells_of(puzzle.cell_width());
        let roomy = Self { across: letter + 3, down: 2, letter };
        let (width, height) = roomy.panel_size(puzzle);
        if width <= room.0 && height <= room.1 { roomy } else { Self { across: letter + 1, down: 1, letter } }
    }

    /// With its border, and a margin at each side.
    pub(crate) fn panel_size(self, puzzle: &Puzzle) -> (u16, u16) {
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

pub(crate) struct LetterGrid<'a> {
    pub(crate) game: &'a SearchGame,
    pub(crate) pitch: Pitch,
    pub(crate) cursor: Option<Cell>,
    pub(crate) selection: Option<Place>,
    pub(crate) shows_key: bool,
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for LetterGrid<'_> {
    type State = GridView;

    fn render(self, outer: Rect, buffer: &mut Buffer, view: &mut GridView) {
        let Self { game, pitch, cursor, selection, shows_key, theme } = self;
        let (puzzle, inside) = (&*game.puzzle, outer.inner(Margin::new(1, 1)));
        let columns =
            puzzle.width().min(((inside.width + pitch.across).saturating_sub(pitch.letter + 2) / pitch.across).into());
        let rows = puzzle.height().min(inside.height.div_ceil(pitch.down).into());
        let (width, height) = pitch.span(columns, rows);
        let area = centred(inside, width, height);
        // In a roomy grid, a highlight takes in a column on each side of its letter.
        let wing = (pitch.across - pitch.letter - 1) / 2;
        let cells = Rect::new(area.x.saturating_sub(wing), area.y, width + pitch.across, height + pitch.down).into();
        let (columns, rows) =
            (view.columns.fit(cells, columns, puzzle.width()), view.rows.fit(cells, rows, puzzle.height()));
        view.pitch = Point { x: pitch.across, y: pitch.down };
        panel(if shows_key { "Answer key" } else { "" }, theme).render(outer, buffer);
        Thumb::down(&view.rows, theme).render(outer, buffer);
        Thumb::across(&view.columns, theme).render(outer, buffer);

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
        if let Some(selected) = selection {
            paint(selected, Look::Selected);
        }
        let style_of = |look| match look {
            Look::Filler if shows_key || game.is_over() => theme.faint,
            Look::Filler => Style::new(),
            Look::Revealed(word) => theme.revealed(word),
            Look::Found(word) => theme.found(word),
            Look::Selected => theme.selection,
        };

        for (y, row) in (area.y..).step_by(pitch.down.into()).zip(rows) {
            for (x, column) in (area.x..).step_by(pitch.across.into()).zip(columns.clone()) {
                let cell = Cell { row, column };
                let (look, gap) = looks[puzzle.index(cell)];
                let is_cursor = Some(cell) == cursor;
                let style = match puzzle.at(cell) {
                    _ if is_cursor => theme.cursor,
                    Some(_) => style_of(look),
                    None => Style::new(),
                };
                let symbol = puzzle
                    .at(cell)
                    .map_or(" ", |letter| if shows_key && look == Look::Filler && !is_cursor { "·" } else { letter });
                buffer.set_style(Rect::new(x.saturating_sub(wing), y, pitch.letter + 2 * wing, 1), style);
                if let Some(look) = gap.filter(|_| column + 1 < columns.end) {
                    buffer.set_style(Rect::new(x + pitch.letter + wing, y, 1, 1), style_of(look));
                }
                if let Some(place) = buffer.cell_mut((x, y)) {
                    place.set_symbol(symbol);
                }
            }
        }
    }
}
