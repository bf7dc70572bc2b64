//! Lays out puzzles as a bound book: the order of its pages, their numbers, and margins that allow for the binding.

use std::iter;

use super::{
    Design, Paper,
    arrange::{Arrangement, Margins},
    contents,
    front::FrontMatter,
    page::{Anchor, BLACK, Face, Page, Pen},
    sheet::SheetLayout,
    style::Side,
};
use crate::puzzle::Puzzle;

/// For each page count, the least inner margin in inches that print-on-demand services accept up to that count.
const BINDING: [(usize, f32); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// Extra inner margin, so that a pencil can reach the innermost letters.
const PENCIL_ROOM: f32 = 18.0;
const OUTER_MARGIN: f32 = 32.0;
/// Amazon KDP binds no fewer pages than this.
const FEWEST_PAGES: usize = 24;
/// For each page width in inches, the most pages that KDP binds, in black ink on white paper.
const MOST_PAGES: [(f32, usize); 4] = [(8.2, 828), (8.26, 800), (8.3, 780), (f32::INFINITY, 590)];

pub(super) struct Book<'a> {
    design: &'a Design<'a>,
    puzzles: &'a [Puzzle],
    inner_margin: f32,
    /// The page that each puzzle starts on.
    starts: Vec<usize>,
    /// The page of the divider before the keys, if there are any.
    answers: Option<usize>,
}

impl<'a> Book<'a> {
    /// A wider margin can make more pages, and more pages need a wider margin, so this repeats until the two agree.
    pub(super) fn new(design: &'a Design<'a>, puzzles: &'a [Puzzle]) -> Self {
        let (inner_margin, starts) = (inner_margin(puzzles.len() / 2), vec![0; puzzles.len()]);
        let mut book = Self { design, puzzles, inner_margin, starts, answers: design.style.with_key.then_some(0) };
        loop {
            let needed = self::inner_margin(book.find_starts());
            if needed <= book.inner_margin {
                return book;
            }
            book.inner_margin = needed;
        }
    }

    /// Returns the finished pages. Their number is even, since each leaf has two.
    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        let mut body = self.body().fuse();
        (1..).map_while(move |number: usize| {
            let page = body.next().or_else(|| number.is_multiple_of(2).then(|| self.blank()))?;
            Some(self.bound(page, number))
        })
    }

    /// Every page, laid out as a right-hand one and not yet numbered.
    fn body(&self) -> impl Iterator<Item = Page> {
        let answers = self.answers.into_iter().flat_map(move |_| {
            self.arrangement(1).pages(iter::once(self.front().divider())).chain(self.pages_of(Side::Key))
        });
        self.front_pages().chain(self.pages_of(Side::Sheet)).chain(answers)
    }

    fn pages_of(&self, side: Side) -> impl Iterator<Item = Page> {
        let frames = (0..self.puzzles.len()).flat_map(move |index| self.frames(index, side));
        self.arrangement(self.design.per_page(side)).pages(frames)
    }

    fn front(&self) -> FrontMatter<'_> {
        FrontMatter { design: self.design, puzzles: self.puzzles, size: self.arrangement(1).frame_size() }
    }

    fn front_pages(&self) -> impl Iterator<Item = Page> {
        let front = self.front();
        let contents = contents::pages(self.design, self.puzzles, &self.starts, self.answers, front.size);
        let pages = [vec![front.title_page(), front.copyright_page()], contents, front.instructions(self.answers)];
        self.arrangement(1).pages(pages.into_iter().flatten())
    }

    fn frames(&self, index: usize, side: Side) -> Vec<Page> {
        let sheet = SheetLayout::new(self.design, &self.puzzles[index], side, index + 1);
        let sheet = SheetLayout { puzzle_page: Some(self.starts[index]), ..sheet };
        sheet.frames(self.arrangement(self.design.per_page(side)).frame_size())
    }

    /// Works out where each puzzle and the answers start, and returns the number of pages.
    fn find_starts(&mut self) -> usize {
        let per_page = self.design.per_page(Side::Sheet);
        let frames: Vec<_> = (0..self.puzzles.len()).map(|index| self.frames(index, Side::Sheet).len()).collect();
        let sheets = frames.iter().sum::<usize>().div_ceil(per_page);
        // The instructions cite the answers' page, so estimate it first: its digits affect how much room they take.
        self.answers = self.answers.map(|_| sheets + self.front_pages().count() + 1);
        let (front, mut before) = (self.front_pages().count(), 0);
        for (start, frames) in iter::zip(&mut self.starts, frames) {
            *start = front + 1 + before / per_page;
            before += frames;
        }
        self.answers = self.answers.map(|_| front + sheets + 1);
        self.answers.map_or(front + sheets, |divider| divider + self.pages_of(Side::Key).count())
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

    /// Moves a left-hand page away from the binding, and numbers any after the copyright page that is not blank.
    fn bound(&self, mut content: Page, number: usize) -> Page {
        if number > 2 && !content.elements.is_empty() {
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
}

fn inner_margin(pages: usize) -> f32 {
    let inches = BINDING.into_iter().find(|&(most, _)| pages <= most).map_or(0.0, |(_, inches)| inches);
    inches * 72.0 + PENCIL_ROOM
}

/// Returns a warning if print on demand has no such size of page.
pub(super) fn size_note(paper: Paper) -> Option<String> {
    let (width, height) = paper.size();
    // A4 is 11.693 inches high, and KDP lists it as 11.69.
    let is_printed = (3.99..=8.51).contains(&(width / 72.0)) && (5.99..=11.7).contains(&(height / 72.0));
    (!is_printed).then(|| {
        format!("Amazon KDP does not print pages of {paper}. They must be 4 to 8.5 inches wide, and 6 to 11.69 high.")
    })
}

/// Returns a warning if a book has too few or too many pages for print on demand.
pub(super) fn binding_note(pages: usize, paper: Paper) -> Option<String> {
    let (_, most) = MOST_PAGES.into_iter().find(|&(inches, _)| paper.size().0 <= inches * 72.0)?;
    let (fault, limit, advice) = match pages {
        ..FEWEST_PAGES => ("thin", format!("at least {FEWEST_PAGES}"), "Raise --count"),
        _ if pages > most => {
            ("thick", format!("at most {most} of this size"), "Lower --count, or raise --keys-per-page")
        }
        _ => return None,
    };
    Some(format!("At {pages} pages the book is too {fault} for print on demand: Amazon KDP binds {limit}. {advice}."))
}
