//! The word search.
//!
//! A [`Puzzle`] is a grid of letters with the [`Place`] of each word. [`generate`] makes one to a
//! [`Spec`], [`game`] has the rules of playing it, a [`Claim`] is a typed move, and [`format`](mod@format) reads and
//! writes it as JSON. [`solve`] finds words in a grid that was made elsewhere.

mod alphabet;
pub(crate) mod choices;
mod claim;
mod direction;
mod format;
mod game;
mod generate;
mod options;
mod puzzle;
mod shape;
mod size;
mod solve;
mod spec;

pub(crate) use claim::Claim;
pub(crate) use direction::{Cell, parse_directions};
pub use direction::{Direction, Place};
pub(crate) use format::{PuzzleFile, format_of};
pub(crate) use game::{MarkResult, SearchGame};
pub use generate::{FitError, Generator};
pub(crate) use generate::{Recipe, WordSource};
pub(crate) use options::Secret;
pub use options::{Level, Options};
pub use puzzle::Puzzle;
pub(crate) use shape::{Drawing, Shape};
pub(crate) use size::SIDES;
pub use size::Size;
pub use solve::{Grid, Solution, SolveError};
pub(crate) use spec::{LONGEST_MESSAGE, PICKS, Spec};
