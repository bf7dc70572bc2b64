//! Some words and a size, prepared once to make any number of grids.

use std::{cmp::Reverse, sync::Arc};

use super::{
    board::{Board, Home, Span},
    error::Cause,
    fill::Filler,
    matcher::Matcher,
    message,
    pack::pack,
    scatter::{Check, scatter},
};
use crate::{
    random::{Random, purpose},
    search::{
        Direction, Level, Options, Puzzle,
        alphabet::{Alphabet, EMPTY, Letter, WALL},
    },
    words::{Entry, cells},
};

/// A list this short is usually sound by luck, so it is first placed unchecked.
const FEW_WORDS: usize = 30;
/// A cell lies on four lines, so more letters a cell than this plainly cannot fit.
const MOST_LETTERS_PER_CELL: usize = 4;

/// Work that may still be done. It is counted in steps of a nanosecond or two, and never by the
/// clock, so that a seed gives the same result on any machine.
pub(super) struct Effort(usize);

impl Effort {
    /// A few seconds.
    const FULL: usize = 1_500_000_000;
    /// The cost of trying one place, of checking around one cell, and of scanning one.
    pub(super) const TRY: usize = 15;
    const CHECK: usize = 70;
    pub(super) const SCAN: usize = 4;

    pub(super) fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// A brief try does the first steps of a full one, so a size that works briefly works in full.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    Brief,
    Full,
}

/// What went wrong, and with which entries.
pub(super) type Failure = (Cause, Vec<Entry>);

pub(super) struct Plan {
    entries: Arc<[Entry]>,
    /// Longest first, which is the order to place them in.
    pub(super) words: Vec<Vec<Letter>>,
    /// For each word, the entry that it is.
    order: Vec<usize>,
    pub(super) message: Vec<Letter>,
    message_text: Option<Arc<str>>,
    pub(super) alphabet: Arc<Alphabet>,
    pub(super) level: Level,
    directions: Vec<(Direction, usize)>,
    pub(super) matcher: Matcher,
    filler: Filler,
    blank: Board,
    letters: usize,
    purpose: u64,
}

/// An empty board, and the room on it.
pub(super) struct Blank {
    pub(super) board: Board,
    /// Each allowed direction, with the longest word that has room to read that way.
    directions: Vec<(Direction, usize)>,
}

impl Blank {
    pub(super) fn new(options: &Options, (width, height): (usize, usize)) -> Self {
        let board = Board::new(width, height, &options.shape.mask(width, height));
        let lines = board.longest_lines();
        let directions = options.allowed_directions().into_iter().map(|direction| (direction, lines[direction.axis()]));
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
        let blank = Blank::new(options, grid);
        blank.check_lengths(&entries)?;
        let Blank { board: blank, directions } = blank;
        let crowded = || {
            let mut letters = 0;
            let beyond = entries.iter().filter(|entry| {
                letters += entry.length();
                letters > blank.free
            });
            (Cause::Crowded, beyond.cloned().collect())
        };
        let letters = entries.iter().map(Entry::length).sum();
        if letters > MOST_LETTERS_PER_CELL * blank.free {
            return Err(crowded());
        }

        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_cached_key(|&entry| Reverse(entries[entry].length()));
        let mut alphabet = Alphabet::default();
        let words: Option<Vec<_>> = order.iter().map(|&entry| alphabet.add_word(&entries[entry].letters)).collect();
        let words = words.ok_or_else(crowded)?;
        let message =
            alphabet.add_word(&cells::letters(options.message.as_deref().unwrap_or_default(), options.accents));
        let message = message.filter(|message| message.len() + words[0].len() <= blank.free);
        let filler = Filler::new(&words, options.level, &mut alphabet);
        let offensive = options.offensive.words().filter_map(|word| alphabet.find_word(word));
        Ok(Self {
            matcher: Matcher::new(words.iter().cloned().chain(offensive)),
            // Two lists with one seed should not share their filler.
            purpose: entries.iter().fold(0, |mixed: u64, entry| mixed.rotate_left(7) ^ purpose(&entry.letters)),
            message: message.ok_or((Cause::NoRoomForMessage, Vec::new()))?,
            message_text: options.message.as_deref().map(Arc::from),
            alphabet: Arc::new(alphabet),
            level: options.level,
            entries,
            words,
            order,
            directions,
            filler,
            blank,
            letters,
        })
    }

