//! Chooses the size of an exact puzzle. Words cover fewer cells than they have letters, since they share a cell
//! wherever they cross, so a good size needs a moderate number of crossings.

use std::collections::BTreeSet;

use super::super::plan::EmptyGrid;
use crate::{
    puzzle::{Options, SIDES},
    words::Entry,
};

/// Letters for every hundred cells to cover: the number that packs most easily, and the most that ever does.
const EASIEST: usize = 107;
const MOST: usize = 135;
/// A list that is hard to pack is tried at this many sizes, which need about this many crossings in a hundred letters.
const LOOSEST: usize = 5;
const FEW_CROSSINGS: usize = 2;
/// A topic has enough words to choose from for about this many cells, besides its message's.
const TOPIC_CELLS: usize = 135;

/// How many more letters would make the words easiest to pack. It is negative if there are too many.
pub(super) fn letters_to_add(letters: usize, to_cover: usize) -> isize {
    (to_cover * EASIEST / 100) as isize - letters as isize
}

pub(super) fn may_be_packed(letters: usize, to_cover: usize) -> bool {
    100 * letters <= MOST * to_cover
}

/// The smallest grid of the shape with room for a good few words.
pub(in super::super) fn for_a_topic(options: &Options) -> (usize, usize) {
    let cells = TOPIC_CELLS + options.message.chars().filter(|letter| letter.is_alphanumeric()).count();
    let mut grids = SIDES.map(|side| options.shape.scaled_to(side));
    grids
        .find(|&grid| EmptyGrid::new(options, &[], grid).board.free >= cells)
        .unwrap_or(options.shape.scaled_to(*SIDES.end()))
}

/// The sizes to try, likeliest first; there is at least one. Squares are preferred, but their areas are far apart.
pub(super) fn for_a_list(options: &Options, entries: &[Entry], message: usize) -> Vec<(usize, usize)> {
    let letters = Entry::total_length(entries);
    let longest = Entry::longest_length(entries);
    let cells = letters * 100 / EASIEST + message;
    let free = |grid| EmptyGrid::new(options, entries, grid).board.free;
    let mut sides = SIDES.filter(|&side| side >= cells.isqrt());
    let side = sides.find(|&side| free(options.shape.scaled_to(side)) >= cells).unwrap_or(*SIDES.end());
    let (width, height) = options.shape.scaled_to(side);

    let near = |side: usize, reach: usize| SIDES.filter(move |other| other.abs_diff(side) <= reach);
    let mut grids: Vec<_> = near(width, 3).flat_map(|across| near(height, 3).map(move |down| (across, down))).collect();
    // A long word in a short list needs a long, low grid.
    if longest >= width && options.shape.is_rectangle() {
        let long = near(longest + 4, 4).flat_map(|across| near(cells / across, 1).map(move |down| (across, down)));
        grids = grids.into_iter().chain(long).collect::<BTreeSet<_>>().into_iter().collect();
    }
    grids.sort_by_cached_key(|&(across, down)| {
        let empty = EmptyGrid::new(options, entries, (across, down));
        let to_cover = empty.board.free.saturating_sub(message).max(1);
        let is_hopeless = empty.longest_line() < longest || letters < to_cover;
        let lopsided = (across * height).abs_diff(down * width) * 30 / (width * height);
        (is_hopeless, (100 * letters / to_cover).abs_diff(EASIEST) + lopsided, down)
    });
    grids
}

/// The sizes at which the words need to cross least, so that they have the best chance, whatever the proportions.
pub(super) fn loosest(options: &Options, entries: &[Entry], message: usize) -> Vec<(usize, usize)> {
    let letters = Entry::total_length(entries);
    let longest = Entry::longest_length(entries);
    let mut grids = for_a_list(options, entries, message);
    if options.shape.is_rectangle() {
        // The widest is twice as wide as it is high, unless the list is so short that it needs lines for its words.
        let widths = SIDES.take_while(|&across| across <= (2 * (letters + message)).isqrt().max(2 * longest));
        grids = widths
            .map(|across| (across, (letters + message) / across))
            .filter(|(across, down)| SIDES.contains(down) && down <= across)
            .collect();
    }
    let ease = |grid: (usize, usize)| {
        let empty = EmptyGrid::new(options, entries, grid);
        let crossings = letters.checked_sub(empty.board.free.checked_sub(message)?)?;
        (empty.longest_line() >= longest).then_some((crossings.abs_diff(letters * FEW_CROSSINGS / 100), grid))
    };
    let ranked: BTreeSet<_> = grids.into_iter().filter_map(ease).collect();
    ranked.into_iter().map(|(_, grid)| grid).take(LOOSEST).collect()
}
