//! All the puzzles of one `make`, and one quick and true refusal if any cannot be made.

use std::{collections::HashSet, thread, time::Duration};

use super::{
    error::{Error, Result},
    parallel,
};
use crate::{
    search::{FitError, Level, Puzzle, Recipe, SIDES, Size},
    stop::Stop,
    text::wording::{counted, quoted, thousands},
};

/// Once a puzzle has failed, this is the time for finding others at fault, and then for a size that works.
/// The clock decides only what a refusal says, and never whether there is one.
const TIME_TO_SURVEY: Duration = Duration::from_millis(700);
const TIME_TO_FIND_A_SIZE: Duration = Duration::from_millis(1500);
/// Past this many recipes, none keeps its megabyte of preparation between puzzles.
const MOST_KEPT: usize = 16;
const MOST_NAMED: usize = 60;

/// One puzzle from each recipe in turn, for each of `count` seeds.
pub(super) struct Batch {
    pub(super) recipes: Vec<Recipe>,
    pub(super) first_seed: u64,
    pub(super) count: usize,
}

/// Why a batch ended early.
enum Halt {
    /// The puzzle at this index could not be made.
    Unfit(usize, FitError),
    Output(Error),
}

impl Batch {
    pub(super) fn total(&self) -> usize {
        self.count * self.recipes.len()
    }

    /// Deals each list out among the seeds.
    pub(super) fn forbid_repeats(&mut self) -> Result {
        let mut seen = HashSet::new();
        for recipe in &mut self.recipes {
            recipe.no_repeats_from = Some(self.first_seed);
            recipe.leave_out(&mut seen);
            let Some((words, each)) = recipe.supply() else {
                return Err(Error::Usage("--no-repeats needs a word list or a --topic.".to_owned()));
            };
            let needed = each.max(1).saturating_mul(self.count);
            if words < needed {
                let list = recipe.heading().map_or("the list".to_owned(), quoted);
                return Err(Error::Failed(format!(
                    "--no-repeats needs {}, and {list} has only {} to give. Lower --pick or --count.",
                    counted(needed, "word"),
                    thousands(words)
                )));
            }
        }
        Ok(())
    }

    pub(super) fn at_levels(&mut self, levels: &[Level]) {
        let at_each =
            |recipe: &Recipe| Vec::from_iter(levels.iter().map(|&level| recipe.varied(|spec| spec.level = level)));
        self.recipes = self.recipes.iter().flat_map(at_each).collect();
    }

    /// `explain` turns a refusal into the command's error.
    pub(super) fn make(&self, explain: impl Fn(String) -> Error, mut take: impl FnMut(Puzzle) -> Result) -> Result {
        // A word that is too long is certain to fail, so nothing else is tried first.
        let lists = if self.total() > 1 { 0..self.recipes.len() } else { 0..0 };
        let too_long = lists.filter_map(|index| Some((index, self.with(index, |recipe, _| recipe.too_long())?)));
        let (at_fault, errors): (Vec<_>, Vec<_>) = too_long.unzip();
        if let Some(error) = errors.into_iter().reduce(FitError::merged) {
            return Err(explain(self.refusal(error, &at_fault, 0)));
        }

        let stop = Stop::default();
        let work = |index| self.with(index, |recipe, seed| recipe.make(seed, &stop));
        let outcome = parallel::in_order(self.total(), &stop, work, |index, made| {
            take(made.map_err(|error| Halt::Unfit(index, error))?).map_err(Halt::Output)
        });
        outcome.map_err(|halt| match halt {
            Halt::Unfit(_, error) if self.total() == 1 => explain(error.to_string()),
            Halt::Unfit(index, error) => explain(self.refusal(error, &[index], index)),
            Halt::Output(error) => error,
        })
    }

    /// Calls `work` with the recipe and the seed of a puzzle.
    fn with<T>(&self, index: usize, work: impl FnOnce(&Recipe, u64) -> T) -> T {
        let recipe = &self.recipes[index % self.recipes.len()];
        let seed = self.first_seed.wrapping_add((index / self.recipes.len()) as u64);
        if self.recipes.len() > MOST_KEPT { work(&recipe.varied(|_| {}), seed) } else { work(recipe, seed) }
    }

    /// The puzzles `at_fault` have failed, and those before `made` have not.
    fn refusal(&self, error: FitError, at_fault: &[usize], made: usize) -> String {
        let mut doubtful = Vec::new();
        if self.recipes.len() > 1 {
            let stop = stop_after(TIME_TO_SURVEY);
            let untried =
                Vec::from_iter((made..self.total()).take(self.recipes.len()).filter(|index| !at_fault.contains(index)));
            let is_doubtful =
                |at: usize| !self.with(untried[at], |recipe, seed| recipe.fits_easily(seed, &stop)) && !stop.is_asked();
            _ = parallel::in_order(untried.len(), &stop, is_doubtful, |at, is_doubtful| {
                doubtful.extend(is_doubtful.then_some(untried[at]));
                if stop.is_asked() { Err(()) } else { Ok(()) }
            });
        }
        let works = self.size_that_works(error.next_side());
        let mut text = format!("in {}, {}", self.names(at_fault), error.with_size_that_works(works));
        if !doubtful.is_empty() {
            text += &format!("\nAlso crowded, and may not fit: {}.", self.names(&doubtful));
        }
        text
    }

    /// The first size at which every puzzle is seen to fit; or `auto`, if there is not time to see that.
    fn size_that_works(&self, from: usize) -> Option<Size> {
        let stop = stop_after(TIME_TO_FIND_A_SIZE);
        for side in from..=*SIDES.end() {
            let batch = Self { recipes: self.recipes.iter().map(|recipe| recipe.resized(side)).collect(), ..*self };
            let fits = |index| batch.with(index, |recipe, seed| recipe.fits_easily(seed, &stop));
            let check = |_, fits: bool| if fits && !stop.is_asked() { Ok(()) } else { Err(()) };
            if parallel::in_order(batch.total(), &Stop::default(), fits, check).is_ok() {
                return Some(batch.recipes[0].size());
            } else if stop.is_asked() {
                return Some(Size::Auto);
            }
        }
        None
    }

    /// Sections by their headings, and other puzzles by their numbers.
    fn names(&self, puzzles: &[usize]) -> String {
        let is_booklet = self.recipes.iter().any(|recipe| recipe.heading() != self.recipes[0].heading());
        let heading = |index: usize| self.recipes[index % self.recipes.len()].heading().filter(|_| is_booklet);
        let mut names =
            Vec::from_iter(puzzles.iter().map(|&index| heading(index).map_or(format!("puzzle {}", index + 1), quoted)));
        names.dedup();
        let others = names.drain(MOST_NAMED.min(names.len())..).count();
        names.extend((others > 0).then(|| format!("{others} more")));
        names.join(", ")
    }
}

fn stop_after(time: Duration) -> Stop {
    let stop = Stop::default();
    let timer = stop.clone();
    thread::spawn(move || {
        thread::sleep(time);
        timer.ask();
    });
    stop
}
