//! Sets the text around a sheet's grid and word list: the title, the name and date, the instructions and the footer.

use super::{
    instructions,
    page::{Anchor, BLACK, Face, Page, Pen},
    sheet::{GAP, SheetLayout},
    style::Side,
};
use crate::words::Labels;

impl SheetLayout<'_> {
    pub(super) fn labels(&self) -> &'static Labels {
        self.puzzle.language().labels()
    }

    pub(super) fn title(&self) -> &str {
        self.puzzle.title.as_deref().unwrap_or(&self.labels().title)
    }

    pub(super) fn small_print(&self) -> Pen {
        self.design.pen(Face::Label, 7.5, 100)
    }

    /// Sets a small line above the title, with a book's puzzle number or a booklet's title. Returns its height.
    pub(super) fn series(&self, frame: &mut Page) -> f32 {
        let design = self.design;
        let line = match design.book.is_some() {
            true => (self.side == Side::Sheet).then(|| format!("{} {}", self.labels().puzzle, self.number)),
            false => design.title.clone().filter(|title| Some(title.as_str()) != self.puzzle.title.as_deref()),
        };
        line.map_or(0.0, |line| design.paragraph(frame, &line, design.pen(Face::Body, 10.0, 60), 0.0))
    }

    /// Sets the title, shrunk or wrapped to fit, and returns the y coordinate below it.
    pub(super) fn heading(&self, frame: &mut Page, largest: f32, top: f32) -> f32 {
        let title = self.title();
        let fitting = frame.width / self.design.fonts.width(title, Pen { face: Face::Title, size: 1.0, shade: BLACK });
        let size = (fitting * 0.999).clamp(largest.min(14.0), largest);
        self.design.paragraph(frame, title, self.design.pen(Face::Title, size, BLACK), top)
    }

    pub(super) fn name_and_date(&self, frame: &mut Page, top: f32) -> f32 {
        let (labels, pen) = (self.labels(), self.design.pen(Face::Label, 11.0, BLACK));
        let (mut line, date) = (Page::new((frame.width, 0.0)), frame.width * 0.686);
        for (label, from, to) in [(&labels.name, 0.0, date - GAP * 1.5), (&labels.date, date, frame.width)] {
            line.text(label, (from, 0.0), Anchor::Start, pen);
            line.rule(from + self.design.fonts.width(label, pen) + 6.0, to, 1.5);
        }
        frame.place(self.in_reading_order(line), (0.0, top + 24.0));
        top + 24.0 + GAP * 1.3
    }

    pub(super) fn key_caption(&self) -> String {
        let (labels, language) = (self.labels(), self.puzzle.language());
        // German keeps the capital of a noun.
        let noun = |label: &str| if language.has_capital_nouns() { label.to_owned() } else { language.lower(label) };
        let puzzle = format!("{} · {} {}", labels.key, noun(&labels.puzzle), self.number);
        self.puzzle_page.map_or(puzzle.clone(), |page| format!("{puzzle} · {} {page}", noun(&labels.page)))
    }

    /// Returns the footer for a frame of this size, and the y coordinate of its top.
    pub(super) fn footer(&self, (width, height): (f32, f32)) -> (String, f32) {
        let (number, seed) = (self.number, self.puzzle.seed);
        let (name, seed) = match (self.puzzle.language().own_labels(), self.side) {
            (None, Side::Sheet) => (format!("Puzzle {number}"), format!("seed {seed}")),
            (None, Side::Key) => (format!("Key to puzzle {number}"), format!("seed {seed}")),
            (Some(own), _) => (format!("{} {number}", own.puzzle), format!("#{seed}")),
        };
        // In large print a seed would be as large as the words to find.
        let name = if self.design.is_large_print() { name } else { format!("{name} · {seed}") };
        let parts = [(self.design.book.is_none()).then_some(name), self.level_mark()];
        let footer = parts.into_iter().flatten().collect::<Vec<_>>().join("  ");
        let text_height = self.design.paragraph(&mut Page::new((width, 0.0)), &footer, self.small_print(), 0.0);
        let top = if footer.is_empty() { height } else { height - text_height };
        (footer, top)
    }

    /// Shows the level as dots, from one for easy to four for expert, so that only the teacher can tell.
    fn level_mark(&self) -> Option<String> {
        self.design.level_of(self.number).map(|level| "•".repeat(level as usize + 1))
    }

    /// Sets the text between the grid and the list, as a partial page that is just tall enough for it.
    pub(super) fn instructions(&self, width: f32) -> Page {
        let (design, mut part) = (self.design, Page::new((width, 0.0)));
        let (pen, mut y) = (design.pen(Face::Label, 10.0, 60), GAP * 0.8);
        let message_label = format!("{}:", self.labels().message);
        if self.side == Side::Sheet {
            y = design.paragraph(&mut part, &instructions::words(self.puzzle), pen, y);
        }
        match (&self.puzzle.message, self.side) {
            (Some(_), Side::Sheet) => {
                y = design.paragraph(&mut part, &instructions::message(self.puzzle), pen, y) + GAP * 2.0;
                part.rule(0.0, width, y - GAP * 0.4);
            }
            (Some(message), Side::Key) => {
                y = design.paragraph(&mut part, &message_label, pen, y);
                y = design.paragraph(&mut part, message, design.pen(Face::Body, 11.0, BLACK), y);
            }
            (None, _) => {}
        }
        part.height = y + GAP * 0.8;
        part
    }
}
