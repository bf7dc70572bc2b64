//! What every source gives: rows of cells, with what the format says about each.

use std::mem;

use crate::text::{self, MOST_BYTES, MOST_ENTRIES, ReadError};

/// No list within the limit on entries needs more, even with many columns.
const MOST_CELLS: usize = 20 * MOST_ENTRIES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mark {
    #[default]
    None,
    Heading,
    /// Numbered or bulleted.
    Item,
    /// It names the columns.
    Header,
}

#[derive(Debug)]
pub(super) struct Row {
    /// Where it is in its file or sheet, counted from 1.
    pub(super) line: usize,
    pub(super) mark: Mark,
    /// There is at least one, and the last has something in it.
    pub(super) cells: Vec<String>,
    /// An empty row stands above it, or nothing does.
    pub(super) after_gap: bool,
}

impl Row {
    /// Its text, if it is a line and not a row of a table.
    pub(super) fn text(&self) -> Option<&str> {
        if let [text] = &self.cells[..] { Some(text) } else { None }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// A file's rows, or those of one sheet of a workbook.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
    /// Only commas part its cells, as they do the entries of any list, so its columns may be by chance.
    pub(super) has_commas: bool,
}

/// The sheets of a file, which grow only as far as the limits allow.
#[derive(Default)]
pub(super) struct Document {
    pub(super) sheets: Vec<Sheet>,
    pub(super) notes: Vec<String>,
    cells: usize,
    bytes: usize,
    is_in_block: bool,
}

impl Document {
    pub(super) fn open_sheet(&mut self, name: &str) {
        self.sheets.push(Sheet { name: text::one_line(name), ..Sheet::default() });
        self.gap();
    }

    pub(super) fn sheet(&mut self) -> &mut Sheet {
        if self.sheets.is_empty() {
            self.sheets.push(Sheet::default());
        }
        let last = self.sheets.len() - 1;
        &mut self.sheets[last]
    }

    pub(super) fn gap(&mut self) {
        self.is_in_block = false;
    }

    /// Adds a row. One with no letter or digit in it counts as a gap.
    pub(super) fn push(
        &mut self,
        line: usize,
        mark: Mark,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), ReadError> {
        let mut kept = Vec::new();
        for cell in cells {
            self.cells += 1;
            self.bytes += cell.as_ref().len();
            if self.cells > MOST_CELLS {
                return Err(ReadError::TooManyEntries);
            } else if self.bytes > 3 * MOST_BYTES {
                // An old encoding grows this much as it is decoded. A workbook could repeat one text for ever.
                return Err(ReadError::TooLarge);
            }
            kept.push(text::clean(cell.as_ref()).trim().to_owned());
        }
        kept.truncate(kept.iter().rposition(|cell| cell.contains(char::is_alphanumeric)).map_or(0, |last| last + 1));
        let after_gap = !mem::replace(&mut self.is_in_block, !kept.is_empty());
        if !kept.is_empty() {
            self.sheet().rows.push(Row { line, mark, cells: kept, after_gap });
        }
        if self.sheet().rows.len() > 2 * MOST_ENTRIES { Err(ReadError::TooManyEntries) } else { Ok(()) }
    }
}
