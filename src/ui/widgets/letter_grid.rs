//! Draws a word search's grid, with its rulers of row and column numbers, and the strokes that mark its words.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
    text::Line,
    widgets::{Block, StatefulWidget, Widget},
};

use super::{
    Pitch, Thumb, panel,
    strokes::{Lattice, Stroke},
};
use crate::{
    app::{Point, parts::GridView},
    games::search::SearchGame,
    puzzle::{Cell, Place, Puzzle},
    ui::{
        layout::{cells_of, centred},
        theme::Theme,
    },
};

impl Pitch {
    /// Returns the widest spacing at which the grid fits in `room`. Letters are always at least one space apart.
    pub(crate) fn for_room(puzzle: &Puzzle, room: (u16, u16)) -> Self {
        let letter = cells_of(puzzle.cell_width());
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
        let digits = cells_of(puzzle.height().to_string().len());
        (digits + 2 + self.wing(), 2 + self.wing(), self.down)
    }

    fn span(self, columns: usize, rows: usize) -> (u16, u16) {
        (
            (cells_of(columns) * self.across + self.letter).saturating_sub(self.across),
            (cells_of(rows) * self.down + 1).saturating_sub(self.down),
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
    pub(crate) bare_in: Option<Block<'a>>,
    pub(crate) theme: &'a Theme,
}

impl<'a> LetterGrid<'a> {
    pub(crate) fn new(game: &'a SearchGame, pitch: Pitch, theme: &'a Theme) -> Self {
        Self { game, pitch, cursor: None, lit: &[], picked: None, shows_key: false, message: &[], bare_in: None, theme }
    }

    fn lattice(&self, area: Rect, view: &mut GridView) -> Lattice {
        let (puzzle, pitch) = (&self.game.puzzle, self.pitch);
        let (left, right, above) = if self.bare_in.is_some() { (2, 2, 1) } else { pitch.margins(puzzle) };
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
        let clickable = Rect::new(area.x - pitch.wing(), area.y, width + pitch.across, height + pitch.down).into();
        view.pitch = Point { x: pitch.across, y: pitch.down };
        Lattice {
            pitch,
            area,
            rows: view.rows.fit(clickable, rows, puzzle.height()),
            columns: view.columns.fit(clickable, columns, puzzle.width()),
        }
    }

    /// Returns the strokes in drawing order, so the last is on top.
    fn strokes(&self, colours: &[usize]) -> Vec<Stroke> {
        let (game, theme) = (self.game, self.theme);
        let is_key = self.shows_key || self.bare_in.is_some();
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

    fn draw_letters(&self, lattice: &Lattice, buffer: &mut Buffer) {
        let puzzle = &self.game.puzzle;
        let is_solved = self.shows_key || self.game.is_over();
        let mut is_filler = vec![is_solved; puzzle.codes().len()];
        let words = puzzle.places.iter().filter(|_| is_solved).flat_map(|place| place.cells());
        for cell in words.chain(self.cursor).chain(self.message.iter().copied()) {
            is_filler[puzzle.index(cell)] = false;
        }
        for cell in lattice.rows.clone().flat_map(|row| lattice.columns.clone().map(move |column| Cell { row, column }))
        {
            if let (Some(position), Some(letter)) = (lattice.position(cell), puzzle.at(cell)) {
                let (symbol, style) =
                    if is_filler[puzzle.index(cell)] { ("·", self.theme.faint) } else { (letter, Style::new()) };
                buffer[position].set_symbol(symbol).set_style(style);
            }
        }
    }

    /// Draws the row and column numbers. Two-digit numbers would run together over letters that are one space apart, so
    /// there the top border takes the even ones, and the bottom border the odd ones.
    fn draw_rulers(&self, area: Rect, lattice: &Lattice, buffer: &mut Buffer) {
        let style =
            |is_cursors: bool| if is_cursors { self.theme.accent.not_dim().underlined() } else { self.theme.faint };
        let first = Cell { row: lattice.rows.start, column: lattice.columns.start };
        for row in lattice.rows.clone() {
            let (Some(position), number) = (lattice.position(Cell { row, ..first }), (row + 1).to_string()) else {
                continue;
            };
            let x = position.x - 1 - self.pitch.wing() - cells_of(number.len());
            buffer.set_string(x, position.y, number, style(self.cursor.is_some_and(|cursor| cursor.row == row)));
        }
        for column in lattice.columns.clone() {
            let (Some(position), number) = (lattice.position(Cell { column, ..first }), column + 1) else { continue };
            let (above, below) = (position.y - 1, lattice.area.bottom());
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
                buffer.set_style(Rect::new(position.x, y, cells_of(number.to_string().len()), 1), style);
            }
        }
    }
}

impl StatefulWidget for LetterGrid<'_> {
    type State = GridView;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut GridView) {
        let (theme, lattice) = (self.theme, self.lattice(area, view));
        let mut block = self.bare_in.clone().unwrap_or_else(|| panel("", theme));
        if lattice.columns.start > 0 {
            block = block.title(Line::styled("‹", theme.accent));
        }
        block.render(area, buffer);
        if lattice.columns.end < self.game.puzzle.width() {
            Line::styled("›", theme.accent).right_aligned().render(Rect { height: area.height.min(1), ..area }, buffer);
        }
        Thumb::down(&view.rows, theme).render(area, buffer);
        if self.bare_in.is_none() {
            self.draw_rulers(area, &lattice, buffer);
        }
        self.draw_letters(&lattice, buffer);
        for stroke in self.strokes(&view.colours) {
            stroke.draw(&lattice, buffer);
        }
        for &cell in self.message {
            lattice.paint(cell, theme.accent.reversed(), buffer);
        }
        if let Some(cursor) = self.cursor {
            // With no colour a band is reversed, as the cursor is, so the cursor needs something more there.
            let is_on_band =
                lattice.position(cursor).is_some_and(|at| buffer[at].modifier.contains(Modifier::REVERSED));
            let style = if is_on_band { theme.highlight().underlined() } else { theme.highlight() };
            lattice.paint(cursor, style.bg(theme.base.bg.unwrap_or(Color::Reset)), buffer);
        }
    }
}