    pub(super) fn make(&self, seed: u64, patience: Patience) -> Result<Puzzle, Failure> {
        let brief = Effort::FULL / 100 + 2000 * self.letters;
        // No real list has been packed tighter than about 1.3 letters a cell.
        let is_hopeless = 2 * (self.letters + self.message.len()) > 3 * self.blank.free;
        let effort = &mut Effort(match patience {
            Patience::Full if !is_hopeless => Effort::FULL.min(brief + self.letters * Effort::FULL / 200),
            _ => brief,
        });
        let random = &mut Random::new(seed, self.purpose);
        let mut unchecked_tries = if self.words.len() <= FEW_WORDS { 3_usize } else { 0 };
        let mut cause = None;
        while !effort.is_spent() {
            let mut board = self.blank.clone();
            let check = if unchecked_tries > 0 { Check::Later } else { Check::EachWord };
            unchecked_tries = unchecked_tries.saturating_sub(1);
            let scattered =
                scatter(self, &mut board, check, random, effort).filter(|_| board.free >= self.message.len());
            let mut homes = match scattered {
                Some(homes) => homes,
                None => {
                    board = self.blank.clone();
                    match pack(self, &mut board, random, effort) {
                        Ok(homes) => homes,
                        Err(_) if cause.is_some() => break,
                        Err(waiting) => return Err(self.failure(waiting)),
                    }
                }
            };
            if !self.message.is_empty() && !message::lay(self, &mut board, &mut homes, random, effort) {
                cause = Some(Cause::MessageSpellsWord);
            } else if self.filler.fill(self, &mut board, random) {
                return Ok(self.puzzle(&board, &homes, seed));
            } else {
                cause = Some(Cause::Unfillable);
                effort.spend(Effort::CHECK * board.cells.len());
            }
        }
        Err((cause.unwrap_or(Cause::Unfillable), Vec::new()))
    }

    fn failure(&self, mut waiting: Vec<usize>) -> Failure {
        waiting.sort_by_key(|&word| self.order[word]);
        let cause = if waiting.is_empty() { Cause::NoRoomForMessage } else { Cause::Crowded };
        (cause, waiting.into_iter().map(|word| self.entries[self.order[word]].clone()).collect())
    }

    fn puzzle(&self, board: &Board, homes: &[Home], seed: u64) -> Puzzle {
        let mut places = vec![board.place(homes[0]); homes.len()];
        for (&entry, &home) in self.order.iter().zip(homes) {
            places[entry] = board.place(home);
        }
        let mut cells = Vec::with_capacity(board.width * board.height);
        for row in 0..board.height {
            let row = &board.cells[board.index(row, 0)..][..board.width];
            cells.extend(row.iter().map(|&letter| if letter == WALL { EMPTY } else { letter }));
        }
        let (alphabet, entries, message) = (self.alphabet.clone(), self.entries.clone(), self.message_text.clone());
        Puzzle { seed, title: None, width: board.width, cells, alphabet, entries, places, message }
    }

    pub(super) fn grid(&self) -> (usize, usize) {
        (self.blank.width, self.blank.height)
    }

    pub(super) fn directions_for(&self, word: &[Letter]) -> impl Iterator<Item = Direction> {
        self.directions.iter().filter(|&&(_, room)| word.len() <= room).map(|&(direction, _)| direction)
    }

    /// Any direction that has room for the word, each as likely. [`Blank::check_lengths`] ensures one.
    pub(super) fn direction_for(&self, word: &[Letter], random: &mut Random) -> Direction {
        loop {
            let &(direction, room) = random.choose(&self.directions);
            if word.len() <= room {
                return direction;
            }
        }
    }

    pub(super) fn has_fault_along(&self, board: &Board, span: Span, effort: &mut Effort) -> bool {
        board.along(span).any(|index| {
            effort.spend(Effort::CHECK);
            board.has_fault_at(index, &self.matcher)
        })
    }
}
