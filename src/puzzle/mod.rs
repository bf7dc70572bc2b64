//! Word-search puzzles: what they are, and how they are made and solved. Playing one is in `games::search`.
//!
//! A [`Puzzle`] is a grid of letters with the [`Place`] of each word. [`generate`] makes one from some words and
//! [`Options`], which come from [`SearchSettings`] or from the form rows in [`choices`]. [`PuzzleFile`] is its JSON
//! form. [`solve`] finds words in a grid that was made elsewhere.

mod alphabet;
pub(crate) mod choices;
mod direction;
mod format;
mod generate;
mod grid;
mod options;
mod settings;
mod shape;
mod size;
mod solve;

pub(crate) use direction::{Cell, parse_directions};
pub use direction::{Direction, Place};
pub(crate) use format::{PuzzleFile, format_of};
pub use generate::{FitError, Generator};
pub(crate) use generate::{Recipe, WordSource};
pub use grid::Puzzle;
pub(crate) use options::Secret;
pub use options::{Level, Options};
pub(crate) use settings::{LONGEST_MESSAGE, PICKS, SearchSettings};
pub(crate) use shape::{Drawing, Shape};
pub(crate) use size::SIDES;
pub use size::Size;
pub use solve::{Grid, Solution, SolveError};
