//! The errors for a file or a value that cannot be read, and the limits on the size of a word list.

use super::wording::thousands;

/// The most entries that a word list may have.
pub(crate) const MOST_ENTRIES: usize = 100_000;

/// The most cells that a table may have. No list within the limit on entries needs more, even with many columns.
pub(crate) const MOST_CELLS: usize = 20 * MOST_ENTRIES;

/// The most bytes of text that a word list may have.
pub(crate) const MOST_BYTES: usize = 16 << 20;

/// Why a word list, dictionary or grid could not be read. The message follows the name of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes are in a format that cannot be read.
    #[error("this is not plain text; save it as text or CSV (UTF-8).")]
    NotText,
    /// Nothing that could be a word was found.
    #[error("there are no words in it. Write a list with one a line, or separate them with commas.")]
    NoWords,
    /// A word list has numbers, but no letters.
    #[error("it has only numbers, and a word needs letters. Spell them out, as in \"seven\".")]
    OnlyNumbers,
    /// A workbook, a Word file or some JSON cannot be opened, for this reason.
    #[error("it cannot be opened: {0}. Open it in its own program, and save it as text or CSV.")]
    Unopenable(String),
    /// A workbook or a Word file is past the limit on size, once it is unpacked.
    #[error("too large when unpacked: the limit for a word list is {} MB.", MOST_BYTES >> 20)]
    TooLarge,
    /// A column or a section was asked for that the file does not have.
    #[error("{0}")]
    Missing(String),
    /// A dictionary has no entry made of letters alone.
    #[error("it has no usable word. A dictionary has one word a line, of letters alone.")]
    NoUsableWords,
    /// A word list is past the limit on entries.
    #[error("it has more than {} entries, which is the limit. Split the list.", thousands(MOST_ENTRIES))]
    TooManyEntries,
    /// A table is past the limit on cells that have something in them.
    #[error(
        "it has more than {} cells, which is the limit. Delete the columns that you do not need.",
        thousands(MOST_CELLS)
    )]
    TooManyCells,
    /// A grid has no letters.
    #[error("there is no grid in it. Write one row of letters a line.")]
    NoGrid,
    /// One line is at fault.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Line {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong there, and what to do.
        cause: String,
    },
}

/// An error from parsing a value such as a size or a level. Its message says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);
