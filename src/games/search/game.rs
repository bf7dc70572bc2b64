//! The rules of a word search: which words have been found, and whether a line that the player marks is one of them.

use std::sync::Arc;

use crate::puzzle::{Cell, Puzzle};

/// The result of marking a line. Each number is an index into the puzzle's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MarkResult {
    Found(usize),
    FoundBefore(usize),
    /// The line spells a word, but as part of another: CAT in CATS.
    InsideAnother(usize),
    /// The line spells this text, which is not one of the puzzle's words.
    NotListed(String),
    NotALine,
}

#[derive(Clone, Debug)]
pub(crate) struct SearchGame {
    pub(crate) puzzle: Arc<Puzzle>,
    /// The indices of the found words, in the order that they were found.
    found: Vec<usize>,
    is_found: Vec<bool>,
}

impl SearchGame {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { found: Vec::new(), is_found: vec![false; puzzle.entries.len()], puzzle: Arc::new(puzzle) }
    }

    /// Marks the line between two cells, given in either order.
    pub(crate) fn mark(&mut self, one_end: Cell, other_end: Cell) -> MarkResult {
        let line = one_end.line_to(other_end);
        let Some((line, letters)) = line.and_then(|line| Some((line, self.puzzle.reading(line)?))) else {
            return MarkResult::NotALine;
        };
        let words = || 0..self.is_found.len();
        let here = words().filter(|&word| [line, line.reversed()].contains(&self.puzzle.places[word]));
        if let Some(word) = here.min_by_key(|&word| self.is_found[word]) {
            return if self.find(word) { MarkResult::Found(word) } else { MarkResult::FoundBefore(word) };
        }
        let readings = [Some(letters.clone()), self.puzzle.reading(line.reversed())];
        match readings
            .iter()
            .flatten()
            .find_map(|text| words().find(|&word| self.puzzle.entries[word].letters == *text))
        {
            Some(word) if self.is_found[word] => MarkResult::FoundBefore(word),
            Some(word) => MarkResult::InsideAnother(word),
            None => MarkResult::NotListed(letters),
        }
    }

    /// Where a drag from `start` towards `pointer` ends, once it is snapped to the nearest of the eight directions.
    pub(crate) fn snapped(&self, start: Cell, pointer: Cell) -> Cell {
        let (down, across) = (pointer.row.abs_diff(start.row), pointer.column.abs_diff(start.column));
        // Halfway between two directions, one distance is 0.414 of the other, which is near 5 in 12.
        if 12 * down < 5 * across {
            return Cell { row: start.row, ..pointer };
        } else if 12 * across < 5 * down {
            return Cell { column: start.column, ..pointer };
        }
        let towards =
            |from: usize, to: usize, steps: usize| if to < from { from.wrapping_sub(steps) } else { from + steps };
        let ends = [down, across].map(|steps| Cell {
            row: towards(start.row, pointer.row, steps),
            column: towards(start.column, pointer.column, steps),
        });
        // A diagonal drag may be off by a row or a column. If either candidate is a word, the player meant that one.
        let is_word = |end: Cell| {
            self.puzzle.places.iter().any(|place| [(start, end), (end, start)].contains(&(place.start, place.end())))
        };
        let inside = ends.into_iter().filter(|&end| self.puzzle.contains(end));
        inside.min_by_key(|&end| !is_word(end)).unwrap_or(start)
    }

    /// Ticks a word off, and says whether it was one still to find.
    pub(crate) fn find(&mut self, word: usize) -> bool {
        let is_new = self.is_found.get(word) == Some(&false);
        if is_new {
            self.is_found[word] = true;
            self.found.push(word);
        }
        is_new
    }

    pub(crate) fn found(&self) -> &[usize] {
        &self.found
    }

    pub(crate) fn is_found(&self, word: usize) -> bool {
        self.is_found[word]
    }

    pub(crate) fn word_count(&self) -> usize {
        self.is_found.len()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.found.len() == self.word_count()
    }

    pub(crate) fn counter(&self) -> String {
        format!("Found {} of {}", self.found.len(), self.word_count())
    }
}
