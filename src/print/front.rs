//! Lays out a book's title page, copyright page and instructions, and the divider before its answers.

use std::collections::HashSet;

use super::{
    Design, grid, instructions,
    page::{BLACK, Face, Page},
    sheet::{GAP, SheetLayout},
    style::Side,
};
use crate::{
    cancel::CancelToken,
    lists::WordList,
    puzzle::{Direction, Options, Puzzle, Recipe, Size, WordSource},
    text::wording::counted,
    words::{BookLabels, Language},
};

const EXAMPLE_SIDE: usize = 6;
const LARGEST_EXAMPLE_CELL: f32 = 40.0;
/// The example puzzle is left out if its cells would be smaller than this.
const SMALLEST_EXAMPLE_CELL: f32 = 14.0;

pub(super) struct FrontMatter<'a> {
    pub(super) design: &'a Design<'a>,
    pub(super) puzzles: &'a [Puzzle],
    /// The size of a page, within its margins.
    pub(super) size: (f32, f32),
}

impl FrontMatter<'_> {
    fn language(&self) -> Language {
        self.puzzles.first().map(Puzzle::language).unwrap_or_default()
    }

    pub(super) fn title_page(&self) -> Page {
        let (design, count) = (self.design, self.puzzles.len());
        let (mut page, y) = self.banner(design.title_of(self.puzzles), 0.22);
        let subtitle = match self.language().own_labels() {
            Some(own) => format!("{} 1–{count}", own.puzzle),
            None if design.style.with_key => format!("{} with answers", counted(count, "word-search puzzle")),
            None => counted(count, "word-search puzzle"),
        };
        let mut y = design.paragraph(&mut page, &subtitle, design.pen(Face::Label, self.text_size(), BLACK), y);
        if let Some(author) = design.author() {
            let pen = design.pen(Face::Body, self.text_size() * 1.5, BLACK);
            y = design.paragraph(&mut page, author, pen, (y + GAP).max(self.size.1 * 0.62));
        }
        Page { is_overfull: y > self.size.1, ..page }
    }

    /// Sets the copyright notice at the foot of a page, as in any book.
    pub(super) fn copyright_page(&self) -> Page {
        let (design, mut part) = (self.design, Page::new(self.size));
        let owner = design.author().unwrap_or_default();
        let notice = format!("© {} {owner}", design.book.as_ref().map_or(0, |book| book.year));
        let mut height = 0.0;
        for line in [design.title_of(self.puzzles), notice.trim_end(), &self.language().book_labels().rights] {
            height = design.paragraph(&mut part, line, design.pen(Face::Body, 9.0, BLACK), height) + 3.0;
        }
        let mut page = Page::new(self.size);
        page.place(part, (0.0, self.size.1 - height));
        Page { is_overfull: height > self.size.1, ..page }
    }

    pub(super) fn divider(&self) -> Page {
        let (page, bottom) = self.banner(&self.language().labels().answers, 0.36);
        Page { is_overfull: bottom > self.size.1, ..page }
    }

    /// Explains only the features that this book's puzzles have. `answers` is the page where any answers begin.
    pub(super) fn instructions(&self, answers: Option<usize>) -> Vec<Page> {
        let (design, labels) = (self.design, self.language().book_labels());
        let BookLabels { how, rules, clues, secret, message, .. } = labels;
        let any = |has: fn(&Puzzle) -> bool| self.puzzles.iter().any(has);
        let paragraphs = [
            Some(rules.clone()),
            Some(format!("{}:{}", self.language().labels().directions, instructions::arrows(self.directions()))),
            any(Puzzle::shows_clues).then(|| clues.clone()),
            any(|puzzle| puzzle.secrets().next().is_some()).then(|| secret.clone()),
            any(|puzzle| puzzle.message.is_some()).then(|| message.clone()),
            answers.map(|page| labels.answers.replace("{}", &page.to_string())),
        ];
        let (pen, mut pages, mut page) =
            (design.pen(Face::Label, self.text_size(), BLACK), Vec::new(), Page::new(self.size));
        let heading = design.pen(Face::Title, self.text_size() * 1.7, BLACK);
        let mut y = design.paragraph(&mut page, how, heading, 0.0) + GAP;
        for paragraph in paragraphs.into_iter().flatten() {
            // Lines of more than about sixty letters are hard to follow.
            for line in design.fonts.wrap(&paragraph, pen, self.size.0.min(pen.size * 30.0)) {
                if y + pen.line_height() > self.size.1 {
                    pages.push(std::mem::replace(&mut page, Page::new(self.size)));
                    y = 0.0;
                }
                y = page.centred(&line, pen, y);
            }
            y += pen.size * 0.7;
        }
        self.draw_example(&mut page, y + GAP);
        pages.push(page);
        pages
    }

    fn draw_example(&self, page: &mut Page, top: f32) {
        let Some(puzzle) = self.example() else { return };
        let (design, size) = (self.design, self.text_size());
        let sheet =
            SheetLayout { design, puzzle: &puzzle, side: Side::Key, number: 0, puzzle_page: None, is_compact: false };
        let (heading, pen) = (design.pen(Face::Title, size * 1.2, BLACK), design.pen(Face::Body, size, BLACK));
        let words = sheet.list().join("    ");
        let words_height = design.paragraph(&mut Page::new(self.size), &words, pen, GAP);
        let room = self.size.1 - top - heading.line_height() - GAP * 0.5 - words_height;
        let cell = grid::cell_to_fit(&puzzle, self.size.0, room).min(LARGEST_EXAMPLE_CELL);
        if cell >= SMALLEST_EXAMPLE_CELL.max(sheet.least_cell()) {
            let y = page.centred(&self.language().book_labels().example, heading, top) + GAP * 0.5;
            let y = grid::draw(page, &sheet, y, cell);
            design.paragraph(page, &words, pen, y + GAP);
        }
    }

    /// Every direction in which a word of the book runs.
    fn directions(&self) -> impl Iterator<Item = Direction> {
        let is_used = |way: &Direction| self.puzzles.iter().any(|puzzle| puzzle.directions().any(|used| used == *way));
        Direction::ALL.into_iter().filter(is_used)
    }

    /// Makes an example puzzle of three words, which run in as many of the book's directions as they can.
    fn example(&self) -> Option<Puzzle> {
        let language = self.language().labels_tag().parse().ok()?;
        let words = self.language().book_labels().words.iter().map(|word| (word.as_str(), None));
        let directions = self.directions().collect();
        let options = Options { size: Size::square(EXAMPLE_SIDE), directions, language, ..Options::default() };
        let list = WordList::lettered(words, options.lettering()).ok()?;
        let recipe = Recipe::new(WordSource::List(list), &options);
        let axes = |puzzle: &Puzzle| puzzle.directions().map(Direction::axis).collect::<HashSet<usize>>().len();
        (0..10).filter_map(|seed| recipe.make(seed, &CancelToken::default()).ok()).max_by_key(axes)
    }

    /// Makes a page with large text above a short rule, `share` of the way down. Also returns the y coordinate below.
    fn banner(&self, text: &str, share: f32) -> (Page, f32) {
        let (design, (width, height), mut page) = (self.design, self.size, Page::new(self.size));
        let size = width.min(height * 0.8) / if text.chars().count() > 60 { 22.0 } else { 12.0 };
        let y = design.paragraph(&mut page, text, design.pen(Face::Title, size, BLACK), height * share) + GAP;
        page.rule(width * 0.35, width * 0.65, y);
        (page, y + GAP * 1.2)
    }

    fn text_size(&self) -> f32 {
        (self.size.0.min(self.size.1) / 32.0).clamp(10.0, 16.0).round()
    }
}
