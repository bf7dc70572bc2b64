//! Writes puzzles as plain text: the grid, the word list and the answer key, with blank lines between them.

use std::{hint::select_unpredictable, sync::Arc};

use unicode_width::UnicodeWidthStr;

use super::{
    PrintSettings,
    list_case::ListCase,
    style::{SheetStyle, Side},
};
use crate::{
    puzzle::Puzzle,
    text::wording::counted,
    words::{Entry, Listing},
};

/// Writes any number of puzzles. What consecutive puzzles of the same word list share is worked out only once.
pub(crate) struct TextWriter {
    style: SheetStyle,
    with_title: bool,
    is_first: bool,
    prepared: Option<Prepared>,
    buffer: Vec<u8>,
    key: Vec<u16>,
}

struct Prepared {
    entries: Arc<[Entry]>,
    list: String,
    /// The list of secret words, which follows the key.
    secrets: String,
    /// Each letter, padded to one width and followed by a space.
    cells: Vec<String>,
    /// The cells again, if each is exactly two bytes. These are far quicker to copy.
    pairs: Option<Box<Pairs>>,
}

/// A table with an entry for every `u8`, so that a look-up needs no bounds check.
type Pairs = [[u8; 2]; 256];

impl TextWriter {
    pub(crate) fn new(settings: &PrintSettings, copies: usize, with_title: bool) -> Self {
        Self {
            style: SheetStyle { copies, ..SheetStyle::new(settings) },
            with_title,
            is_first: true,
            prepared: None,
            buffer: Vec::new(),
            key: Vec::new(),
        }
    }

    /// Returns the text of the next puzzle, after a blank line unless it is the first.
    pub(crate) fn text(&mut self, puzzle: &Puzzle) -> &[u8] {
        let kept = self.prepared.take().filter(|prepared| Arc::ptr_eq(&prepared.entries, &puzzle.entries));
        let prepared = self.prepared.insert(kept.unwrap_or_else(|| Prepared::new(puzzle, self.style)));
        let text = &mut self.buffer;
        text.clear();
        if !std::mem::take(&mut self.is_first) {
            text.push(b'\n');
        }
        let start = text.len();
        if let Some(title) = puzzle.title.as_ref().filter(|_| self.with_title) {
            text.extend(format!("{title}\n\n").bytes());
        }
        prepared.push_grid(text, puzzle.codes(), puzzle.width());
        text.push(b'\n');
        text.extend(prepared.list.as_bytes());
        let sheet = start..text.len();
        for _ in 1..self.style.copies(Side::Sheet) {
            text.push(b'\n');
            text.extend_from_within(sheet.clone());
        }
        if self.style.with_key {
            self.key.clear();
            self.key.resize(puzzle.codes().len(), 0);
            for index in puzzle.places.iter().flat_map(|place| place.cells()).map(|cell| puzzle.index(cell)) {
                self.key[index] = puzzle.codes()[index];
            }
            text.push(b'\n');
            prepared.push_grid(text, &self.key, puzzle.width());
            text.extend(prepared.secrets.as_bytes());
        }
        text
    }
}

impl Prepared {
    fn new(puzzle: &Puzzle, style: SheetStyle) -> Self {
        let width = puzzle.cell_width();
        let padded =
            |grapheme: &String| style.cased(grapheme, puzzle.language()) + &" ".repeat(width + 1 - grapheme.width());
        let cells: Vec<String> = puzzle.graphemes().iter().map(padded).collect();
        let list_case = ListCase::of(puzzle, style);
        let mut list: String = puzzle.listed().map(|entry| list_case.label(entry, puzzle.listing) + "\n").collect();
        let mut secrets: String = puzzle.secrets().map(|entry| list_case.label(entry, Listing::Words) + "\n").collect();
        if !secrets.is_empty() {
            list += &format!("({})\n", counted(puzzle.secrets().count(), "secret word"));
            secrets.insert_str(0, "\nSecret words:\n");
        }
        let pairs: Option<Vec<[u8; 2]>> = cells.iter().map(|cell| cell.as_bytes().try_into().ok()).collect();
        Self {
            entries: puzzle.entries.clone(),
            list,
            secrets,
            pairs: pairs.and_then(|mut pairs| {
                pairs.resize(pairs.len().max(256), *b"  ");
                pairs.try_into().ok()
            }),
            cells,
        }
    }

    fn push_grid(&self, text: &mut Vec<u8>, codes: &[u16], width: usize) {
        if let Some(pairs) = &self.pairs {
            return push_pairs(text, pairs, codes, width);
        }
        for row in codes.chunks(width) {
            let start = text.len();
            row.iter().for_each(|&code| text.extend(self.cells[usize::from(code)].as_bytes()));
            text.truncate(start + text[start..].trim_ascii_end().len());
            text.push(b'\n');
        }
    }
}

/// Appends a grid of two-byte cells. Each row is written in full, and the next overwrites its trailing spaces.
fn push_pairs(text: &mut Vec<u8>, pairs: &Pairs, codes: &[u16], width: usize) {
    let mut end = text.len();
    text.resize(end + 2 * codes.len(), 0);
    for row in codes.chunks(width) {
        let mut letters = 0;
        for (column, (pair, &code)) in text[end..].as_chunks_mut().0.iter_mut().zip(row).enumerate() {
            *pair = pairs[usize::from(code as u8)];
            letters = select_unpredictable(code == 0, letters, column + 1);
        }
        end += (2 * letters).max(1);
        text[end - 1] = b'\n';
    }
    text.truncate(end);
}
