//! The [`Generator`], which turns a list and a seed into a puzzle. It picks the words and the size, and leaves each
//! grid to `attempt` or `exact`. When the words do not fit, it looks for a size that works.

use std::{
    collections::HashSet,
    fmt,
    sync::{Arc, OnceLock},
};

use super::{
    FitError, attempt,
    budget::BudgetSize,
    deck::WordDeck,
    error::Cause,
    exact::Exact,
    plan::{EmptyGrid, Failure, Plan},
};
use crate::{
    cancel::CancelToken,
    lists::WordList,
    puzzle::{Options, Puzzle, SIDES, Size},
    random::{Random, hash},
    words::{Entry, cells},
};

/// The most letters for every hundred cells when the size is `auto`. It leaves room to hide the words.
const COMFORTABLE: usize = 60;
/// A grid of size `auto` has this many cells to spare, since a letter may not suit the last cell that is left for it.
const SPARE_CELLS: usize = 2;
/// The most letters for every hundred cells in a size that an error suggests.
const TIGHT: usize = 105;
/// With more words than this a tight size takes seconds to find, so an error suggests a comfortable one if it can.
const MANY_WORDS: usize = 300;

/// Makes word searches of one list. In every puzzle, each word has exactly one place of its own, no offensive word
/// appears by chance, and no rare letter gives a word away.
///
/// ```
/// use wordhoard::{Accents, Generator, Level, Options, WordList};
///
/// let list = WordList::read(b"otter, badger, heron", Accents::Keep)?;
/// let mut options = Options::default();
/// options.size = "12x8".parse()?;
/// options.level = Level::Easy;
///
/// let puzzle = Generator::new(&list, &options).generate(7)?;
/// let (entry, place) = puzzle.words().next().unwrap();
/// assert_eq!(entry.letters(), "OTTER");
/// assert_eq!(puzzle.letter(place.row(), place.column()), Some("O"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    title: Option<Arc<str>>,
    entries: Arc<[Entry]>,
    options: Options,
    /// Shares out the words among the seeds. Without it, each seed picks its words at random.
    deck: Option<WordDeck>,
    /// Whether an exact puzzle may leave words out.
    may_omit_words: bool,
    /// The cached plan for all the words at the first size tried, which is the one that nearly every seed needs.
    plan: OnceLock<Result<Plan, Failure>>,
    /// Whether every entry has room, so that success does not depend on which are picked.
    lengths: OnceLock<Result<(), Failure>>,
}

impl Generator {
    /// Prepares to hide the words of `list`.
    pub fn new(list: &WordList, options: &Options) -> Self {
        Self {
            title: list.title().map(Arc::from),
            entries: list.entries().into(),
            options: options.clone(),
            deck: None,
            may_omit_words: false,
            plan: OnceLock::new(),
            lengths: OnceLock::new(),
        }
    }

    pub(super) fn dealt_by(self, deck: Option<WordDeck>) -> Self {
        Self { deck, ..self }
    }

    pub(super) fn choosing_its_words(self) -> Self {
        Self { may_omit_words: true, ..self }
    }

