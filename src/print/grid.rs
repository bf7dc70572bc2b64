//! Draws a puzzle's grid of letters and its border. On an answer key it also marks each word.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    page::{Anchor, BLACK, Face, Page, PagePoint, Paint, Pen, Segment, Shade, THINNEST_LINE, capsule, rounded},
    sheet::SheetLayout,
    style::Side,
};
use crate::puzzle::{Cell, Puzzle};

/// These sizes are fractions of a cell. Large print and compact keys use the larger letters, at the cost of spacing.
const LETTER_SIZE: f32 = 0.62;
const CLOSE_LETTER_SIZE: f32 = 0.7;
const CAPSULE_RADIUS: f32 = 0.41;
/// A diagonal word's ring is narrower, since neighbouring diagonals lie closer together than rows do.
const DIAGONAL_RADIUS: f32 = 0.345;
/// The circle round a word's first letter, and how far from a letter's centre the line to the next one starts.
const CIRCLE_RADIUS: f32 = 0.45;
const CLEARANCE: f32 = 0.35;
/// The space between the outer cells and the border, as a fraction of a cell.
pub(super) const PADDING: f32 = 0.18;

/// A grid is full if its words take more than this percentage of its cells.
const FULL: usize = 70;

const CAPSULE_FILL: Shade = 228;
const KEY_FILLER: Shade = 135;

/// The cell size at which the grid, with its border, just fits a box.
pub(super) fn cell_to_fit(puzzle: &Puzzle, width: f32, height: f32) -> f32 {
    (width / span(puzzle.width())).min(height / span(puzzle.height()))
}

/// The length of a row or column with its border, in cells.
pub(super) fn span(cells: usize) -> f32 {
    cells as f32 + 2.0 * PADDING
}

/// The font size of the letters, as a fraction of a cell.
pub(super) fn letter_share(sheet: &SheetLayout) -> f32 {
    let pen = Pen { face: Face::Body, size: 1.0, shade: BLACK };
    // A conjunct or a wide letter in some fonts would otherwise spill into the next cell.
    let widest = letters(sheet).iter().map(|letter| sheet.design.fonts.width(letter, pen)).fold(0.0, f32::max);
    let is_close = sheet.design.is_large_print() || sheet.is_compact;
    (0.8 / widest).min(if is_close { CLOSE_LETTER_SIZE } else { LETTER_SIZE })
}

fn letters(sheet: &SheetLayout) -> Vec<String> {
    let cased = |grapheme: &String| sheet.design.style.cased(grapheme, sheet.puzzle.language());
    sheet.puzzle.graphemes().iter().map(cased).collect()
}

/// Draws the grid centred on the page, from `top` down, and returns the y coordinate below it.
pub(super) fn draw(page: &mut Page, sheet: &SheetLayout, top: f32, cell: f32) -> f32 {
    let SheetLayout { puzzle, side, .. } = *sheet;
    let origin = ((page.width - cell * puzzle.width() as f32) / 2.0, top + cell * PADDING);
    let point = |x: f32, y: f32| (origin.0 + x * cell, origin.1 + y * cell);
    let centre = |at: Cell| point(at.column as f32 + 0.5, at.row as f32 + 0.5);
    // Outside a book, lines may be thinner, or they would blot out a huge grid that can still be read on a screen.
    let thinnest = if sheet.design.book.is_some() { THINNEST_LINE } else { THINNEST_LINE.min(cell * 0.15) };
    page.figure(border_path(puzzle, origin, cell), Paint::Stroke(BLACK, (cell * 0.06).clamp(thinnest, 1.4)));

    let mut in_a_word = vec![side == Side::Sheet; puzzle.codes().len()];
    if side == Side::Key {
        puzzle.places.iter().flat_map(|place| place.cells()).for_each(|at| in_a_word[puzzle.index(at)] = true);
        let count = |is_one: &dyn Fn(usize) -> bool| (0..in_a_word.len()).filter(|&index| is_one(index)).count();
        let is_full = 100 * count(&|index| in_a_word[index]) > FULL * count(&|index| puzzle.codes()[index] != 0);
        let words: Vec<Vec<_>> = puzzle.places.iter().map(|place| place.cells().map(centre).collect()).collect();
        if is_full { chain(page, &words, cell, thinnest) } else { ring(page, &words, cell, thinnest) }
    }

    let letters = letters(sheet);
    let pen = Pen { face: Face::Body, size: cell * letter_share(sheet), shade: BLACK };
    let drop = pen.size * if sheet.design.style.lowercase { 0.29 } else { 0.365 };
    for (index, &code) in puzzle.codes().iter().enumerate().filter(|&(_, &code)| code != 0) {
        let (x, y) = centre(Cell { row: index / puzzle.width(), column: index % puzzle.width() });
        let shade = if in_a_word[index] { BLACK } else { KEY_FILLER };
        page.text(&letters[usize::from(code)], (x, y + drop), Anchor::Middle, Pen { shade, ..pen });
    }
    top + cell * span(puzzle.height())
}

