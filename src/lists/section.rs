//! A section of a list is a heading and its words. [`Sectioning`] says how sections become puzzles.

use serde::{Deserialize, Serialize};

use super::CellAddress;

/// A heading is printed as a title, so it must leave room for a grid.
pub(crate) const LONGEST_TITLE: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    pub(crate) heading: Option<String>,
    pub(crate) items: Vec<Item>,
    /// The cells of the heading, unless they also serve another purpose.
    pub(super) places: Vec<CellAddress>,
    /// The cells that are clues to its words.
    pub(super) clue_places: Vec<CellAddress>,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) text: String,
    pub(crate) clue: Option<String>,
    pub(crate) place: CellAddress,
    /// The line of the file or typed text that the item is on, for errors and remarks.
    pub(crate) line: Option<usize>,
}

/// Which puzzles the sections of a list make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sectioning {
    /// One puzzle has all the words.
    #[default]
    Together,
    /// Each section makes a puzzle.
    Each,
    /// Only this section, counted from 0, makes a puzzle.
    Only(usize),
}
