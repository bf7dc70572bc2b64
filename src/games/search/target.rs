//! The target time of a word search, for the player to beat. It is a rule of thumb, not measured with players.

use crate::{
    puzzle::{Level, Puzzle},
    text::wording::clock,
};

/// Allows each word four seconds to mark, and half a second to find for each row of a square grid with as many cells.
/// The level then scales the total.
pub(super) fn seconds(puzzle: &Puzzle) -> u64 {
    let side = puzzle.codes().iter().filter(|&&code| code != 0).count().isqrt();
    let percent = match puzzle.level {
        Level::Easy => 60,
        Level::Medium => 80,
        Level::Hard => 100,
        Level::Expert => 130,
    };
    // A secret or clued word counts double, since the player must first think of it.
    let words: usize =
        puzzle.entries.iter().map(|entry| if entry.is_secret || puzzle.shows_clues() { 2 } else { 1 }).sum();
    ((words * (8 + side) * percent / 200) as u64).div_ceil(10) * 10
}

/// Compares a time with the target: "0:32 under the target of 3:40".
pub(super) fn comparison(taken: u64, target: u64) -> String {
    let side = if taken < target { "under" } else { "over" };
    match taken.abs_diff(target) {
        0 => format!("Right on the target of {}", clock(target)),
        gap => format!("{} {side} the target of {}", clock(gap), clock(target)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Accents, Generator, Options, WordList};

    #[test]
    fn a_larger_or_harder_grid_has_a_longer_target() {
        let list =
            WordList::read(b"otter, badger, heron, stoat, vole, newt, toad, wren, hare, mole", Accents::Keep).unwrap();
        let target = |size: &str, level| {
            let options = Options { size: size.parse().unwrap(), level, ..Options::default() };
            seconds(&Generator::new(&list, &options).generate(1).unwrap())
        };
        assert_eq!([target("20", Level::Hard), target("10", Level::Hard), target("20", Level::Easy)], [140, 90, 90]);
        assert_eq!(
            [108, 150].map(|taken| comparison(taken, 140)),
            ["0:32 under the target of 2:20", "0:10 over the target of 2:20"]
        );
    }
}
