//! The layout of a worksheet and of its key.

use super::{
    FontError,
    flow::Columns,
    fonts::Fonts,
    grid,
    page::{Anchor, BLACK, Face, Page, Pen},
    style::{Side, Style},
};
use crate::{
    config::{Paper, PrintSettings},
    search::Puzzle,
    text::wording::counted,
};

const MARGIN: f32 = 42.0;
const GAP: f32 = 14.0;
/// A list shrinks through these sizes. The last is the smallest that a child can be asked to read.
const LIST_SIZES: [f32; 8] = [18.0, 16.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.0];
/// For each point that a list is below this size, the grid gives up a little more room to it.
const USUAL_LIST_SIZE: f32 = 14.0;
/// To keep its list on one page, a grid gives up no more than down to cells of this side.
const SMALLEST_CELL: f32 = 17.0;
const LARGEST_CELL: f32 = 64.0;

const LABEL: Pen = Pen { face: Face::Label, size: 11.0, shade: BLACK };
const SMALL_PRINT: Pen = Pen { face: Face::Label, size: 7.5, shade: 100 };

pub(crate) struct Design<'a> {
    pub(crate) paper: Paper,
    pub(crate) style: Style,
    pub(crate) fonts: Fonts<'a>,
}

impl<'a> Design<'a> {
    /// `font` is the contents of the font file that the settings name.
    pub(crate) fn new(settings: &PrintSettings, clues: bool, font: Option<&'a [u8]>) -> Result<Self, FontError> {
        Ok(Self { paper: settings.paper, style: Style::new(settings, clues), fonts: Fonts::new(font)? })
    }

    /// One page, or more if the list is long. `number` matches a key to its sheet.
    pub(crate) fn pages(&self, puzzle: &Puzzle, number: usize, side: Side) -> Vec<Page> {
        let (mut page, labels) = (self.blank_page(), puzzle.language().labels());
        let (width, bottom) = (page.width - 2.0 * MARGIN, page.height - MARGIN);
        let mut y = self.heading(&mut page, puzzle, 24.0);
        y = match side {
            Side::Sheet => self.name_and_date(&mut page, puzzle, y),
            Side::Key => {
                centred(
                    &mut page,
                    &format!("{} · {} {number}", labels.key, puzzle.language().lower(&labels.puzzle)),
                    LABEL,
                    y,
                ) + GAP
            }
        };

        let instructions = self.instructions(puzzle, side, width);
        let has_message_line = puzzle.message.is_some() && side == Side::Sheet;
        let between = GAP * if has_message_line { 3.6 } else { 1.6 }
            + instructions.iter().map(|(_, pen)| pen.size * 1.4).sum::<f32>();
        let span = |cells: usize| cells as f32 + 2.0 * grid::PADDING;
        let cell_for = |list: f32| {
            (width / span(puzzle.width())).min((bottom - y - between - list) / span(puzzle.height())).min(LARGEST_CELL)
        };
        let (mut list, cell) = self.share_page(puzzle, side, width, cell_for);

        let origin = ((page.width - cell * puzzle.width() as f32) / 2.0, y + cell * grid::PADDING);
        grid::draw(&mut page, puzzle, side, origin, cell, self.style, &self.fonts);
        y += cell * span(puzzle.height()) + GAP * 0.8;
        for (line, pen) in &instructions {
            y = centred(&mut page, line, *pen, y);
        }
        if has_message_line {
            y += GAP * 2.0;
            page.rule(MARGIN, MARGIN + width, y - GAP * 0.4);
        }
        y += GAP * 0.8;

        let name = if side == Side::Key { "Key to puzzle" } else { "Puzzle" };
        let mut pages = Vec::new();
        loop {
            list.draw(&mut page, (MARGIN, y), width, bottom - y + 0.1);
            centred(&mut page, &format!("{name} {number} · seed {}", puzzle.seed), SMALL_PRINT, bottom + 6.0);
            pages.push(page);
            if list.is_done() {
                return pages;
            }
            page = self.blank_page();
            y = self.heading(&mut page, puzzle, 14.0);
            y = centred(&mut page, &labels.continued, SMALL_PRINT, y) + GAP;
        }
    }

