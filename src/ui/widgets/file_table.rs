//! Draws one sheet of a file for the file screen, with each row and column labelled by its role.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Span,
    widgets::{StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::screens::file::FileScreen,
    lists::{CellAddress, Fate, Role, Why},
    text::one_line,
    ui::{
        layout::to_u16,
        text::{clipped, fitted},
        theme::Theme,
    },
};

/// The width of the left margin, which holds the longest name of a role and a space.
const MARGIN: u16 = 9;
/// Columns are narrowed to fit, but to no less than this.
const NARROWEST: u16 = 14;
/// How many rows are measured for the width of a column.
const MEASURED: usize = 200;

pub(crate) struct FileTable<'a> {
    pub(crate) theme: &'a Theme,
}

/// A column that is in view.
struct Shown {
    number: usize,
    x: u16,
    width: u16,
}

impl StatefulWidget for FileTable<'_> {
    type State = FileScreen;

    fn render(self, area: Rect, buffer: &mut Buffer, screen: &mut FileScreen) {
        let margin = MARGIN.min(area.width);
        let mut body = Rect { x: area.x + margin, width: area.width - margin, ..area };
        let columns = columns_in_view(screen, body);
        let at = |column: &Shown, y: u16| Rect::new(column.x, y, column.width, 1).intersection(area);
        if screen.reading().columns.len() > 1 && body.height > 1 {
            for column in &columns {
                let name = name_of(screen.reading().columns[&column.number].role, true);
                Span::styled(name, self.theme.faint).render(at(column, body.y), buffer);
            }
            self.show_what_is_out_of_view(screen, &columns, area, buffer);
            (body.y, body.height) = (body.y + 1, body.height - 1);
        }

        let shown = screen.rows.fit(area.into(), body.height.into(), screen.sheet().rows.len());
        let mut cells = Vec::new();
        for (index, line) in shown.zip(body.rows()) {
            let (row, reading) = (&screen.sheet().rows[index], screen.reading());
            // A sheet's only heading turns out to be its title.
            let first = CellAddress { row: index, column: row.cells[0].column, ..screen.place() };
            let role = match reading.rows[index] {
                _ if let Some(why) = reading.left_out => Role::LeftOut(why),
                Role::Heading if screen.outline.fates.get(&first) == Some(&Fate::Title) => Role::Title,
                role => role,
            };
            let style = if index == screen.place().row { self.theme.strong } else { self.theme.faint };
            Span::styled(name_of(role, false), style).render(Rect { x: area.x, width: margin, ..line }, buffer);
            let places = if row.is_line {
                vec![(row.cells[0].column, line)]
            } else {
                columns.iter().map(|column| (column.number, at(column, line.y))).collect()
            };
            for (column, room) in places {
                let place = CellAddress { row: index, column, ..screen.place() };
                // A title in a first cell runs on over the empty ones beside it, as in a spreadsheet.
                let runs_on = row.cells.last().is_some_and(|last| last.column == column);
                let width = if runs_on { line.right().saturating_sub(room.x) } else { room.width };
                let text = clipped(&one_line(row.cell(column)), width);
                Span::styled(&text, self.style_of(place, screen)).render(Rect { width, ..room }, buffer);
                if place == screen.place() {
                    let width = to_u16(text.width()).max(if row.is_line { 0 } else { room.width });
                    buffer.set_style(Rect { width, ..room }, self.theme.highlight());
                }
                cells.push((room.into(), place));
            }
        }
        screen.cells.0 = cells;
    }
}

impl FileTable<'_> {
    fn style_of(&self, place: CellAddress, screen: &FileScreen) -> Style {
        match screen.outline.fates.get(&place) {
            _ if screen.doubt_at(place).is_some() => self.theme.bad,
            Some(Fate::Words) | None => self.theme.base,
            Some(Fate::Clue) => self.theme.base.italic(),
            Some(Fate::Heading | Fate::Title) => self.theme.accent,
            Some(Fate::LeftOut(_)) => self.theme.faint.crossed_out(),
        }
    }

    fn show_what_is_out_of_view(&self, screen: &FileScreen, shown: &[Shown], area: Rect, buffer: &mut Buffer) {
        let top = Rect { height: 1, ..area };
        if screen.first_column > 0 {
            Span::styled(fitted("‹ more", MARGIN), self.theme.accent).render(top, buffer);
        }
        if screen.first_column + shown.len() < screen.reading().columns.len() {
            Span::styled(" ›", self.theme.accent)
                .into_right_aligned_line()
                .render(Rect { x: top.right().saturating_sub(2), width: 2, ..top }.intersection(top), buffer);
        }
    }
}

/// Scrolls sideways to the cursor, and places as many columns as there is room for.
fn columns_in_view(screen: &mut FileScreen, body: Rect) -> Vec<Shown> {
    let numbers: Vec<_> = screen.reading().columns.keys().copied().collect();
    let widest = (body.width / to_u16(numbers.len()).max(1)).saturating_sub(1).max(NARROWEST).min(body.width);
    let width_of = |number: usize| {
        let rows = screen.sheet().rows.iter().filter(|row| !row.is_line).take(MEASURED);
        let longest =
            rows.filter(|row| row.cells.len() > 1 || numbers.len() == 1).map(|row| row.cell(number).width()).max();
        // A column that is left out gives its room to those that are used.
        let is_used = !matches!(screen.reading().columns[&number].role, Role::LeftOut(_));
        if is_used { to_u16(longest.unwrap_or(0) + 1).max(MARGIN).min(widest) } else { MARGIN.min(widest) }
    };
    let cursor = numbers.binary_search(&screen.cursor.column).unwrap_or(0);
    let (mut first, mut needed) = (cursor, numbers.get(cursor).map_or(0, |&number| width_of(number)));
    while first > screen.first_column && needed + 1 + width_of(numbers[first - 1]) <= body.width {
        first -= 1;
        needed += 1 + width_of(numbers[first]);
    }
    let (mut shown, mut x) = (Vec::new(), body.x);
    for &number in numbers.iter().skip(first) {
        let width = width_of(number).min(body.right().saturating_sub(x));
        if width < MARGIN && !shown.is_empty() {
            break;
        }
        shown.push(Shown { number, x, width });
        x += width + 1;
    }
    screen.first_column = first;
    shown
}

fn name_of(role: Role, is_column: bool) -> &'static str {
    match role {
        Role::Words | Role::HeadedWords => "words",
        Role::Clues => "clues",
        Role::Heading if !is_column => "heading",
        Role::Heading | Role::ColumnHeadings => "headings",
        Role::Title => "title",
        Role::LeftOut(Why::Header) => "names",
        Role::LeftOut(Why::Hidden) => "hidden",
        Role::LeftOut(_) => "left out",
    }
}
