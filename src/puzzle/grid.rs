//! The [`Puzzle`] type: a finished grid and its hidden words, which is what gets played, printed and saved.

use std::{collections::HashSet, sync::Arc};

use unicode_width::UnicodeWidthStr;

use super::{
    Cell, Direction, Level, Place,
    alphabet::{Alphabet, EMPTY, Letter},
};
use crate::{
    cancel::CancelToken,
    random::{Random, hash},
    words::{Accents, Entry, Language, Lettering, Listing, Offensive, cells, clues::Clues},
};

/// A finished word search, with its answers. A [`Generator`](super::Generator) makes one.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) seed: u64,
    pub(crate) title: Option<Arc<str>>,
    pub(super) width: usize,
    /// The letters row by row, with `EMPTY` outside the shape.
    pub(super) cells: Vec<Letter>,
    pub(super) alphabet: Arc<Alphabet>,
    pub(crate) entries: Arc<[Entry]>,
    /// The place of each entry, in the same order.
    pub(crate) places: Vec<Place>,
    pub(crate) message: Option<Arc<str>>,
    pub(crate) listing: Listing,
    /// A puzzle file does not store the level, so a puzzle that is read from one has the default.
    pub(crate) level: Level,
}

impl Puzzle {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The letter in a cell, counted from 1 at the top left, or `None` outside the puzzle.
    pub fn letter(&self, row: usize, column: usize) -> Option<&str> {
        self.at(Cell { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
    }

    /// Each word and its place, in the list's order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = (&Entry, Place)> {
        self.entries.iter().zip(self.places.iter().copied())
    }

    /// Whether its words are listed by their clues alone, as far as they have any.
    pub(crate) fn shows_clues(&self) -> bool {
        self.entries.iter().any(|entry| self.is_numbered(entry))
    }

    /// Gives a definition to each word that has no clue.
    pub(crate) fn add_clues(&mut self, clues: &mut Clues, offensive: &Offensive, cancel: &CancelToken) {
        self.entries = clues.added_to(&self.entries, self.title.as_deref(), offensive, cancel).into();
    }

    /// Puts the words in an order that the seed decides.
    pub(super) fn shuffle_words(&mut self) {
        let mut words: Vec<_> = self.entries.iter().cloned().zip(self.places.iter().copied()).collect();
        Random::new(self.seed, hash("order")).shuffle(&mut words);
        self.places = words.iter().map(|&(_, place)| place).collect();
        self.entries = words.into_iter().map(|(entry, _)| entry).collect();
    }

    /// Takes this many words, which the seed picks, off the list.
    pub(super) fn keep_secret(&mut self, count: usize) {
        let mut secrets: Vec<_> = (0..self.entries.len()).map(|word| word < count).collect();
        Random::new(self.seed, hash("secret")).shuffle(&mut secrets);
        self.entries =
            self.entries.iter().zip(secrets).map(|(entry, is_secret)| Entry { is_secret, ..entry.clone() }).collect();
    }

    /// The index of each word, in the order of every list: the numbered clues, the other words, and the secret ones.
    pub(crate) fn list_order(&self) -> Vec<usize> {
        let mut words: Vec<_> = (0..self.entries.len()).collect();
        words.sort_by_key(|&word| (self.entries[word].is_secret, !self.is_numbered(&self.entries[word])));
        words
    }

    /// Whether a word is listed by its clue alone, and so has a number.
    pub(crate) fn is_numbered(&self, entry: &Entry) -> bool {
        self.listing == Listing::Clues && entry.clue.is_some() && !entry.is_secret
    }

    /// The words that the list shows.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Entry> {
        self.list_order().into_iter().map(|word| &self.entries[word]).filter(|entry| !entry.is_secret)
    }

    pub(crate) fn secrets(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_secret)
    }

    /// The cells that spell the message, if there is one: the first that no word takes.
    pub(crate) fn message_cells(&self) -> Vec<Cell> {
        if self.message.is_none() {
            return Vec::new();
        }
        self.unused_cells().take(self.message_length()).collect()
    }

    /// Whether the message takes every cell that no word does.
    pub(crate) fn is_exact(&self) -> bool {
        self.unused_cells().count() == self.message_length()
    }

    /// The cells that no word uses, in reading order.
    fn unused_cells(&self) -> impl Iterator<Item = Cell> {
        let taken: HashSet<Cell> = self.places.iter().flat_map(|place| place.cells()).collect();
        let is_right_to_left = self.is_right_to_left();
        let column = move |step: usize| if is_right_to_left { self.width - 1 - step } else { step };
        let all = (0..self.cells.len())
            .map(move |index| Cell { row: index / self.width, column: column(index % self.width) });
        all.filter(move |&cell| self.at(cell).is_some() && !taken.contains(&cell))
    }

    pub(crate) fn language(&self) -> Language {
        self.entries[0].language
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.entries[0].is_right_to_left()
    }

    /// The number of cells that the message takes. Whether ß or Œ took one cell or two is not stored, so each spelling
    /// is compared with the grid.
    pub(crate) fn message_length(&self) -> usize {
        let (message, folded) = (self.message.as_deref().unwrap_or_default(), Lettering::folded(self.language()));
        let kept = Lettering { accents: Accents::Keep, ..folded };
        let ways = [kept, folded, Lettering { is_lowercase: true, ..kept }, Lettering { is_lowercase: true, ..folded }];
        let spellings = ways.map(|lettering| cells::letters(message, lettering));
        let is_in_grid = |letters: &&String| {
            let mut unused = self.unused_cells();
            cells::split(letters).all(|letter| unused.next().and_then(|cell| self.at(cell)) == Some(letter))
        };
        let is_certain = spellings.iter().all(|letters| *letters == spellings[0]);
        let found = if is_certain { None } else { spellings.iter().find(is_in_grid) };
        cells::split(found.unwrap_or(&spellings[0])).count()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height() && cell.column < self.width
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&str> {
        let letter = self.contains(cell).then(|| self.cells[self.index(cell)]).filter(|&letter| letter != EMPTY)?;
        Some(&self.graphemes()[usize::from(letter)])
    }

    /// Where a cell stands in a row-by-row list of them.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// Every cell, row by row, as an index into [`Self::graphemes`]. Index 0 is "", for outside the shape.
    pub(crate) fn codes(&self) -> &[u16] {
        &self.cells
    }

    pub(crate) fn graphemes(&self) -> &[String] {
        self.alphabet.graphemes()
    }

    /// The letters along a line, or `None` if it leaves the puzzle.
    pub(crate) fn reading(&self, place: Place) -> Option<String> {
        place.cells().map(|cell| self.at(cell)).collect()
    }

    /// How many terminal columns the widest letter takes.
    pub(crate) fn cell_width(&self) -> usize {
        self.graphemes().iter().map(|grapheme| grapheme.width()).max().unwrap_or(1)
    }

    /// The directions in which some word reads.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.places.iter().any(|place| place.direction == direction))
    }
}