    /// The largest list that costs the grid little; else the smallest; else one that runs on to another page.
    fn share_page(&self, puzzle: &Puzzle, side: Side, width: f32, cell_for: impl Fn(f32) -> f32) -> (Columns, f32) {
        let style = Style { clues: self.style.clues && side == Side::Sheet, ..self.style };
        let secrets = puzzle.secrets().filter(|_| side == Side::Key);
        let texts: Vec<String> = puzzle.listed().chain(secrets).map(|entry| style.label(entry)).collect();
        let columns = |size| Columns::new(&texts, self.style.clues, size, width, &self.fonts);
        let largest = cell_for(0.0);
        for (steps, size) in LIST_SIZES.into_iter().enumerate() {
            let list = columns(size);
            let cell = cell_for(list.height());
            let least = match steps + 1 == LIST_SIZES.len() {
                true => SMALLEST_CELL.min(largest * 0.85),
                false => largest * (1.0 - 0.04 * (USUAL_LIST_SIZE - size).max(0.0)),
            };
            if cell >= least {
                return (list, cell);
            }
        }
        (columns(10.0), largest)
    }

    fn blank_page(&self) -> Page {
        let (width, height) = match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Page { width, height, marks: Vec::new() }
    }

    /// Sets the title, shrunk or wrapped to fit, and returns the height below it.
    fn heading(&self, page: &mut Page, puzzle: &Puzzle, largest: f32) -> f32 {
        let width = page.width - 2.0 * MARGIN;
        let title = puzzle.title.as_deref().unwrap_or(&puzzle.language().labels().title);
        let pen = Pen { face: Face::Title, size: largest, shade: BLACK };
        let pen = Pen { size: (largest * width / self.fonts.width(title, pen)).clamp(14.0, largest), ..pen };
        self.fonts.wrap(title, pen, width).iter().fold(MARGIN - 4.0, |y, line| centred(page, line, pen, y))
    }

    fn name_and_date(&self, page: &mut Page, puzzle: &Puzzle, top: f32) -> f32 {
        let labels = puzzle.language().labels();
        let (y, date) = (top + 24.0, page.width * 0.66);
        for (label, from, to) in [(&labels.name, MARGIN, date - GAP * 1.5), (&labels.date, date, page.width - MARGIN)] {
            page.text(label, (from, y), Anchor::Start, LABEL);
            page.rule(from + self.fonts.width(label, LABEL) + 6.0, to, y + 1.5);
        }
        y + GAP * 1.3
    }

    /// The lines between the grid and the list.
    fn instructions(&self, puzzle: &Puzzle, side: Side, width: f32) -> Vec<(String, Pen)> {
        let pen = Pen { size: 10.0, shade: 60, ..LABEL };
        let arrows = Vec::from_iter(puzzle.directions().map(|direction| direction.arrow().to_string())).join("  ");
        let task = if self.style.clues { "Solve the clues and find" } else { "Find" };
        let mut paragraphs = Vec::new();
        if side == Side::Sheet {
            let words = match (puzzle.listed().count(), puzzle.secrets().count()) {
                (listed, 0) => counted(listed, "word"),
                (0, secrets) => counted(secrets, "secret word"),
                (listed, secrets) => format!("{}, and {}", counted(listed, "word"), counted(secrets, "secret word")),
            };
            let (listed, secrets) = (puzzle.listed().count(), puzzle.secrets().count());
            let line =
                puzzle.language().own_labels().map_or(format!("{task} {words}.  Directions:  {arrows}"), |own| {
                    let secrets = if secrets > 0 { format!("{}: {secrets}   ", own.secret) } else { String::new() };
                    format!("{}: {listed}   {secrets}{}:  {arrows}", own.find, own.directions)
                });
            paragraphs.push((line, pen));
        }
        match (&puzzle.message, side) {
            (Some(_), Side::Sheet) => {
                let letters = puzzle.message_length();
                paragraphs.push((
                    format!("Then read the first {letters} letters left over, row by row, for a hidden message:"),
                    pen,
                ));
            }
            (Some(message), Side::Key) => paragraphs.extend([
                (format!("{}:", puzzle.language().labels().message), pen),
                (message.to_string(), Pen { face: Face::Body, ..LABEL }),
            ]),
            (None, _) => {}
        }
        let lines =
            |(text, pen): (String, Pen)| self.fonts.wrap(&text, pen, width).into_iter().map(move |line| (line, pen));
        paragraphs.into_iter().flat_map(lines).collect()
    }
}

/// Sets one line whose top is at `y`, and returns the top of the next.
fn centred(page: &mut Page, text: &str, pen: Pen, y: f32) -> f32 {
    page.text(text, (page.width / 2.0, y + pen.size), Anchor::Middle, pen);
    y + pen.size * 1.4
}
