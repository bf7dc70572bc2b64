//! A bound book: title page, contents, numbered pages, and margins that allow for the binding.

use std::iter;

use super::{
    Design,
    arrange::{Arrangement, Margins},
    page::{Anchor, BLACK, Face, Page, Pen},
    sheet::Sheet,
    style::Side,
};
use crate::{search::Puzzle, text::wording::counted, words::Language};

/// The least inner margin that print-on-demand services take, in inches, for up to so many pages.
const BINDING: [(usize, f32); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// Added to that, so that a pencil can reach the innermost letters.
const PENCIL_ROOM: f32 = 18.0;
const OUTER_MARGIN: f32 = 32.0;

pub(super) struct Book<'a> {
    design: &'a Design<'a>,
    puzzles: &'a [Puzzle],
    inner_margin: f32,
    /// The page that each puzzle starts on.
    starts: Vec<usize>,
}

impl<'a> Book<'a> {
    /// A wider margin can make more pages, and more pages a wider margin, so this measures until both hold.
    pub(super) fn new(design: &'a Design<'a>, puzzles: &'a [Puzzle]) -> Self {
        let mut book =
            Self { design, puzzles, inner_margin: inner_margin(puzzles.len() / 2), starts: vec![0; puzzles.len()] };
        loop {
            book.starts = book.find_starts();
            let needed = inner_margin(book.body().count());
            if needed <= book.inner_margin {
                return book;
            }
            book.inner_margin = needed;
        }
    }

    /// An even number of pages, since each leaf has two.
    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        let mut body = self.body().fuse();
        (1..).map_while(move |number: usize| {
            let page = body.next().or_else(|| number.is_multiple_of(2).then(|| self.blank()))?;
            Some(self.bound(page, number))
        })
    }

    /// Every page, laid out as a right-hand one and not yet numbered.
    fn body(&self) -> impl Iterator<Item = Page> {
        let sides = self.design.style.sides().iter().flat_map(move |&side| {
            self.arrangement(self.design.per_page(side))
                .pages((0..self.puzzles.len()).flat_map(move |index| self.frames(index, side)))
        });
        self.front_pages().chain(sides)
    }

    fn front_pages(&self) -> impl Iterator<Item = Page> {
        let size = self.arrangement(1).frame_size();
        self.arrangement(1).pages([self.title_page(size), Page::new(size)].into_iter().chain(self.contents(size)))
    }

    fn frames(&self, index: usize, side: Side) -> Vec<Page> {
        let sheet = Sheet {
            design: self.design,
            puzzle: &self.puzzles[index],
            side,
            number: index + 1,
            puzzle_page: Some(self.starts[index]),
        };
        sheet.frames(self.arrangement(self.design.per_page(side)).frame_size())
    }

    fn find_starts(&self) -> Vec<usize> {
        let (first, per_page) = (self.front_pages().count() + 1, self.design.per_page(Side::Sheet));
        let (mut starts, mut frames) = (Vec::new(), 0);
        for index in 0..self.puzzles.len() {
            starts.push(first + frames / per_page);
            frames += self.frames(index, Side::Sheet).len();
        }
        starts
    }

    fn number_pen(&self) -> Pen {
        self.design.pen(Face::Label, 9.0, BLACK)
    }

    fn arrangement(&self, per_page: usize) -> Arrangement {
        let bottom = OUTER_MARGIN + self.number_pen().line_height() + 6.0;
        let margins = Margins { left: self.inner_margin, right: OUTER_MARGIN, top: OUTER_MARGIN + 4.0, bottom };
        Arrangement::within(self.design.settings.paper.size(), margins, per_page)
    }

    fn blank(&self) -> Page {
        Page::new(self.design.settings.paper.size())
    }

    /// Moves a left-hand page away from the binding, and numbers any page that has more than the title.
    fn bound(&self, mut content: Page, number: usize) -> Page {
        if number > 1 && !content.marks.is_empty() {
            let middle = (content.width + self.inner_margin - OUTER_MARGIN) / 2.0;
            content.text(
                number.to_string(),
                (middle, content.height - OUTER_MARGIN),
                Anchor::Middle,
                self.number_pen(),
            );
        }
        let is_bound_at_right = number.is_multiple_of(2) != self.puzzles.first().is_some_and(Puzzle::is_right_to_left);
        let mut page = self.blank();
        page.place(content, (if is_bound_at_right { OUTER_MARGIN - self.inner_margin } else { 0.0 }, 0.0));
        page
    }

    fn language(&self) -> Language {
        self.puzzles.first().map(Puzzle::language).unwrap_or_default()
    }

    fn title_page(&self, size: (f32, f32)) -> Page {
        let (design, mut page) = (self.design, Page::new(size));
        let title = design.title_of(self.puzzles);
        let title_size = size.0 / if title.chars().count() > 60 { 22.0 } else { 12.0 };
        let y = design.paragraph(&mut page, title, design.pen(Face::Title, title_size, BLACK), size.1 * 0.25) + 14.0;
        page.rule(size.0 * 0.35, size.0 * 0.65, y);
        let count = self.puzzles.len();
        let subtitle = match self.language().own_labels() {
            Some(own) => format!("{} 1–{count}", own.puzzle),
            None if design.style.with_key => format!("{} with answers", counted(count, "word-search puzzle")),
            None => counted(count, "word-search puzzle"),
        };
        let bottom = design.paragraph(&mut page, &subtitle, design.pen(Face::Label, 12.0, BLACK), y + 16.0);
        Page { is_overfull: bottom > size.1, ..page }
    }

    /// A line for each run of puzzles with one title, unless they all have the same.
    fn contents(&self, size: (f32, f32)) -> Vec<Page> {
        let design = self.design;
        let titles = self.puzzles.iter().map(|puzzle| puzzle.title.as_deref());
        let mut entries =
            Vec::from_iter(iter::zip(titles, &self.starts).filter_map(|(title, start)| Some((title?, start))));
        entries.dedup_by_key(|(title, _)| *title);
        if entries.len() < 2 {
            return Vec::new();
        }
        let (pen, mut pages, mut page) = (design.pen(Face::Body, 11.0, BLACK), Vec::new(), Page::new(size));
        let mut y = page.centred(&self.language().labels().contents, design.pen(Face::Title, 18.0, BLACK), 0.0) + 12.0;
        for (title, start) in entries {
            let lines = design.fonts.wrap(title, pen, size.0 - pen.size * 4.0);
            for (index, line) in lines.iter().enumerate() {
                if y + pen.line_height() > size.1 {
                    pages.push(std::mem::replace(&mut page, Page::new(size)));
                    y = 0.0;
                }
                let baseline = y + pen.size;
                page.text(line, (0.0, baseline), Anchor::Start, pen);
                if index + 1 == lines.len() {
                    page.rule(design.fonts.width(line, pen) + pen.size * 0.5, size.0 - pen.size * 3.0, baseline);
                    page.text(start.to_string(), (size.0, baseline), Anchor::End, Pen { face: Face::Label, ..pen });
                }
                y += pen.size * 1.65;
            }
        }
        pages.push(page);
        if self.puzzles[0].is_right_to_left() {
            pages.iter_mut().for_each(Page::mirror);
        }
        pages
    }
}

fn inner_margin(pages: usize) -> f32 {
    let inches = BINDING.into_iter().find(|&(most, _)| pages <= most).map_or(0.0, |(_, inches)| inches);
    inches * 72.0 + PENCIL_ROOM
}
