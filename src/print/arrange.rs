//! Arranges frames on pages, in rows and columns. A frame is the rectangle that holds one sheet or answer key.

use std::iter;

use super::{Design, Paper, page::Page, sheet::SheetLayout, style::Side};
use crate::puzzle::Puzzle;

/// The gap between frames that are to be cut apart.
const CUT_GAP: f32 = 60.0;
const GAP: f32 = 16.0;

#[derive(Clone, Copy)]
pub(super) struct Margins {
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) top: f32,
    pub(super) bottom: f32,
}

pub(super) struct Arrangement {
    paper: (f32, f32),
    margins: Margins,
    columns: usize,
    rows: usize,
    is_for_cutting: bool,
}

impl Arrangement {
    /// Arranges unbound pages. Two frames go side by side on a landscape page, so that each keeps a page's shape.
    pub(super) fn loose(paper: Paper, per_page: usize, side: Side) -> Self {
        let (width, height) = paper.size();
        let paper = if per_page == 2 { (width.max(height), width.min(height)) } else { (width, height) };
        let margin = if per_page == 1 && width > 500.0 { 42.0 } else { 30.0 };
        let margins = Margins { left: margin, right: margin, top: margin - 4.0, bottom: 25.5 };
        Self { is_for_cutting: per_page == 2 && side == Side::Sheet, ..Self::within(paper, margins, per_page) }
    }

    pub(super) fn within(paper: (f32, f32), margins: Margins, per_page: usize) -> Self {
        let (few, many) = if per_page > 2 { (2, per_page / 2) } else { (1, per_page) };
        let (columns, rows) = if paper.0 > paper.1 { (many, few) } else { (few, many) };
        Self { paper, margins, columns, rows, is_for_cutting: false }
    }

    fn gap(&self) -> f32 {
        if self.is_for_cutting { CUT_GAP } else { GAP }
    }

    pub(super) fn frame_size(&self) -> (f32, f32) {
        let share = |length: f32, count: usize| (length + self.gap()) / count as f32 - self.gap();
        let Margins { left, right, top, bottom } = self.margins;
        (share(self.paper.0 - left - right, self.columns), share(self.paper.1 - top - bottom, self.rows))
    }

    pub(super) fn per_page(&self) -> usize {
        self.columns * self.rows
    }

    /// Fills one page after another, and lays out no frame before its page is asked for.
    pub(super) fn pages(self, mut frames: impl Iterator<Item = Page>) -> impl Iterator<Item = Page> {
        iter::from_fn(move || {
            let frames: Vec<_> = frames.by_ref().take(self.per_page()).collect();
            (!frames.is_empty()).then(|| self.page(frames))
        })
    }

    fn page(&self, frames: Vec<Page>) -> Page {
        let (mut page, (width, height)) = (Page::new(self.paper), self.frame_size());
        for (index, frame) in frames.into_iter().enumerate() {
            let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
            let at =
                (self.margins.left + column * (width + self.gap()), self.margins.top + row * (height + self.gap()));
            page.place(frame, at);
        }
        if self.is_for_cutting {
            page.cut_line((page.width / 2.0, 18.0), (page.width / 2.0, page.height - 18.0));
        }
        page
    }
}

/// Lays out one side of some puzzles on unbound pages. The puzzles are numbered from `first`.
pub(super) fn loose_pages<'a>(
    design: &'a Design<'a>,
    puzzles: &'a [Puzzle],
    first: usize,
    side: Side,
) -> impl Iterator<Item = Page> {
    let arrangement = Arrangement::loose(design.settings.paper, design.per_page(side), side);
    let size = arrangement.frame_size();
    let mut is_mid_page = false;
    let is_for_cutting = arrangement.is_for_cutting;
    let frames = move |(number, puzzle)| {
        let mut frames = SheetLayout::new(design, puzzle, side, number).frames(size);
        // A sheet that takes several frames has whole pages to itself, so that nobody is handed part of another's.
        if is_for_cutting && frames.len() > 1 {
            frames.resize_with(frames.len().next_multiple_of(2), || Page::new(size));
            if is_mid_page {
                frames.insert(0, Page::new(size));
            }
        }
        is_mid_page ^= frames.len() % 2 == 1;
        frames
    };
    let copies = move |numbered| iter::repeat_n(numbered, design.style.copies(side));
    arrangement.pages((first..).zip(puzzles).flat_map(copies).flat_map(frames))
}
