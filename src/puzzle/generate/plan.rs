//! A [`Plan`] is some words and a size, converted once into the numbers and tables that every attempt at a grid needs.

use std::{cmp::Reverse, sync::Arc};

use super::{
    board::{Board, Placement, Span},
    budget::Budget,
    error::Cause,
    filler::Filler,
    matcher::Matcher,
};
use crate::{
    puzzle::{
        Direction, Level, Options, Place, Puzzle,
        alphabet::{Alphabet, EMPTY, Letter, WALL},
    },
    random::{Random, hash},
    words::{Entry, Listing, cells},
};

/// A cell lies on four lines, so more letters a cell than this plainly cannot fit.
const MOST_LETTERS_PER_CELL: usize = 4;

/// What went wrong, and with which entries.
pub(super) type Failure = (Cause, Vec<Entry>);

pub(super) struct Plan {
    entries: Arc<[Entry]>,
    /// The words, longest first, which is the order to place them in.
    pub(super) words: Vec<Vec<Letter>>,
    /// For each word, the index of its entry.
    order: Vec<usize>,
    pub(super) message: Vec<Letter>,
    message_text: Option<Arc<str>>,
    pub(super) alphabet: Arc<Alphabet>,
    pub(super) level: Level,
    pub(super) is_exact: bool,
    pub(super) is_right_to_left: bool,
    directions: Vec<(Direction, usize)>,
    pub(super) matcher: Matcher,
    /// Whether some word, read from either end, may be the start of a longer one.
    words_may_go_on: bool,
    pub(super) filler: Filler,
    pub(super) empty_board: Board,
    /// How many letters the words have in all.
    pub(super) letters: usize,
    /// A hash of the words, which is mixed with the seed for the random numbers.
    pub(super) purpose: u64,
}

/// An empty board, and the room on it.
pub(super) struct EmptyGrid {
    pub(super) board: Board,
    /// Each allowed direction, with the longest word that has room to read that way.
    directions: Vec<(Direction, usize)>,
}

impl EmptyGrid {
    pub(super) fn new(options: &Options, entries: &[Entry], (width, height): (usize, usize)) -> Self {
        let board = Board::new(width, height, &options.shape.mask(width, height));
        let lines = board.longest_lines();
        let allowed = options.allowed_directions(is_right_to_left(entries));
        let directions = allowed.into_iter().map(|direction| (direction, lines[direction.axis()]));
        Self { directions: directions.collect(), board }
    }

    pub(super) fn longest_line(&self) -> usize {
        self.directions.iter().map(|&(_, room)| room).max().unwrap_or(0)
    }

    /// Fails with every entry that no line has room for.
    pub(super) fn check_lengths(&self, entries: &[Entry]) -> Result<(), Failure> {
        let room = self.longest_line();
        let too_long: Vec<Entry> = entries.iter().filter(|entry| entry.length() > room).cloned().collect();
        if too_long.is_empty() { Ok(()) } else { Err((Cause::TooLong(room), too_long)) }
    }
}

impl Plan {
    /// Fails at once where it is plain that the words cannot fit.
    pub(super) fn new(entries: Arc<[Entry]>, options: &Options, grid: (usize, usize)) -> Result<Self, Failure> {
        let empty = EmptyGrid::new(options, &entries, grid);
        empty.check_lengths(&entries)?;
        let EmptyGrid { board: empty_board, directions } = empty;
        let crowded = || {
            let mut letters = 0;
            let beyond = entries.iter().filter(|entry| {
                letters += entry.length();
                letters > empty_board.free
            });
            (Cause::Crowded, beyond.cloned().collect())
        };
        let letters = Entry::total_length(&entries);
        // An exact puzzle has checked this for itself, and may not need every word.
        if letters > MOST_LETTERS_PER_CELL * empty_board.free && !options.exact {
            return Err(crowded());
        }

        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_cached_key(|&entry| Reverse(entries[entry].length()));
        let mut alphabet = Alphabet::default();
        let words: Option<Vec<_>> = order.iter().map(|&entry| alphabet.add_word(&entries[entry].letters)).collect();
        let words = words.ok_or_else(crowded)?;
        let message = alphabet.add_word(&cells::letters(&options.message, options.lettering()));
        let message = message.filter(|message| options.exact || message.len() + words[0].len() <= empty_board.free);
        let filler = Filler::new(&words, options, &mut alphabet);
        let offensive = options.offensive.words().filter_map(|word| alphabet.find_word(word));
        let matcher = Matcher::new(words.iter().cloned().chain(offensive));
        let may_go_on = |word: &Vec<Letter>| {
            matcher.may_go_on(word.iter().copied()) || matcher.may_go_on(word.iter().rev().copied())
        };
        Ok(Self {
            words_may_go_on: words.iter().any(may_go_on),
            matcher,
            // Two lists with one seed should not share their filler.
            purpose: entries.iter().fold(0, |mixed: u64, entry| mixed.rotate_left(7) ^ hash(&entry.letters)),
            message: message.ok_or((Cause::NoRoomForMessage, Vec::new()))?,
            message_text: options.hidden_message().map(Arc::from),
            alphabet: Arc::new(alphabet),
            level: options.level,
            is_exact: options.exact,
            is_right_to_left: is_right_to_left(&entries),
            entries,
            words,
            order,
            directions,
            filler,
            empty_board,
            letters,
        })
    }

