//! A [`Document`] is what every file format is first read into: sheets of rows of text cells, with the markup that the
//! format gives each row.

use std::{mem, ops::Range};

use super::fate::Why;
use crate::text::{self, MOST_BYTES, MOST_CELLS, MOST_ENTRIES, ReadError};

/// The position of a cell. All three fields count from 0, and `row` counts only the rows that are not empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellAddress {
    pub(crate) sheet: usize,
    pub(crate) row: usize,
    pub(crate) column: usize,
}

/// What the file's own format says about a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Markup {
    #[default]
    None,
    Heading,
    /// The row was typed as the title, so it is taken as it stands.
    Title,
    /// The row is numbered or bulleted.
    Item,
    /// The row defines the word above it.
    Clue,
    /// The row names the columns.
    Header,
    /// The first row of a table, in a style of its own.
    SetApart,
    LeftOut(Why),
}

/// A cell with at least one letter or digit in it. Other cells are not stored.
#[derive(Clone, Debug)]
pub(crate) struct TextCell {
    pub(crate) column: usize,
    pub(crate) text: Box<str>,
    pub(super) markup: CellMarkup,
}

/// What the file's own format says about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellMarkup {
    None,
    Quoted,
    /// The cell is a number that its sheet shows in another way, such as 25% for 0.25.
    Formatted,
}

#[derive(Clone, Debug)]
pub(crate) struct DocumentRow {
    /// The row's number in its file or sheet, counted from 1.
    pub(crate) line: usize,
    /// The cells from left to right. There is at least one.
    pub(crate) cells: Vec<TextCell>,
    /// Whether the row is a line of text, which belongs to no column.
    pub(crate) is_line: bool,
    pub(super) mark: Markup,
    /// Whether the row comes first or follows an empty row.
    pub(super) after_gap: bool,
}

impl DocumentRow {
    /// Returns the text in a column, which is empty if the row has no cell there.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cell_at(column).map_or("", |cell| &cell.text)
    }

    pub(super) fn cell_at(&self, column: usize) -> Option<&TextCell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &self.cells[index])
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text)
    }

    pub(crate) fn joined(&self) -> String {
        text::one_line(&self.texts().collect::<Vec<_>>().join(", "))
    }
}

/// A file's rows, or those of one sheet of a workbook.
#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) rows: Vec<DocumentRow>,
    /// What the format itself calls each column, as JSON does with its keys. There is then no header row.
    pub(super) names: Vec<String>,
    /// Whether the delimiter is a comma. Commas also separate the words of a plain list, so the columns may be chance.
    pub(super) has_commas: bool,
    /// Whether the rows are flashcards. Unless their fields are named, the first is the word and the next its clue.
    pub(super) has_cards: bool,
    /// Whether the format marks where its tables are, as Word and Markdown do.
    pub(super) has_ruled_tables: bool,
    /// The columns that a workbook does not show, counted from 0.
    pub(super) hidden_columns: Vec<Range<usize>>,
}

impl Sheet {
    pub(crate) fn hides(&self, column: usize) -> bool {
        self.hidden_columns.iter().any(|columns| columns.contains(&column))
    }
}

/// The sheets of a file. Adding a row fails once the limits on size are passed.
#[derive(Debug, Default)]
pub(crate) struct Document {
    pub(crate) sheets: Vec<Sheet>,
    /// Notes for the user on how the file was decoded and split.
    pub(crate) remarks: Vec<String>,
    cells: usize,
    bytes: usize,
    is_in_block: bool,
}

impl Document {
    pub(super) fn open_sheet(&mut self, name: &str) {
        self.sheets.push(Sheet { name: text::one_line(name), ..Sheet::default() });
        self.gap();
    }

    /// Returns the sheet that is being filled.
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

    pub(super) fn push_line(&mut self, line: usize, mark: Markup, text: &str) -> Result<(), ReadError> {
        self.push(line, mark, true, [(0, text)])
    }

    /// Adds a row of a table. Each cell comes with its column, from left to right.
    pub(super) fn push_cells(
        &mut self,
        line: usize,
        mark: Markup,
        cells: impl IntoIterator<Item = (usize, impl AsRef<str>)>,
    ) -> Result<(), ReadError> {
        self.push(line, mark, false, cells)
    }

    /// Gives a markup to some cells of the row that was just added.
    pub(super) fn mark_cells(&mut self, markup: CellMarkup, is_one: impl Fn(&TextCell) -> bool) {
        let was_added = self.is_in_block;
        let cells = self.sheet().rows.last_mut().filter(|_| was_added).into_iter().flat_map(|row| &mut row.cells);
        cells.filter(|cell| is_one(cell)).for_each(|cell| cell.markup = markup);
    }

    /// A row with no letter or digit in it counts as a gap.
    fn push(
        &mut self,
        line: usize,
        mark: Markup,
        is_line: bool,
        given: impl IntoIterator<Item = (usize, impl AsRef<str>)>,
    ) -> Result<(), ReadError> {
        let mut cells = Vec::new();
        for (column, text) in given {
            let text = text::clean(text.as_ref());
            if text.contains(char::is_alphanumeric) {
                self.count(&text)?;
                cells.push(TextCell { column, text: text.trim().into(), markup: CellMarkup::None });
            }
        }
        let after_gap = !mem::replace(&mut self.is_in_block, !cells.is_empty());
        if !cells.is_empty() {
            cells.shrink_to_fit();
            self.sheet().rows.push(DocumentRow { line, cells, is_line, mark, after_gap });
        }
        // Even with a heading or a clue on a line of its own for each entry, no list within the limit has more.
        if self.sheet().rows.len() > 2 * MOST_ENTRIES { Err(ReadError::TooManyEntries) } else { Ok(()) }
    }

    fn count(&mut self, cell: &str) -> Result<(), ReadError> {
        self.cells += 1;
        self.bytes += cell.len();
        if self.cells > MOST_CELLS {
            Err(ReadError::TooManyCells)
        } else if self.bytes > 3 * MOST_BYTES {
            // Decoding can triple a legacy encoding's size. A workbook could repeat one text without end.
            Err(ReadError::TooLarge)
        } else {
            Ok(())
        }
    }

    pub(crate) fn row_at(&self, place: CellAddress) -> &DocumentRow {
        &self.sheets[place.sheet].rows[place.row]
    }

    pub(crate) fn text_at(&self, place: CellAddress) -> &str {
        self.row_at(place).cell(place.column)
    }
}
