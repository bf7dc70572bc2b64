//! The geometry of a grid: a [`Cell`], the eight [`Direction`]s, and the [`Place`] where a word lies.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{ParseError, named};

/// The way that a word reads, with north at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray)]
#[expect(missing_docs, reason = "points of the compass explain themselves")]
pub enum Direction {
    E,
    SE,
    S,
    SW,
    W,
    NW,
    N,
    NE,
}

impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        named(name)
    }
}

impl Direction {
    /// The first four read downwards or along a row; the others are their opposites, in the same order.
    pub(crate) const ALL: [Self; 8] = [Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW, Self::N, Self::NE];

    /// One step in this direction, as rows down and columns across.
    pub(crate) fn step(self) -> (isize, isize) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    pub(crate) fn arrow(self) -> char {
        ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][self as usize]
    }

    pub(crate) fn in_words(self) -> &'static str {
        ["right", "down and right", "down", "down and left", "left", "up and left", "up", "up and right"][self as usize]
    }

    /// Which of the four axes it runs along. Opposite directions share an axis.
    pub(crate) fn axis(self) -> usize {
        self as usize % 4
    }

    pub(super) fn is_backward(self) -> bool {
        self as usize >= 4
    }

    pub(super) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

/// Parses a list of directions, such as "E,S,SE".
pub(crate) fn parse_directions(text: &str) -> Result<Vec<Direction>, String> {
    let directions = text.split([',', ' ']).filter(|name| !name.is_empty()).map(str::parse);
    match directions.collect::<Result<Vec<_>, _>>() {
        Ok(directions) if !directions.is_empty() => Ok(directions),
        _ => Err("use some of N, NE, E, SE, S, SW, W and NW, with commas between".to_owned()),
    }
}

/// A position in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Cell {
    /// The cell that is `steps` away. Going off the top or the left wraps to a huge row or column, which no grid has.
    pub(crate) fn moved(self, direction: Direction, steps: usize) -> Self {
        let (down, across) = direction.step();
        Self {
            row: self.row.wrapping_add_signed(down * steps as isize),
            column: self.column.wrapping_add_signed(across * steps as isize),
        }
    }

    /// The straight line from here to `end`, if there is one.
    pub(crate) fn line_to(self, end: Self) -> Option<Place> {
        let steps = self.row.abs_diff(end.row).max(self.column.abs_diff(end.column));
        let direction = Direction::ALL.into_iter().find(|&direction| self.moved(direction, steps) == end)?;
        Some(Place { start: self, direction, length: steps + 1 })
    }
}

/// Where a word starts, and which way it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub(crate) start: Cell,
    pub(crate) direction: Direction,
    pub(crate) length: usize,
}

impl Place {
    /// The row of the first letter, counted from 1 at the top.
    pub fn row(&self) -> usize {
        self.start.row + 1
    }

    /// The column of the first letter, counted from 1 at the left.
    pub fn column(&self) -> usize {
        self.start.column + 1
    }

    /// The way that the word reads.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub(crate) fn end(self) -> Cell {
        self.start.moved(self.direction, self.length - 1)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |steps| self.start.moved(self.direction, steps))
    }

    /// The same cells, read from the other end.
    pub(crate) fn reversed(self) -> Self {
        Self { start: self.end(), direction: self.direction.opposite(), length: self.length }
    }

    /// The same cells, read from `cell`, if that is one of the two ends.
    pub(crate) fn leading_from(self, cell: Cell) -> Option<Self> {
        [self, self.reversed()].into_iter().find(|line| line.start == cell)
    }
}
