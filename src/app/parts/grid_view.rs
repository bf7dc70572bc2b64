//! How a word-search grid is shown: which part is in view, where its cells are, and what colour each word has.

use super::Scroll;
use crate::{
    app::{Input, Mouse, Point},
    config::Action,
    puzzle::{Cell, Direction, Place, Puzzle},
};

/// How many cells the view keeps in sight beyond the one that it follows.
const MARGIN: usize = 2;

/// How many colours a theme has for words.
pub(crate) const COLOURS: usize = 10;

pub(crate) struct GridView {
    pub(crate) rows: Scroll,
    pub(crate) columns: Scroll,
    /// How many columns and rows of the window each cell takes.
    pub(crate) pitch: Point,
    /// For each word, which of the theme's colours it takes.
    pub(crate) colours: Vec<usize>,
}

impl GridView {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { rows: Scroll::default(), columns: Scroll::default(), pitch: Point::default(), colours: colours(puzzle) }
    }

    pub(crate) fn follow(&mut self, cell: Cell) {
        self.rows.follow(cell.row, MARGIN);
        self.columns.follow(cell.column, MARGIN);
    }

    /// Keeps a cell in view, with as much of a word as fits.
    pub(crate) fn follow_within(&mut self, cell: Cell, word: Place) {
        self.rows.follow_within(cell.row, (word.start.row, word.end().row));
        self.columns.follow_within(cell.column, (word.start.column, word.end().column));
    }

    /// Stops following the cursor, so that the view cannot slide away under the pointer.
    pub(crate) fn hold_still(&mut self) {
        self.rows.stop_following();
        self.columns.stop_following();
    }

    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let offset = self.rows.area().offset_of(point)?;
        let row = self.rows.shown().nth((offset.y / self.pitch.y).into())?;
        Some(Cell { row, column: self.columns.shown().nth((offset.x / self.pitch.x).into())? })
    }

    /// Scrolls with the keys and the wheel. This is for a grid that has no cursor to move.
    pub(crate) fn update(&mut self, input: &Input) {
        match *input {
            Input::Action(Action::Left) => self.columns.by(-1),
            Input::Action(Action::Right) => self.columns.by(1),
            Input::Mouse(mouse, point) => self.wheel(mouse, point),
            _ => _ = self.rows.update(input),
        }
    }

    /// Scrolls if the wheel is over the grid. A vertical wheel scrolls sideways when all the rows fit.
    pub(crate) fn wheel(&mut self, mouse: Mouse, point: Point) {
        match mouse {
            _ if self.cell_at(point).is_none() => {}
            Mouse::Wheel(distance) if self.rows.overflows() => self.rows.by(distance),
            Mouse::Wheel(distance) | Mouse::WheelAcross(distance) => self.columns.by(distance),
            Mouse::Press | Mouse::Drag | Mouse::Release => {}
        }
    }
}

/// Gives each word in turn the colour that is least used by the words touching it.
fn colours(puzzle: &Puzzle) -> Vec<usize> {
    // For each cell, a bit for each colour that lies on it.
    let mut painted = vec![0_u16; puzzle.codes().len()];
    let mut colours = Vec::new();
    for (word, place) in puzzle.places.iter().enumerate() {
        let around = place.cells().flat_map(|cell| Direction::ALL.map(|direction| cell.moved(direction, 1)));
        let near: Vec<_> =
            around.filter(|&cell| puzzle.contains(cell)).map(|cell| painted[puzzle.index(cell)]).collect();
        let uses = |colour: &usize| near.iter().filter(|&&bits| bits & 1 << colour != 0).count();
        let colour = (word..word + COLOURS).map(|colour| colour % COLOURS).min_by_key(uses).unwrap_or(0);
        for cell in place.cells() {
            painted[puzzle.index(cell)] |= 1 << colour;
        }
        colours.push(colour);
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cancel::CancelToken,
        puzzle::{Options, Recipe, WordSource},
    };

    #[test]
    fn words_that_touch_differ_in_colour() {
        let recipe = Recipe::new(WordSource::Topic("animals".parse().unwrap()), &Options::default());
        for puzzle in (0..50).map(|seed| recipe.make(seed, &CancelToken::default()).unwrap()) {
            let words: Vec<_> = puzzle.places.iter().zip(colours(&puzzle)).collect();
            for (index, (place, colour)) in words.iter().enumerate() {
                for (other, _) in words[..index].iter().filter(|(_, other)| other == colour) {
                    let touches =
                        |a: Cell| other.cells().any(|b| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) <= 1);
                    assert!(!place.cells().any(touches), "seed {}", puzzle.seed);
                }
            }
        }
    }
}
