//! Lays out a book's table of contents, in columns.

use std::iter;

use super::{
    Design,
    page::{Anchor, BLACK, Face, Page, Pen},
    sheet::GAP,
};
use crate::puzzle::Puzzle;

/// These four lengths are multiples of the font size.
const LEADING: f32 = 1.45;
const LOOSEST_LEADING: f32 = 2.1;
const GUTTER: f32 = 2.0;
const NARROWEST_COLUMN: f32 = 14.0;
/// Up to this many entries look better in one column.
const SHORT: usize = 20;

/// One line of an entry. If a title wraps, the puzzle's number is on its first line and the page number on its last.
struct ContentsLine {
    puzzle: Option<usize>,
    text: String,
    page: Option<usize>,
}

/// Lays out an entry for each run of puzzles that share a title, or no pages if they all share one. `starts` has the
/// page of each puzzle, and `answers` the page where the answers begin.
pub(super) fn pages(
    design: &Design,
    puzzles: &[Puzzle],
    starts: &[usize],
    answers: Option<usize>,
    (width, height): (f32, f32),
) -> Vec<Page> {
    let titled = (1..).zip(iter::zip(puzzles, starts));
    let mut entries: Vec<_> =
        titled.filter_map(|(number, (puzzle, &start))| Some((Some(number), puzzle.title.as_deref()?, start))).collect();
    entries.dedup_by_key(|(_, title, _)| *title);
    if entries.len() < 2 {
        return Vec::new();
    }
    let labels = puzzles[0].language().labels();
    entries.extend(answers.map(|page| (None, labels.answers.as_str(), page)));

    let pen = design.pen(Face::Body, (width / 36.0).clamp(9.0, 12.0).round(), BLACK);
    let (figures, gutter) = (Pen { face: Face::Label, ..pen }, pen.size * GUTTER);
    let fitting = ((width + gutter) / (pen.size * NARROWEST_COLUMN + gutter)) as usize;
    let columns = if entries.len() <= SHORT { 1 } else { fitting.max(1) };
    let column_width = ((width + gutter) / columns as f32 - gutter).min(pen.size * 30.0);
    let left = (width + gutter - columns as f32 * (column_width + gutter)) / 2.0;
    let indent = design.fonts.width(&format!("{}  ", puzzles.len()), figures);
    let text_width = column_width - indent - design.fonts.width(" 000", figures);

    let mut lines = Vec::new();
    for (puzzle, title, page) in entries {
        let texts = design.fonts.wrap(title, pen, text_width);
        let last = texts.len() - 1;
        let line = |(index, text)| ContentsLine {
            puzzle: puzzle.filter(|_| index == 0),
            text,
            page: (index == last).then_some(page),
        };
        lines.extend(texts.into_iter().enumerate().map(line));
    }

    let heading = design.pen(Face::Title, pen.size * 1.8, BLACK);
    let top = heading.line_height() + GAP;
    let most_rows = (((height - top) / (pen.size * LEADING)) as usize).max(1);
    // The pages share the lines evenly, so that the last is not left with a few.
    let page_count = lines.len().div_ceil(most_rows * columns);
    let rows = lines.len().div_ceil(page_count * columns);
    let leading = ((height - top) / rows as f32 / pen.size).clamp(LEADING, LOOSEST_LEADING);
    let page_of = |lines: &[ContentsLine]| {
        let mut page = Page::new((width, height));
        page.centred(&labels.contents, heading, 0.0);
        for (index, line) in lines.iter().enumerate() {
            let x = left + (index / rows) as f32 * (column_width + gutter);
            let y = top + pen.size * (1.0 + (index % rows) as f32 * leading);
            let number = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
            page.text(number(line.puzzle), (x + indent - pen.size * 0.6, y), Anchor::End, figures);
            page.text(&line.text, (x + indent, y), Anchor::Start, pen);
            if line.page.is_some() {
                let from = x + indent + design.fonts.width(&line.text, pen) + pen.size * 0.4;
                page.leader(from, x + indent + text_width, y);
            }
            page.text(number(line.page), (x + column_width, y), Anchor::End, figures);
        }
        if puzzles[0].is_right_to_left() {
            page.mirror();
        }
        page
    };
    lines.chunks(rows * columns).map(page_of).collect()
}
