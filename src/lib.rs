//! Two word games for the terminal, and word-search worksheets that are always right.
//!
//! This is the library behind the `wordhoard` program. Its API is small, because all of it is kept
//! working from release to release:
//!
//! | To | Use |
//! | --- | --- |
//! | look words up | [`Dictionary`] |
//! | solve or play a letter pool | [`Letters`], [`PoolGame`] |
//! | read a teacher's list | [`WordList`] |
//! | make word searches | [`Generator`], [`Options`], [`Puzzle`] |
//! | solve a word search | [`Grid`] |

// A module imports only from those below it. From `app` down there is no terminal, clock or file.
mod cli; // the commands

mod terminal; // the event loop, and plain play

mod ui; // drawing

mod store; // saves, history and the settings file

mod app; // the state machine

mod config; // the settings file and the keys

mod games; // the two games, their dailies and their statistics

mod print; // batches of puzzles as text, JSON, PDF, pictures and a web page

mod puzzle; // making and solving word searches

mod lists; // reading a person's file of words

mod words; // the dictionary, meanings, topics and languages

mod choice; // options, as text and as rows of a form

mod text; // decoding, and the wording of messages

mod random; // seeds

mod cancel; // calling off slow work

#[cfg(test)]
pub(crate) mod tests;

pub use cli::run;
pub use games::pool::{Letters, PoolError, PoolGame, Verdict};
pub use lists::WordList;
pub use puzzle::{Direction, FitError, Generator, Grid, Level, Options, Place, Puzzle, Size, Solution, SolveError};
pub use text::{ParseError, ReadError};
pub use words::{Accents, Dictionary, Entry};
