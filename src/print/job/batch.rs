//! Makes all the puzzles of a job. If any cannot be made, it fails early with one error that names them.

use std::collections::HashSet;

use super::JobError;
use crate::{
    cancel::CancelToken,
    print::{PrintError, parallel},
    puzzle::{FitError, Level, Puzzle, Recipe},
    text::wording::{counted, listed, quoted, thousands},
};

/// Each recipe caches about a megabyte between puzzles. With more recipes than this, none keeps its cache.
const MOST_KEPT: usize = 16;

/// A batch has one puzzle from each recipe in turn, for each of `count` seeds.
pub(super) struct Batch {
    pub(super) recipes: Vec<Recipe>,
    pub(super) first_seed: u64,
    pub(super) count: usize,
    /// How many topics take turns, if the user named none and gave no title of their own.
    pub(super) topics_in_turn: Option<usize>,
}

impl Batch {
    pub(super) fn total(&self) -> usize {
        self.count * self.recipes.len()
    }

    /// Shares out each list's words among its puzzles, so that no word is used twice.
    pub(super) fn forbid_repeats(&mut self) -> Result<(), JobError> {
        let mut seen = HashSet::new();
        for recipe in &mut self.recipes {
            recipe.no_repeats_from = Some(self.first_seed);
            recipe.leave_out(&mut seen);
            let Some((words, each)) = recipe.supply() else {
                return Err(JobError::Usage("--no-repeats needs a word list or one --topic.".to_owned()));
            };
            let needed = each.max(1).saturating_mul(self.count);
            if words < needed {
                let list = recipe.heading().map_or("the list".to_owned(), quoted);
                return Err(JobError::TooFewWords(format!(
                    "--no-repeats needs {}, and {list} has only {} to give. Lower --pick or --count.",
                    counted(needed, "word"),
                    thousands(words)
                )));
            }
        }
        Ok(())
    }

    pub(super) fn at_levels(&mut self, levels: &[Level]) {
        let at_each = |recipe: &Recipe| {
            levels.iter().map(|&level| recipe.varied(|options| options.level = level)).collect::<Vec<_>>()
        };
        self.recipes = self.recipes.iter().flat_map(at_each).collect();
    }

    /// Makes each puzzle and gives it to `take`, in order. It stops at the first error from either.
    pub(super) fn make(
        &self,
        cancel: &CancelToken,
        mut take: impl FnMut(Puzzle) -> Result<(), JobError>,
    ) -> Result<(), JobError> {
        if self.total() > 1 {
            self.check_lengths()?;
        }
        let work = |index| self.with(index, |recipe, seed| recipe.make(seed, cancel));
        parallel::in_order(self.total(), cancel, work, |index, made| match made {
            _ if cancel.is_cancelled() => Err(PrintError::Stopped.into()),
            Ok(puzzle) => take(self.with_round_in_title(puzzle, index)),
            Err(error) if self.total() == 1 => Err(JobError::Unfit(error)),
            Err(error) => Err(JobError::SomeUnfit(self.names(&[index]), error.for_a_batch())),
        })
    }

    /// A note for when the puzzles outnumber the topics.
    pub(super) fn note_on_topics(&self) -> Option<String> {
        let topics = self.topics_in_turn.filter(|&topics| self.count > topics)?;
        Some(format!(
            "There are {topics} topics, so they return from puzzle {} on, with other words and a number after the title.",
            topics * self.recipes.len() + 1
        ))
    }

    /// A topic that returns is "Ocean 2", so that a book's contents can tell the two apart.
    fn with_round_in_title(&self, mut puzzle: Puzzle, index: usize) -> Puzzle {
        let round = self.topics_in_turn.map_or(0, |topics| index / self.recipes.len() / topics);
        if let Some(title) = puzzle.title.as_mut().filter(|_| round > 0) {
            *title = format!("{title} {}", round + 1).into();
        }
        puzzle
    }

    /// A word that is too long is certain to fail, so every list with one is named before anything is tried.
    fn check_lengths(&self) -> Result<(), JobError> {
        let too_long = |index| Some((index, self.with(index, |recipe, _| recipe.too_long())?));
        let (at_fault, errors): (Vec<usize>, Vec<FitError>) = (0..self.recipes.len()).filter_map(too_long).unzip();
        match errors.into_iter().reduce(FitError::merged) {
            Some(error) => Err(JobError::SomeUnfit(self.names(&at_fault), error)),
            None => Ok(()),
        }
    }

    /// Calls `work` with the recipe and the seed of a puzzle.
    fn with<T>(&self, index: usize, work: impl FnOnce(&Recipe, u64) -> T) -> T {
        let recipe = &self.recipes[index % self.recipes.len()];
        let seed = self.first_seed.wrapping_add((index / self.recipes.len()) as u64);
        if self.recipes.len() > MOST_KEPT { work(&recipe.varied(|_| {}), seed) } else { work(recipe, seed) }
    }

    /// Names puzzles for an error message: a booklet's by their headings, and others by their numbers.
    fn names(&self, puzzles: &[usize]) -> String {
        let is_booklet = self.recipes.iter().any(|recipe| recipe.heading() != self.recipes[0].heading());
        let heading = |index: usize| self.recipes[index % self.recipes.len()].heading().filter(|_| is_booklet);
        let mut names: Vec<_> =
            puzzles.iter().map(|&index| heading(index).map_or(format!("puzzle {}", index + 1), quoted)).collect();
        names.dedup();
        listed(names)
    }
}
