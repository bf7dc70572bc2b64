//! Writes the formats that need all their puzzles at once: PDF, SVG, PNG and HTML. It lays out the pages, checks that
//! they fit and can be read, and passes them to the format's writer.

use std::slice;

use super::{
    Design, Format, Output, PrintError, SetMark,
    arrange::loose_pages,
    book::{Book, binding_note, size_note},
    html,
    page::{Legibility, Page},
    parallel,
    pdf::{Metadata, Pdf},
    png::Painter,
    sheet::SheetLayout,
    style::Side,
    svg,
};
use crate::{cancel::CancelToken, puzzle::Puzzle};

/// Grid letters smaller than this many points get a warning.
const SMALLEST_READABLE: f32 = 7.0;

pub(crate) struct Printout<'a> {
    design: &'a Design<'a>,
    puzzles: &'a [Puzzle],
    cancel: &'a CancelToken,
    /// The worst legibility of any page so far.
    legibility: Legibility,
    has_run_on: bool,
    notes: Vec<String>,
}

impl<'a> Printout<'a> {
    pub(crate) fn new(design: &'a Design<'a>, puzzles: &'a [Puzzle], cancel: &'a CancelToken) -> Self {
        Self { design, puzzles, cancel, legibility: Legibility::NO_GRID, has_run_on: false, notes: Vec::new() }
    }

    /// Writes every file, and returns notes on the result. For SVG and PNG, it calls `advance` after each puzzle.
    pub(crate) fn write(
        mut self,
        format: Format,
        output: &mut dyn Output,
        advance: impl Fn(),
    ) -> Result<Vec<String>, PrintError> {
        let design = self.design;
        if format == Format::Html {
            output.write("", html::document(design, self.puzzles).as_bytes())?;
        } else if format.is_picture() {
            let (mark, puzzles, cancel) = (SetMark::of(self.puzzles), self.puzzles, self.cancel);
            let painter = (format == Format::Png).then(|| Painter::new(&design.fonts, design.settings.dpi));
            // Each puzzle is drawn by a printout of its own, whose findings are then added to this one's.
            let draw = |index: usize| {
                let mut own = Self::new(design, puzzles, cancel);
                own.pictures(&puzzles[index], index + 1, &mark, painter.as_ref()).map(|files| (files, own))
            };
            parallel::in_order(puzzles.len(), cancel, draw, |_, drawn| {
                let (files, own) = drawn?;
                self.legibility = self.legibility.worse(own.legibility);
                self.has_run_on |= own.has_run_on;
                files.iter().try_for_each(|(suffix, bytes)| output.write(suffix, bytes))?;
                advance();
                Ok::<(), PrintError>(())
            })?;
        } else {
            let (mark, is_apart) = (SetMark::of(self.puzzles), design.settings.keys_apart);
            for sides in design.style.sides().chunks(if is_apart { 1 } else { 2 }) {
                let suffix = sides[0].suffix();
                output.write(suffix, &self.pdf(sides, &mark.with_suffix(suffix))?)?;
            }
        }
        self.notes.extend(design.fonts.notes().filter(|_| format.draws_letters()));
        self.notes.extend(self.legibility_note());
        if self.has_run_on {
            self.notes
                .push("A list runs on past its sheet. Fewer words or a smaller grid would keep it on one.".to_owned());
        }
        Ok(self.notes)
    }

    /// Draws each side of a puzzle, as a PNG if there is a painter and otherwise an SVG. Each has its file's suffix.
    fn pictures(
        &mut self,
        puzzle: &Puzzle,
        number: usize,
        mark: &SetMark,
        painter: Option<&Painter>,
    ) -> Result<Vec<(String, Vec<u8>)>, PrintError> {
        let (design, mut files) = (self.design, Vec::new());
        let numbered = if number > 1 { format!("-{number}") } else { String::new() };
        for &side in design.style.sides() {
            let pages = if design.settings.crop {
                vec![SheetLayout::new(design, puzzle, side, number).cropped()]
            } else {
                loose_pages(design, slice::from_ref(puzzle), number, side).collect()
            };
            let pages: Vec<Page> = pages.into_iter().map(|page| self.prepare_page(page)).collect::<Result<_, _>>()?;
            design.check(self.legibility)?;
            let suffix = format!("{numbered}{}", side.suffix());
            let mark = mark.with_suffix(&suffix);
            let bytes = match painter {
                Some(painter) => painter.picture(&Page::stacked(pages), &mark)?,
                None => svg::document(&pages, &design.fonts, &mark).into_bytes(),
            };
            files.push((suffix, bytes));
        }
        Ok(files)
    }

    fn pdf(&mut self, sides: &[Side], mark: &SetMark) -> Result<Vec<u8>, PrintError> {
        let (design, puzzles) = (self.design, self.puzzles);
        let language = puzzles.first().map(Puzzle::language).unwrap_or_default();
        let about = Metadata {
            mark,
            title: design.title_of(puzzles),
            author: design.author(),
            language: if language.is_unset() { language.labels_tag() } else { language.to_string() },
            seed: puzzles.first().map_or(0, |puzzle| puzzle.seed),
            is_right_to_left: puzzles.first().is_some_and(Puzzle::is_right_to_left),
            is_one_sided: design.book.is_none(),
        };
        let mut pdf = Pdf::new(&design.fonts, &about);
        let add = |page: Page| Ok::<(), PrintError>(pdf.add(&self.prepare_page(page)?)?);
        if design.book.is_some() {
            Book::new(design, puzzles).pages().try_for_each(add)?;
            let paper = design.settings.paper;
            self.notes.extend(size_note(paper).or_else(|| binding_note(pdf.page_count(), paper)));
        } else {
            sides.iter().flat_map(|&side| loose_pages(design, puzzles, 1, side)).try_for_each(add)?;
        }
        design.check(self.legibility)?;
        Ok(pdf.finish(&about)?)
    }

    /// Prepares a page for output: refuses an overfull one, records its legibility, and removes grey for large print.
    fn prepare_page(&mut self, mut page: Page) -> Result<Page, PrintError> {
        if self.cancel.is_cancelled() {
            return Err(PrintError::Stopped);
        }
        if page.is_overfull {
            return Err(PrintError::Overfull);
        }
        self.legibility = self.legibility.worse(page.legibility);
        self.has_run_on |= page.is_continued;
        if self.design.is_large_print() {
            page.blacken();
        }
        Ok(page)
    }

    fn legibility_note(&self) -> Option<String> {
        let Legibility { letters, small_keys, .. } = self.legibility;
        let points = |size: f32| format!("{:.1} points", (size * 10.0).floor() / 10.0);
        if letters.min(small_keys) < SMALLEST_READABLE {
            Some(format!(
                "A grid's letters print at {}, which is hard to read. \
                 Use a smaller --size, larger paper, or fewer to a page.",
                points(letters.min(small_keys))
            ))
        } else if self.design.is_large_print() && small_keys.is_finite() {
            let size = points(small_keys);
            Some(format!("The keys share pages, so they are not large print. Their grids' letters have {size}."))
        } else {
            None
        }
    }
}
