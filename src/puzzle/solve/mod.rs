//! The solver, which finds words in a grid that was made elsewhere. [`grid`] reads it, and [`solver`] searches it.

mod grid;
mod solver;

pub use grid::Grid;
pub use solver::{Solution, SolveError};
