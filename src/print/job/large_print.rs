//! Chooses the size of a large-print grid when none was given. At the usual size, its letters would be the smallest
//! that large print allows.

use crate::{
    print::PrintSettings,
    puzzle::{Options, Shape, Size, WordSource},
    words::{Entry, Listing},
};

/// With more letters than this, `auto` would give a larger grid than the usual one.
const LETTERS_OF_THE_USUAL_GRID: usize = 240;
const USUAL_WORD: usize = 7;
/// The largest and smallest sides of a topic's grid, in cells.
const LARGEST: usize = 15;
const SMALLEST: usize = 7;
/// How many points of a sheet's width and height go to the margins, the title and the instructions.
const TAKEN: (f32, f32) = (108.0, 180.0);
/// The side, in points, of the square that a cell needs with its share of the list. It was found by trying paper sizes.
const ROOM_FOR_A_CELL: f32 = 35.0;

pub(super) fn size(source: &WordSource, options: &Options, print: &PrintSettings) -> Size {
    let letters = match (source, options.pick) {
        (WordSource::Topic(_) | WordSource::Topics { .. }, None) => return of_a_topic(options, print),
        (WordSource::List(list), pick) => {
            let (words, all) = (list.entries().len(), Entry::total_length(list.entries()));
            all * pick.unwrap_or(words).min(words) / words.max(1)
        }
        (_, pick) => pick.unwrap_or(0) * USUAL_WORD,
    };
    let is_short = letters + options.message.chars().count() <= LETTERS_OF_THE_USUAL_GRID;
    if is_short { Size::Auto } else { options.size }
}

/// A topic supplies only as many words as its grid needs, so a smaller grid also keeps the list on one sheet.
fn of_a_topic(options: &Options, print: &PrintSettings) -> Size {
    // A shape or a hidden message needs all the cells that it can get.
    let can_shrink = options.shape == Shape::Rectangle && options.message.is_empty();
    let side = if can_shrink { side_on(print) } else { LARGEST };
    // An exact puzzle has more words to list, and a clue takes more room than its word.
    let less = if can_shrink && options.clues != Listing::Words { 5 } else { 0 };
    match options.exact {
        true if side == LARGEST => Size::Auto,
        true => Size::square(side.saturating_sub(2).max(SMALLEST)),
        false => Size::square(side.saturating_sub(less).max(SMALLEST)),
    }
}

fn side_on(print: &PrintSettings) -> usize {
    let (width, height) = print.paper.size();
    let (width, height) = if print.per_page as usize > 1 { (height / 2.0, width) } else { (width, height) };
    let room = (width - TAKEN.0).max(0.0) * (height - TAKEN.1).max(0.0);
    ((room.sqrt() / ROOM_FOR_A_CELL) as usize).min(LARGEST)
}