/// Draws a ring round each word, which is given as the centres of its cells.
fn ring(page: &mut Page, words: &[Vec<PagePoint>], cell: f32, thinnest: f32) {
    // Every ring goes over every fill, so each can be followed where words cross.
    for paint in [Paint::Fill(CAPSULE_FILL), Paint::Stroke(BLACK, (cell * 0.035).clamp(thinnest, 1.1))] {
        for word in words {
            let (start, end) = (word[0], word[word.len() - 1]);
            let radius = if start.0 == end.0 || start.1 == end.1 { CAPSULE_RADIUS } else { DIAGONAL_RADIUS };
            page.figure(capsule(start, end, cell * radius), paint);
        }
    }
}

/// Circles each word's first letter, and joins its letters with a line. In a full grid, rings would touch on every side
/// and make a mesh. The line stops short of each letter, so it needs no grey to leave them clear.
fn chain(page: &mut Page, words: &[Vec<PagePoint>], cell: f32, thinnest: f32) {
    let key = |(x, y): PagePoint| (x.to_bits(), y.to_bits());
    let firsts: BTreeSet<_> = words.iter().map(|word| key(word[0])).collect();
    for word in words {
        let mut path = Vec::new();
        for &[from, to] in word.array_windows() {
            let clear = |at: PagePoint| if firsts.contains(&key(at)) { CIRCLE_RADIUS } else { CLEARANCE };
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let along = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
            path.extend([
                Segment::Move(along(clear(from) * cell / length)),
                Segment::Line(along(1.0 - clear(to) * cell / length)),
            ]);
        }
        page.figure(path, Paint::Stroke(BLACK, (cell * 0.06).clamp(thinnest, 1.8)));
        page.figure(circle(word[0], cell * CIRCLE_RADIUS), Paint::Stroke(BLACK, (cell * 0.035).clamp(thinnest, 1.1)));
    }
}

fn circle((x, y): PagePoint, radius: f32) -> Vec<Segment> {
    let (left, right, top, bottom) = (x - radius, x + radius, y - radius, y + radius);
    rounded(&[(left, top), (right, top), (right, bottom), (left, bottom)], radius)
}

/// The path of the border around a grid whose top left corner is at `origin`.
pub(super) fn border_path(puzzle: &Puzzle, origin: PagePoint, cell: f32) -> Vec<Segment> {
    let point = |(x, y): PagePoint| (origin.0 + x * cell, origin.1 + y * cell);
    let path = |border: Vec<PagePoint>| rounded(&border.into_iter().map(point).collect::<Vec<_>>(), cell * 0.3);
    borders(puzzle).into_iter().flat_map(path).collect()
}

/// Traces each loop of the border, and returns its corners, measured in cells and moved outwards by the padding.
fn borders(puzzle: &Puzzle) -> Vec<Vec<PagePoint>> {
    type Step = (isize, isize);
    const CLOCKWISE: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    let is_inside = |x: isize, y: isize| puzzle.at(Cell { row: y as usize, column: x as usize }).is_some();
    // Collect the cell sides that face outwards, as clockwise steps keyed by the corner that they start from.
    let mut edges: BTreeMap<Step, Vec<Step>> = BTreeMap::new();
    for (x, y) in (0..puzzle.height() as isize).flat_map(|y| (0..puzzle.width() as isize).map(move |x| (x, y))) {
        let mut corner = (x, y);
        for (dx, dy) in CLOCKWISE {
            if is_inside(x, y) && !is_inside(x + dy, y - dx) {
                edges.entry(corner).or_default().push((dx, dy));
            }
            corner = (corner.0 + dx, corner.1 + dy);
        }
    }
    let mut loops = Vec::new();
    while let Some(&first) = edges.keys().next() {
        let (mut at, mut path) = (first, Vec::new());
        while let Some(steps) = edges.get_mut(&at) {
            // Where two cells touch at a corner, turning left keeps them in one loop.
            let left =
                path.last().and_then(|&(_, (dx, dy)): &(Step, Step)| steps.iter().position(|&step| step == (dy, -dx)));
            let step = steps.swap_remove(left.unwrap_or(0));
            if steps.is_empty() {
                edges.remove(&at);
            }
            path.push((at, step));
            at = (at.0 + step.0, at.1 + step.1);
        }
        let turns = path.iter().zip(path.iter().cycle().skip(1)).filter(|((_, before), (_, after))| before != after);
        let corner = |(&(_, before), &((x, y), after)): (&(Step, Step), &(Step, Step))| {
            (x as f32 + PADDING * (before.1 + after.1) as f32, y as f32 - PADDING * (before.0 + after.0) as f32)
        };
        loops.push(turns.map(corner).collect());
    }
    loops
}
