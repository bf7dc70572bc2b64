//! The word search: making puzzles, solving grids, and the rules of play.
//!
//! A [`Generator`] picks the words and a size. A `Plan` turns them into numbers once, and then makes
//! any number of grids: `scatter` places the words at random, `pack` takes over when they are
//! crowded, and `fill` writes the rest. The `Board` knows what would break a promise.

mod alphabet;
mod board;
mod direction;
mod error;
mod fill;
mod format;
mod game;
mod generator;
mod grid;
mod matcher;
mod message;
mod openings;
mod options;
mod pack;
mod plan;
mod puzzle;
mod recipe;
mod scatter;
mod shape;
mod solver;

#[cfg(test)]
mod tests;

pub(crate) use direction::{Cell, parse_directions};
pub use direction::{Direction, Place};
pub use error::FitError;
pub(crate) use format::{PuzzleFile, format_of};
pub(crate) use game::{Mark, SearchGame};
pub use generator::Generator;
pub use grid::Grid;
pub(crate) use options::SIDES;
pub use options::{Level, Options, Size};
pub use puzzle::Puzzle;
pub(crate) use recipe::Recipe;
pub(crate) use shape::{Drawing, Shape};
pub use solver::{Solution, SolveError};
