//! Finds every place of every word in a grid. Each line is scanned once for all the words, with Aho–Corasick.

use aho_corasick::AhoCorasick;
use rustc_hash::FxHashMap;

use super::Grid;
use crate::{
    lists::WordList,
    puzzle::{Cell, Direction, Place},
    text::wording::thousands,
    words::{Entry, cells},
};

/// This limits memory, since a grid that is all one letter can hold a word millions of times.
const MOST_PLACES: usize = 5_000_000;

/// Why a grid could not be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The answer would not fit in memory.
    #[error(
        "the words are in more than {} places, which is the limit. Look for fewer at a time.",
        thousands(MOST_PLACES)
    )]
    TooManyPlaces,
}

/// Where the words of a list are in a [`Grid`].
#[derive(Clone, Debug)]
pub struct Solution {
    places: Vec<Vec<Place>>,
    leftover: String,
}

impl Solution {
    /// For each entry of the list in turn, its places in reading order. A palindrome counts once.
    pub fn places(&self) -> impl ExactSizeIterator<Item = &[Place]> {
        self.places.iter().map(Vec::as_slice)
    }

    /// The letters that no word uses, in reading order.
    pub fn leftover(&self) -> &str {
        &self.leftover
    }
}

impl Grid {
    /// Looks for the words of `list` in all eight directions.
    ///
    /// # Errors
    ///
    /// Fails if the words are in more than five million places.
    pub fn solve(&self, list: &WordList) -> Result<Solution, SolveError> {
        // Each grapheme stands as one `char`, so that a match always covers whole cells.
        let mut symbols: FxHashMap<&str, char> = FxHashMap::default();
        let mut unused = '\u{1}'..=char::MAX;
        let mut symbol = |grapheme| *symbols.entry(grapheme).or_insert_with(|| unused.next().unwrap_or('\0'));
        let of_code: Vec<char> = self.graphemes.iter().map(|grapheme| symbol(grapheme.as_str())).collect();

        let (mut patterns, mut entries) = (Vec::new(), Vec::new());
        for (index, entry) in list.entries().iter().enumerate() {
            let pattern: Option<String> = cells::split(entry.letters()).map(|cell| symbols.get(cell)).collect();
            if let Some(pattern) = pattern.filter(|_| entry.length() <= self.width.max(self.height())) {
                entries.push((index, entry.length(), pattern.chars().eq(pattern.chars().rev())));
                patterns.push(pattern);
            }
        }
        let matcher = AhoCorasick::new(&patterns).map_err(|_| SolveError::TooManyPlaces)?;

        let mut places = vec![Vec::new(); list.entries().len()];
        let mut used = vec![false; self.cells.len()];
        let (mut count, mut text, mut offsets) = (0, String::new(), Vec::new());
        for line in self.lines() {
            text.clear();
            offsets.clear();
            for cell in line.cells() {
                offsets.push(text.len());
                text.push(of_code[self.cells[self.index(cell)] as usize]);
            }
            let mut marked = 0..0;
            for found in matcher.find_overlapping_iter(&text) {
                let (entry, length, is_palindrome) = entries[found.pattern().as_usize()];
                if is_palindrome && line.direction.is_backward() {
                    continue;
                }
                count += 1;
                if count > MOST_PLACES {
                    return Err(SolveError::TooManyPlaces);
                }
                let first = offsets.partition_point(|&offset| offset < found.start());
                places[entry].push(Place {
                    start: line.start.moved(line.direction, first),
                    direction: line.direction,
                    length,
                });
                // Matches overlap, so only what the last one did not cover needs marking.
                for step in (first..marked.start.min(first + length)).chain(marked.end.max(first)..first + length) {
                    used[self.index(line.start.moved(line.direction, step))] = true;
                }
                marked = first..first + length;
            }
        }
        places.iter_mut().for_each(|places| places.sort_unstable());
        let is_right_to_left = list.entries().first().is_some_and(Entry::is_right_to_left);
        Ok(Solution { places, leftover: self.leftover(&used, is_right_to_left) })
    }

    fn leftover(&self, used: &[bool], is_right_to_left: bool) -> String {
        let mut letters = String::new();
        for row in 0..self.height() {
            for step in 0..self.width {
                let column = if is_right_to_left { self.width - 1 - step } else { step };
                let index = self.index(Cell { row, column });
                if !used[index] {
                    letters += &self.graphemes[self.cells[index] as usize];
                }
            }
        }
        letters
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// Every line from edge to edge, in each direction.
    fn lines(&self) -> impl Iterator<Item = Place> {
        let (width, height) = (self.width, self.height());
        let contains = move |cell: Cell| cell.row < height && cell.column < width;
        let edge = move |row: usize| {
            let stride = if row == 0 || row + 1 == height { 1 } else { (width - 1).max(1) };
            (0..width).step_by(stride).map(move |column| Cell { row, column })
        };
        (0..height).flat_map(edge).flat_map(move |start| {
            let entering = Direction::ALL.into_iter().filter(move |way| !contains(start.moved(way.opposite(), 1)));
            entering.map(move |direction| {
                let length = (0..).take_while(|&steps| contains(start.moved(direction, steps))).count();
                Place { start, direction, length }
            })
        })
    }
}