    /// The puzzle for a seed. Within a release it is the same on every machine.
    ///
    /// # Errors
    ///
    /// Fails if the words cannot all be placed. A hard list can take a few seconds to fail.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, FitError> {
        self.generate_until(seed, &CancelToken::default())
    }

    pub(super) fn generate_until(&self, seed: u64, cancel: &CancelToken) -> Result<Puzzle, FitError> {
        let entries = self.picked(seed);
        let (may_omit_words, options) = (self.may_omit_words, &self.options);
        let mut puzzle = match self.options.size {
            _ if options.exact => {
                // Covering the cells exactly may take any of the words, so the hand only says which to try first.
                let deck = self.deck.as_ref().filter(|_| may_omit_words);
                let hand = deck.map_or(Vec::new(), |deck| deck.hand(seed, entries.len() / 2, entries.len()));
                Exact { entries: &entries, may_omit_words, preferred: &hand, options, seed, cancel }.make()
            }
            Size::Fixed { width, height } => self.at_size(&entries, (width, height), seed, BudgetSize::Full, cancel),
            Size::Auto => self.smallest(&entries, *SIDES.start(), COMFORTABLE, seed, cancel).map_or_else(
                || self.at_size(&entries, self.options.shape.scaled_to(*SIDES.end()), seed, BudgetSize::Full, cancel),
                Ok,
            ),
        }?;
        puzzle.title.clone_from(&self.title);
        Ok(puzzle)
    }

    /// The error that every seed would end in, if some entry is longer than the grid.
    pub(super) fn too_long(&self) -> Option<FitError> {
        let Size::Fixed { width, height } = self.options.size else { return None };
        let (cause, words) = self.check_lengths((width, height)).err()?;
        let largest = EmptyGrid::new(&self.options, &words, self.options.shape.scaled_to(*SIDES.end()));
        let works = largest.check_lengths(&words).is_ok().then_some(Size::Auto);
        Some(FitError { cause, grid: (width, height), words, works })
    }

    fn check_lengths(&self, grid: (usize, usize)) -> Result<(), Failure> {
        self.lengths
            .get_or_init(|| EmptyGrid::new(&self.options, &self.entries, grid).check_lengths(&self.entries))
            .clone()
    }

    /// How many words there are, and how many of them one puzzle takes.
    pub(super) fn supply(&self) -> (usize, usize) {
        (self.entries.len(), self.options.pick.unwrap_or(self.entries.len()))
    }

    /// The entries that a seed's puzzle hides, in the list's own order.
    fn picked(&self, seed: u64) -> Arc<[Entry]> {
        let Some(count) = self.options.pick.filter(|&count| count < self.entries.len()) else {
            return self.entries.clone();
        };
        if let Some(deck) = &self.deck {
            let hand = deck.hand(seed, count, self.entries.len());
            return hand.into_iter().map(|entry| self.entries[entry].clone()).collect();
        }
        let mut random = Random::new(seed, hash("pick"));
        let mut picked = std::collections::BTreeSet::new();
        while picked.len() < count.max(1) {
            picked.insert(random.below(self.entries.len()));
        }
        picked.into_iter().map(|entry| self.entries[entry].clone()).collect()
    }

    pub(super) fn at_size(
        &self,
        entries: &Arc<[Entry]>,
        grid: (usize, usize),
        seed: u64,
        budget_size: BudgetSize,
        cancel: &CancelToken,
    ) -> Result<Puzzle, FitError> {
        if !(SIDES.contains(&grid.0) && SIDES.contains(&grid.1)) {
            return Err(FitError { cause: Cause::BadSize, grid, words: Vec::new(), works: None });
        }
        let made = self.check_lengths(grid).and_then(|()| self.make(entries, grid, seed, budget_size, cancel));
        made.map_err(|(cause, words)| {
            let works = self.at_a_larger_size(entries, grid, cause, seed, cancel);
            let works = works.map(|puzzle| Size::Fixed { width: puzzle.width(), height: puzzle.height() });
            FitError { cause, grid, words, works }
        })
    }

    /// Makes a puzzle at a larger size after `grid` has failed, so that the error can suggest that size.
    fn at_a_larger_size(
        &self,
        entries: &Arc<[Entry]>,
        grid: (usize, usize),
        cause: Cause,
        seed: u64,
        cancel: &CancelToken,
    ) -> Option<Puzzle> {
        let longest = Entry::longest_length(&self.entries);
        let from = longest.max(grid.0.min(grid.1) + 1);
        let densities = if entries.len() > MANY_WORDS { &[COMFORTABLE, TIGHT][..] } else { &[TIGHT] };
        if let Some(puzzle) = densities.iter().find_map(|&density| self.smallest(entries, from, density, seed, cancel))
        {
            return Some(puzzle);
        }
        // Before saying that no size works, the largest gets a full try.
        let largest = self.options.shape.scaled_to(*SIDES.end());
        if cause == Cause::Crowded && grid != largest {
            return self.make(entries, largest, seed, BudgetSize::Full, cancel).ok();
        }
        None
    }

    /// Tries ever larger grids, passing over those with more than `density` letters for every hundred cells.
    fn smallest(
        &self,
        entries: &Arc<[Entry]>,
        from: usize,
        density: usize,
        seed: u64,
        cancel: &CancelToken,
    ) -> Option<Puzzle> {
        let message = cells::letters(&self.options.message, self.options.lettering());
        let letters = Entry::total_length(entries) + cells::split(&message).count();
        let longest = Entry::longest_length(entries);
        // A comfortable grid has a cell of filler for each different letter, so that none gives its word away.
        let different = entries.iter().flat_map(|entry| cells::split(&entry.letters)).collect::<HashSet<_>>().len();
        let least = if density == COMFORTABLE { letters + different + SPARE_CELLS } else { 0 };
        let mut side = from.max(longest).max((letters * 100 / density).isqrt());
        let mut stride = 1;
        while SIDES.contains(&side) && !cancel.is_cancelled() {
            let grid = self.options.shape.scaled_to(side);
            let empty = EmptyGrid::new(&self.options, &self.entries, grid);
            if letters * 100 > density * empty.board.free || empty.board.free < least || empty.longest_line() < longest
            {
                side += 1;
            } else if let Ok(puzzle) = self.make(entries, grid, seed, BudgetSize::Brief, cancel) {
                return Some(puzzle);
            } else {
                // Ever longer strides keep the search short when no size will do.
                side += stride;
                stride += stride.div_ceil(2);
            }
        }
        None
    }

    fn make(
        &self,
        entries: &Arc<[Entry]>,
        grid: (usize, usize),
        seed: u64,
        budget_size: BudgetSize,
        cancel: &CancelToken,
    ) -> Result<Puzzle, Failure> {
        if cancel.is_cancelled() {
            return Err((Cause::Crowded, Vec::new()));
        }
        let plan = || Plan::new(entries.clone(), &self.options, grid);
        let has_every_word = Arc::ptr_eq(entries, &self.entries);
        if has_every_word
            && let Ok(cached) = self.plan.get_or_init(plan)
            && cached.grid() == grid
        {
            return attempt::make(cached, seed, budget_size, cancel);
        }
        attempt::make(&plan()?, seed, budget_size, cancel)
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Generator").field("options", &self.options).finish_non_exhaustive()
    }
}
