//! Draws a word search's grid, with its rulers of row and column numbers, and the strokes that mark its words.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
    text::Line,
    widgets::{Block, StatefulWidget, Widget},
};

use super::{
    PanelScrollbar, Pitch, panel,
    strokes::{CellLayout, Stroke},
};
use crate::{
    app::{Point, parts::GridView},
    games::search::SearchGame,
    puzzle::{Cell, Place, Puzzle},
    ui::{
        layout::{centred, to_u16},
        theme::Theme,
    },
};

impl Pitch {
    /// Returns the widest spacing at which the grid fits in `room`. Letters are always at least one space apart.
    pub(crate) fn for_room(puzzle: &Puzzle, room: (u16, u16)) -> Self {
        let letter = to_u16(puzzle.cell_width());
        let [roomy, wide, compact] =
            [(3, 2), (2, 1), (1, 1)].map(|(gap, down)| Self { across: letter + gap, down, letter });
        match (roomy.panel_size(puzzle), wide.panel_size(puzzle)) {
            ((width, height), _) if width <= room.0 && height <= room.1 => roomy,
            (_, (width, _)) if width <= room.0 => wide,
            _ => compact,
        }
    }

    /// Returns the width and height of the grid's panel, including the border and the rulers.
    pub(crate) fn panel_size(self, puzzle: &Puzzle) -> (u16, u16) {
        let (width, height) = self.span(puzzle.width(), puzzle.height());
        let (left, right, above) = self.margins(puzzle);
        (left + width + right, height + 2 * above)
    }

    /// Returns the space that the border and the rulers take: on the left, on the right, and both above and below.
    fn margins(self, puzzle: &Puzzle) -> (u16, u16, u16) {
        let digits = to_u16(puzzle.height().to_string().len());
        (digits + 2 + self.side_columns(), 2 + self.side_columns(), self.down)
    }

    fn span(self, columns: usize, rows: usize) -> (u16, u16) {
        (
            (to_u16(columns) * self.across + self.letter).saturating_sub(self.across),
            (to_u16(rows) * self.down + 1).saturating_sub(self.down),
        )
    }
}

pub(crate) struct LetterGrid<'a> {
    pub(crate) game: &'a SearchGame,
    pub(crate) pitch: Pitch,
    pub(crate) cursor: Option<Cell>,
    /// The lines that are being marked or typed.
    pub(crate) lit: &'a [Place],
    /// A word whose stroke stands out, if it is drawn at all.
    pub(crate) picked: Option<usize>,
    pub(crate) shows_key: bool,
    /// Cells of the filler that spell a message.
    pub(crate) message: &'a [Cell],
    /// For a preview: the panel to draw it in, with no rulers and with every word marked among the filler.
    pub(crate) preview_panel: Option<Block<'a>>,
    pub(crate) theme: &'a Theme,
}

impl<'a> LetterGrid<'a> {
    pub(crate) fn new(game: &'a SearchGame, pitch: Pitch, theme: &'a Theme) -> Self {
        Self {
            game,
            pitch,
            cursor: None,
            lit: &[],
            picked: None,
            shows_key: false,
            message: &[],
            preview_panel: None,
            theme,
        }
    }

    fn cell_layout(&self, area: Rect, view: &mut GridView) -> CellLayout {
        let (puzzle, pitch) = (&self.game.puzzle, self.pitch);
        let (left, right, above) = if self.preview_panel.is_some() { (2, 2, 1) } else { pitch.margins(puzzle) };
        let room = Rect::new(
            area.x + left,
            area.y + above,
            area.width.saturating_sub(left + right),
            area.height.saturating_sub(2 * above),
        );
        let columns = puzzle.width().min(((room.width + pitch.across - pitch.letter) / pitch.across).into());
        let rows = puzzle.height().min(room.height.div_ceil(pitch.down).into());
        let (width, height) = pitch.span(columns, rows);
        let area = centred(room, width, height);
        let clickable =
            Rect::new(area.x - pitch.side_columns(), area.y, width + pitch.across, height + pitch.down).into();
        view.pitch = Point { x: pitch.across, y: pitch.down };
        CellLayout {
            pitch,
            area,
            rows: view.rows.fit(clickable, rows, puzzle.height()),
            columns: view.columns.fit(clickable, columns, puzzle.width()),
        }
    }

    /// Returns the strokes in drawing order, so the last is on top.
    fn strokes(&self, colours: &[usize]) -> Vec<Stroke> {
        let (game, theme) = (self.game, self.theme);
        let is_key = self.shows_key || self.preview_panel.is_some();
        let is_drawn = |&word: &usize| is_key || game.is_found(word);
        let newest = game.found().last().copied().filter(|_| !game.is_over() && !is_key);
        let picked = self.picked.filter(is_drawn);

        let mut strokes = Vec::new();
        for word in (0..game.word_count()).filter(is_drawn) {
            let mut stroke = self.quiet_stroke(word, colours[word], is_key);
            // Only the answer key needs to tell found words from the rest.
            if self.shows_key && game.is_found(word) {
                stroke.letters = stroke.letters.underlined();
            }
            strokes.push(stroke);
        }
        // A roomy grid has no bands, and its lines are easy to follow, so the newest word need not stand out there.
        let (word, style) =
            if self.pitch.is_roomy() { (picked, theme.selection) } else { (picked.or(newest), theme.bright) };
        strokes.extend(word.map(|word| Stroke::filled(game.puzzle.places[word], style)));
        strokes.extend(self.lit.iter().map(|&place| Stroke::filled(place, theme.selection)));
        strokes
    }

