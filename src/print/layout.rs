//! Lays out a sheet or its answer key in a frame, which is a rectangle of any size. Most of the work is sharing the
//! height between the grid and the word list.

use super::{
    flow::{Columns, Items},
    grid,
    list_case::ListCase,
    page::{BLACK, Face, Legibility, Page, Pen},
    sheet::{GAP, SheetLayout},
    style::Side,
};
use crate::words::Listing;

/// The font sizes to try for a list, in order. The last is the smallest that a child can be asked to read.
pub(super) const LIST_SIZES: [f32; 12] = [32.0, 28.0, 24.0, 20.0, 18.0, 16.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.0];
/// For each point that a list is below this size, the grid gives up a little more room to it.
const USUAL_LIST_SIZE: f32 = 14.0;
/// To keep its list in the same frame, a grid may shrink its cells to this size, and always by a quarter.
const SMALLEST_CELL: f32 = 17.0;
pub(super) const LARGEST_CELL: f32 = 80.0;
/// A frame is overfull if it leaves less height than this for the grid.
const LEAST_GRID: f32 = 36.0;
/// In a frame narrower than this, the title and the smallest cell shrink in proportion.
const USUAL_WIDTH: f32 = 500.0;

impl SheetLayout<'_> {
    /// Lays out one frame of this size, or more if the list is long. If the sheet cannot fit, the last is overfull.
    pub(super) fn frames(&self, size: (f32, f32)) -> Vec<Page> {
        if self.is_compact {
            return vec![self.compact_key(size)];
        }
        let stacked = self.stacked_frames(size);
        let is_better = |wide: &Page| {
            // A second page is better than letters that are too small for large print.
            let saves_a_page = stacked.len() > 1 && wide.legibility.letters >= self.design.least_size();
            saves_a_page || stacked[0].is_overfull || wide.legibility.letters > stacked[0].legibility.letters
        };
        self.wide_frame(size, false).filter(is_better).map_or(stacked, |wide| vec![wide])
    }

    /// Lays out the list below the grid.
    fn stacked_frames(&self, size: (f32, f32)) -> Vec<Page> {
        let (design, mut frame) = (self.design, Page::new(size));
        let (footer, footer_top) = self.footer(size);
        let bottom = footer_top - 6.0;
        let mut y = self.head(&mut frame);

        let instructions = self.instructions(size.0);
        let room = bottom - y - instructions.height;
        if room < LEAST_GRID {
            return vec![Page { is_overfull: true, ..frame }];
        }
        let (mut list, cell) = self.share_room(size.0, room);
        frame.legibility = self.legibility(cell, size.0, room);
        y = grid::draw(&mut frame, self, y, cell);
        let list_top = y + instructions.height;
        frame.place(instructions, (0.0, y));
        y = list_top;
        list.loosen(bottom - y);

        let mut frames = Vec::new();
        loop {
            let part = list.take(size.0, bottom - y + 0.1);
            // The first frame may be all grid. If a later one takes none of the list, neither would the next.
            let is_stuck = part.elements.is_empty() && !frames.is_empty();
            frame.place(self.in_reading_order(part), (0.0, y));
            design.paragraph(&mut frame, &footer, self.small_print(), footer_top);
            frames.push(Page { is_overfull: is_stuck, ..frame });
            if list.is_done() || is_stuck {
                return frames;
            }
            frame = Page { is_continued: true, ..Page::new(size) };
            y = self.heading(&mut frame, 14.0, 0.0);
            y = frame.centred(&self.labels().continued, self.small_print(), y) + GAP;
        }
    }

    /// Sets all that stands above a sheet's grid, and returns the y coordinate below it.
    pub(super) fn head(&self, frame: &mut Page) -> f32 {
        let design = self.design;
        let y = self.series(frame);
        let y = self.heading(frame, 24.0 * width_fraction(frame.width), y);
        match self.side {
            Side::Sheet if design.book.is_some() => y + GAP * 0.6,
            Side::Sheet => self.name_and_date(frame, y),
            Side::Key => design.paragraph(frame, &self.key_caption(), design.pen(Face::Label, 11.0, BLACK), y) + GAP,
        }
    }

    /// Lays out a key that shares its page. The marks show the words, so they are listed only if that costs the grid
    /// little room. The answers to clues and secret words may cost it more.
    fn compact_key(&self, size: (f32, f32)) -> Page {
        let (design, mut frame) = (self.design, Page::new(size));
        let pen = Pen { face: Face::Body, size: if design.is_large_print() { 11.0 } else { 7.5 }, shade: BLACK };
        let mut y =
            design.paragraph(&mut frame, self.title(), Pen { face: Face::Title, size: pen.size + 2.5, ..pen }, 0.0);
        y = design.paragraph(&mut frame, &self.key_caption(), Pen { face: Face::Label, shade: 60, ..pen }, y) + 3.0;

        if size.1 - y < LEAST_GRID {
            return Page { is_overfull: true, ..frame };
        }

        let cell_above = |text: &str| {
            let height = design.paragraph(&mut Page::new(size), text, pen, 4.0);
            grid::cell_to_fit(self.puzzle, size.0, size.1 - y - height)
        };
        let largest = grid::cell_to_fit(self.puzzle, size.0, size.1 - y);
        let are_words_needed = self.puzzle.shows_clues() || self.puzzle.secrets().next().is_some();
        let has_room =
            |text: &String, is_needed: bool| cell_above(text) >= largest * if is_needed { 0.7 } else { 0.97 };
        let numbered = |(number, text): (usize, String)| {
            if number <= self.clue_count() { format!("{number}.\u{a0}{text}") } else { text }
        };
        let words = (1..).zip(self.list()).map(numbered).collect::<Vec<_>>().join(",  ");
        let message = self.puzzle.message.as_ref().map(|message| format!("{}: {message}", self.labels().message));
        let whole = message.as_ref().map_or(words.clone(), |message| format!("{words}.  {message}"));
        let text = Some(whole).filter(|whole| has_room(whole, are_words_needed));
        let text = text.or(message.filter(|message| has_room(message, true)));

        let cell = text.as_deref().map_or(largest, cell_above).clamp(0.1, LARGEST_CELL);
        frame.legibility = Legibility { small_keys: cell * grid::letter_share(self), ..Legibility::NO_GRID };
        y = grid::draw(&mut frame, self, y, cell);
        if let Some(text) = text {
            design.paragraph(&mut frame, &text, pen, y + 4.0);
        }
        frame
    }

    /// Shares the height between list and grid, and returns the list and the cell size. It takes the largest font that
    /// costs the grid little, or else the smallest, or else lets the list continue in another frame.
    fn share_room(&self, width: f32, room: f32) -> (Columns, f32) {
        let least_size = self.design.least_size();
        let columns = |size| self.columns(size, width);
        let cell_for = |list: f32| grid::cell_to_fit(self.puzzle, width, room - list).clamp(0.1, LARGEST_CELL);
        let largest = cell_for(0.0);
        // A list grows past 18 points only beside letters that are larger still.
        let sizes: Vec<_> =
            LIST_SIZES.into_iter().filter(|size| (least_size..=18f32.max(largest * 0.55)).contains(size)).collect();
        for (steps, &size) in sizes.iter().enumerate() {
            let list = columns(size).with_narrow_columns(width, &self.design.fonts);
            let cell = cell_for(list.height());
            let least = match steps + 1 == sizes.len() {
                true => (SMALLEST_CELL * width_fraction(width)).min(largest * 0.75),
                false => largest * (1.0 - 0.04 * (USUAL_LIST_SIZE - size).max(0.0)),
            };
            if cell >= least.max(self.least_cell()) {
                return (list, cell);
            }
        }
        (columns(least_size.max(10.0)), largest)
    }

    pub(super) fn columns(&self, size: f32, width: f32) -> Columns {
        let kind = match (self.puzzle.shows_clues(), self.side) {
            (false, _) => Items::Words,
            (true, Side::Sheet) => Items::Clues(self.clue_count()),
            (true, Side::Key) => Items::Answers(self.clue_count()),
        };
        Columns::new(&self.list(), kind, size, width, &self.design.fonts)
    }

    fn clue_count(&self) -> usize {
        self.puzzle.entries.iter().filter(|entry| self.puzzle.is_numbered(entry)).count()
    }

    /// The smallest cell size that large print allows, or 0 in ordinary print.
    pub(super) fn least_cell(&self) -> f32 {
        self.design.least_size() * 1.0001 / grid::letter_share(self)
    }

    /// The legibility of a grid with cells of this size, which had at most `width` by `room` to fill.
    pub(super) fn legibility(&self, cell: f32, width: f32, room: f32) -> Legibility {
        let large_print_side = (width.min(room) / self.least_cell() - grid::span(0)) as usize;
        Legibility { letters: cell * grid::letter_share(self), large_print_side, ..Legibility::NO_GRID }
    }

    pub(super) fn list(&self) -> Vec<String> {
        let listing = if self.side == Side::Sheet { self.puzzle.listing } else { Listing::Words };
        let secrets = self.puzzle.secrets().filter(|_| self.side == Side::Key);
        let list_case = ListCase::of(self.puzzle, self.design.style);
        self.puzzle.listed().chain(secrets).map(|entry| list_case.label(entry, listing)).collect()
    }
}

/// A frame's width as a fraction of the usual width, up to 1.
fn width_fraction(width: f32) -> f32 {
    (width / USUAL_WIDTH).min(1.0)
}