    pub(super) fn failure(&self, mut waiting: Vec<usize>) -> Failure {
        waiting.sort_by_key(|&word| self.order[word]);
        let cause = if waiting.is_empty() { Cause::NoRoomForMessage } else { Cause::Crowded };
        (cause, waiting.into_iter().map(|word| self.entries[self.order[word]].clone()).collect())
    }

    pub(super) fn puzzle(&self, board: &Board, placements: &[Placement], seed: u64) -> Puzzle {
        let mut places = vec![board.place(placements[0]); placements.len()];
        for (&entry, &placement) in self.order.iter().zip(placements) {
            places[entry] = board.place(placement);
        }
        self.puzzle_of(self.entries.clone(), places, board, seed)
    }

    /// Builds the puzzle, leaving out the words that have no placement.
    pub(super) fn puzzle_of_some(&self, board: &Board, placements: &[Option<Placement>], seed: u64) -> Puzzle {
        let mut laid: Vec<_> =
            self.order.iter().zip(placements).filter_map(|(&entry, &placement)| Some((entry, placement?))).collect();
        laid.sort_unstable_by_key(|&(entry, _)| entry);
        let entries = laid.iter().map(|&(entry, _)| self.entries[entry].clone()).collect();
        self.puzzle_of(entries, laid.iter().map(|&(_, placement)| board.place(placement)).collect(), board, seed)
    }

    fn puzzle_of(&self, entries: Arc<[Entry]>, places: Vec<Place>, board: &Board, seed: u64) -> Puzzle {
        let mut cells = Vec::with_capacity(board.width * board.height);
        for row in 0..board.height {
            let row = &board.cells[board.index(row, 0)..][..board.width];
            cells.extend(row.iter().map(|&letter| if letter == WALL { EMPTY } else { letter }));
        }
        let (alphabet, message) = (self.alphabet.clone(), self.message_text.clone());
        Puzzle {
            seed,
            title: None,
            width: board.width,
            cells,
            alphabet,
            entries,
            places,
            message,
            listing: Listing::Words,
            level: self.level,
        }
    }

    pub(super) fn grid(&self) -> (usize, usize) {
        (self.empty_board.width, self.empty_board.height)
    }

    pub(super) fn directions_for(&self, word: &[Letter]) -> impl Iterator<Item = Direction> {
        self.directions.iter().filter(|&&(_, room)| word.len() <= room).map(|&(direction, _)| direction)
    }

    /// Picks evenly among the directions that have room for the word. [`EmptyGrid::check_lengths`] ensures one.
    pub(super) fn direction_for(&self, word: &[Letter], random: &mut Random) -> Direction {
        loop {
            let &(direction, room) = random.choose(&self.directions);
            if word.len() <= room {
                return direction;
            }
        }
    }

    pub(super) fn faults(&self, board: &Board) -> Vec<Span> {
        board.faults(&self.matcher, self.words_may_go_on)
    }

    pub(super) fn has_fault_along(&self, board: &Board, span: Span, budget: &mut Budget) -> bool {
        board.along(span).any(|index| {
            budget.spend(Budget::CHECK);
            board.has_fault_at(index, &self.matcher)
        })
    }
}

/// Whether a list reads from right to left, judging by its first word.
fn is_right_to_left(entries: &[Entry]) -> bool {
    entries.first().is_some_and(Entry::is_right_to_left)
}