    /// Returns a word's usual stroke, which must not drown out the letters around it.
    fn quiet_stroke(&self, word: usize, colour: usize, is_key: bool) -> Stroke {
        let (theme, place) = (self.theme, self.game.puzzle.places[word]);
        let unjoined = |letters| Stroke { place, letters, joint: None };
        if self.pitch.is_roomy() {
            let ink = theme.ink(colour);
            let letters = ink.map_or(theme.strong, |ink| theme.strong.fg(ink));
            return Stroke { place, letters, joint: ink.or(Some(Color::Reset)) };
        }
        match theme.tint(colour) {
            // Words fade, so that the hidden message stands out.
            _ if !self.message.is_empty() => unjoined(theme.faint),
            Some(tint) => Stroke::filled(place, tint),
            None if is_key => unjoined(theme.strong),
            None => unjoined(theme.faint),
        }
    }

    fn draw_letters(&self, cell_layout: &CellLayout, buffer: &mut Buffer) {
        let puzzle = &self.game.puzzle;
        let is_solved = self.shows_key || self.game.is_over();
        let mut is_filler = vec![is_solved; puzzle.codes().len()];
        let words = puzzle.places.iter().filter(|_| is_solved).flat_map(|place| place.cells());
        for cell in words.chain(self.cursor).chain(self.message.iter().copied()) {
            is_filler[puzzle.index(cell)] = false;
        }
        for cell in
            cell_layout.rows.clone().flat_map(|row| cell_layout.columns.clone().map(move |column| Cell { row, column }))
        {
            if let (Some(position), Some(letter)) = (cell_layout.position(cell), puzzle.at(cell)) {
                let (symbol, style) =
                    if is_filler[puzzle.index(cell)] { ("·", self.theme.faint) } else { (letter, Style::new()) };
                buffer[position].set_symbol(symbol).set_style(style);
            }
        }
    }

    /// Draws the row and column numbers. Two-digit numbers would run together over letters that are one space apart, so
    /// there the top border takes the even ones, and the bottom border the odd ones.
    fn draw_rulers(&self, area: Rect, cell_layout: &CellLayout, buffer: &mut Buffer) {
        let style =
            |is_cursors: bool| if is_cursors { self.theme.accent.not_dim().underlined() } else { self.theme.faint };
        let first = Cell { row: cell_layout.rows.start, column: cell_layout.columns.start };
        for row in cell_layout.rows.clone() {
            let (Some(position), number) = (cell_layout.position(Cell { row, ..first }), (row + 1).to_string()) else {
                continue;
            };
            let x = position.x - 1 - self.pitch.side_columns() - to_u16(number.len());
            buffer.set_string(x, position.y, number, style(self.cursor.is_some_and(|cursor| cursor.row == row)));
        }
        for column in cell_layout.columns.clone() {
            let (Some(position), number) = (cell_layout.position(Cell { column, ..first }), column + 1) else {
                continue;
            };
            let (above, below) = (position.y - 1, cell_layout.area.bottom());
            let rows = match number {
                _ if self.pitch.across > 2 => &[above][..],
                _ if number.is_multiple_of(2) => &[above],
                ..10 => &[above, below],
                _ => &[below],
            };
            let style = style(self.cursor.is_some_and(|cursor| cursor.column == column));
            for &y in rows {
                buffer.set_stringn(
                    position.x,
                    y,
                    format!("{number:<width$}", width = self.pitch.across.min(3).into()),
                    usize::from(area.right() - position.x),
                    Style::new(),
                );
                buffer.set_style(Rect::new(position.x, y, to_u16(number.to_string().len()), 1), style);
            }
        }
    }
}

impl StatefulWidget for LetterGrid<'_> {
    type State = GridView;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut GridView) {
        let (theme, cell_layout) = (self.theme, self.cell_layout(area, view));
        let mut block = self.preview_panel.clone().unwrap_or_else(|| panel("", theme));
        if cell_layout.columns.start > 0 {
            block = block.title(Line::styled("‹", theme.accent));
        }
        block.render(area, buffer);
        if cell_layout.columns.end < self.game.puzzle.width() {
            Line::styled("›", theme.accent).right_aligned().render(Rect { height: area.height.min(1), ..area }, buffer);
        }
        PanelScrollbar::down(&view.rows, theme).render(area, buffer);
        if self.preview_panel.is_none() {
            self.draw_rulers(area, &cell_layout, buffer);
        }
        self.draw_letters(&cell_layout, buffer);
        for stroke in self.strokes(&view.colours) {
            stroke.draw(&cell_layout, buffer);
        }
        for &cell in self.message {
            cell_layout.paint(cell, theme.accent.reversed(), buffer);
        }
        if let Some(cursor) = self.cursor {
            // With no colour a band is reversed, as the cursor is, so the cursor needs something more there.
            let is_on_band =
                cell_layout.position(cursor).is_some_and(|at| buffer[at].modifier.contains(Modifier::REVERSED));
            let style = if is_on_band { theme.highlight().underlined() } else { theme.highlight() };
            cell_layout.paint(cursor, style.bg(theme.base.bg.unwrap_or(Color::Reset)), buffer);
        }
    }
}
