//! Makes *exact* puzzles, which have no filler: the cells that no word uses spell the message and nothing else.
//!
//! The words must cover just the right number of cells. A list's own words are [packed](super::pack) until they cross
//! often enough, in a grid whose [size](sizes) needs about as many crossings as come easily. From a topic, words are
//! [chosen](choose) as the grid fills.

mod choose;
mod sizes;

use std::{iter, sync::Arc};

pub(super) use sizes::for_a_topic;

use super::{
    FitError,
    budget::Budget,
    error::Cause,
    message,
    pack::pack,
    plan::{EmptyGrid, Failure, Plan},
};
use crate::{
    cancel::CancelToken,
    puzzle::{Options, Puzzle, Size},
    random::Random,
    words::{Entry, cells},
};

/// The most sizes that are tried when the size is automatic.
const MOST_SIZES: usize = 30;
/// Each size gets this many steps times the square of the letter count, so a short list soon moves on to another.
const STEPS_FOR_LETTERS: u64 = 4000;

/// The further steps, and the most tries, that a list gets once its likeliest sizes have failed.
const LAST_RESORT: u64 = 2 * Budget::EXACT;
const MOST_TRIES: usize = 120;
/// A list with more words than this gets no further tries, since it seldom gains from them and would fail slowly.
const MOST_WORDS: usize = 50;

/// After this many tries no word is preferred. A grid that needs nearly all of a topic can only be filled by taking the
/// longest words first.
const TRIES_WITH_PREFERRED_WORDS: usize = 100;

/// The error blames the message only if it spelt a forbidden word in more grids than this.
const MOST_FAULTS_BY_CHANCE: usize = 10;

pub(super) struct Exact<'a> {
    pub(super) entries: &'a Arc<[Entry]>,
    /// Whether words may be left out, as a topic's may.
    pub(super) may_omit_words: bool,
    /// The indices of the words to choose before any others.
    pub(super) preferred: &'a [usize],
    pub(super) options: &'a Options,
    pub(super) seed: u64,
    pub(super) cancel: &'a CancelToken,
}

impl Exact<'_> {
    pub(super) fn make(&self) -> Result<Puzzle, FitError> {
        let error = |(cause, words): Failure, grid, works| FitError { cause, grid, words, works };
        if self.message_length() == 0 {
            return Err(error((Cause::NoMessage, Vec::new()), (0, 0), None));
        }
        let Size::Fixed { width, height } = self.options.size else {
            let made = self.at_likely_sizes(Budget::EXACT).or_else(|failure| self.at_loosest_sizes().ok_or(failure));
            return made.map_err(|(failure, grid)| error(failure, grid, None));
        };
        self.at_size((width, height), Budget::EXACT * 2 / 3, 0).map_err(|failure| {
            let works = self
                .at_likely_sizes(Budget::EXACT / 3)
                .ok()
                .map(|puzzle| Size::Fixed { width: puzzle.width(), height: puzzle.height() });
            error(failure, (width, height), works)
        })
    }

    /// Tries the likeliest sizes in turn. If all fail, returns the failure of the first, with its size.
    fn at_likely_sizes(&self, steps: u64) -> Result<Puzzle, (Failure, (usize, usize))> {
        let sizes = match self.may_omit_words {
            true => vec![for_a_topic(self.options)],
            false => sizes::for_a_list(self.options, self.entries, self.message_length()),
        };
        let steps_each = self.steps_for_a_size(steps);
        let at = |grid| self.at_size(grid, steps_each, 0);
        let others =
            || sizes.iter().take(MOST_SIZES.min((steps / steps_each) as usize)).skip(1).find_map(|&grid| at(grid).ok());
        at(sizes[0]).or_else(|failure| others().ok_or((failure, sizes[0])))
    }

    /// Tries the sizes that need the fewest crossings, over and over with new random numbers. This is the last resort.
    fn at_loosest_sizes(&self) -> Option<Puzzle> {
        let sizes = if self.may_omit_words || self.entries.len() > MOST_WORDS {
            Vec::new()
        } else {
            sizes::loosest(self.options, self.entries, self.message_length())
        };
        let steps_each = self.steps_for_a_size(LAST_RESORT) / 2;
        let tries = (1..=LAST_RESORT / steps_each.max(1)).take(MOST_TRIES).zip(sizes.iter().cycle());
        tries
            .take_while(|_| !self.cancel.is_cancelled())
            .find_map(|(attempt, &grid)| self.at_size(grid, steps_each, attempt).ok())
    }

    fn steps_for_a_size(&self, most: u64) -> u64 {
        let letters = Entry::total_length(self.entries) as u64;
        (STEPS_FOR_LETTERS * letters * letters).clamp(1, most)
    }

    /// Each value of `attempt` gives other random numbers for the same seed.
    fn at_size(&self, grid: (usize, usize), steps: u64, attempt: u64) -> Result<Puzzle, Failure> {
        let empty = EmptyGrid::new(self.options, self.entries, grid);
        empty.check_lengths(self.entries)?;
        let letters = Entry::total_length(self.entries);
        let to_cover = empty.board.free.saturating_sub(self.message_length());
        let cause = if self.may_omit_words {
            Cause::InexactTopic
        } else {
            Cause::Inexact(sizes::letters_to_add(letters, to_cover))
        };
        let failure = (cause, Vec::new());
        if to_cover == 0 || letters < to_cover || !(self.may_omit_words || sizes::may_be_packed(letters, to_cover)) {
            return Err(failure);
        }

        let plan = &Plan::new(self.entries.clone(), self.options, grid)?;
        let (random, budget) =
            (&mut Random::new(self.seed, plan.purpose.wrapping_add(attempt)), &mut Budget::of(steps, self.cancel));
        let mut spoilt_by_message = 0;
        let mut hands = iter::repeat_n(self.preferred, TRIES_WITH_PREFERRED_WORDS);
        while !budget.is_spent() {
            let mut board = plan.empty_board.clone();
            let placements = match self.may_omit_words {
                true => choose::lay_some(plan, hands.next().unwrap_or_default(), &mut board, random, budget),
                false => pack(plan, &mut board, random, budget)
                    .ok()
                    .map(|placements| placements.into_iter().map(Some).collect()),
            };
            if let Some(placements) = placements {
                if message::lay_as_it_falls(plan, &mut board, budget) {
                    return Ok(plan.puzzle_of_some(&board, &placements, self.seed));
                }
                spoilt_by_message += 1;
            }
        }
        Err(if spoilt_by_message > MOST_FAULTS_BY_CHANCE { (Cause::MessageSpellsWord, Vec::new()) } else { failure })
    }

    fn message_length(&self) -> usize {
        cells::split(&cells::letters(&self.options.message, self.options.lettering())).count()
    }
}
