//! A [`Recipe`] holds everything but the seed that decides a puzzle: the source of its words, its options and its
//! title. Both `make` and `search` use one, so a seed gives the same puzzle on paper and on screen.

use std::{
    collections::HashSet,
    iter,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::{FitError, Generator, deck::WordDeck, exact, plan::EmptyGrid};
use crate::{
    cancel::CancelToken,
    lists::WordList,
    puzzle::{Level, Options, Puzzle, Secret, Size},
    random::{Random, hash},
    words::{Entry, Listing, clues::Clues, topics::Topic},
};

/// A topic gives this many letters for every hundred cells. As some words cross, that covers just over half of them.
const FULL: usize = 56;
/// A longer list would not fit beside the grid in a window of 80×24. A large grid may have more words: one for every
/// `CELLS_FOR_A_WORD` cells.
const MOST_WORDS: usize = 20;
const CELLS_FOR_A_WORD: usize = 20;
/// How many cells a topic's words are picked for when the size is automatic.
const CELLS_FOR_AUTO: usize = 225;

pub(crate) struct Recipe {
    source: WordSource,
    /// A generator for each topic, or just one for any other source. Each is prepared when it is first needed.
    generators: Vec<OnceLock<Generator>>,
    pub(crate) options: Options,
    /// A title that replaces the list's own.
    title: Option<Arc<str>>,
    /// The first seed of a run in which no word is picked twice.
    pub(crate) no_repeats_from: Option<u64>,
    definitions: Arc<Mutex<Clues>>,
}

/// Where the words come from.
#[derive(Clone)]
pub(crate) enum WordSource {
    List(WordList),
    /// A built-in topic, from which enough words are picked to fill about half the grid, however many that takes. The
    /// daily puzzles are made so, and must not change.
    Topic(Topic),
    /// Topics that take turns as the seeds count up. Each gives about [`MOST_WORDS`] at most, and a topic that repeats
    /// gets other words.
    Topics {
        topics: Vec<Topic>,
        first_seed: u64,
    },
    /// A finished puzzle, which is the same for every seed.
    Made(Puzzle),
}

impl WordSource {
    /// The given topic, or else all the everyday ones in a fixed order, so a seed gives one puzzle alone or in a run.
    pub(crate) fn of_topic(topic: Option<Topic>) -> Self {
        let mut topics = topic.map_or_else(Topic::everyday, |topic| vec![topic]);
        Random::new(0, hash("topic")).shuffle(&mut topics);
        Self::Topics { topics, first_seed: 0 }
    }
}

impl Recipe {
    pub(crate) fn new(source: WordSource, options: &Options) -> Self {
        let count = if let WordSource::Topics { topics, .. } = &source { topics.len() } else { 1 };
        Self {
            source,
            generators: iter::repeat_with(OnceLock::new).take(count).collect(),
            options: options.clone(),
            title: None,
            no_repeats_from: None,
            definitions: Arc::default(),
        }
    }

    pub(crate) fn uses_seed(&self) -> bool {
        !matches!(self.source, WordSource::Made(_))
    }

    /// A copy with other options. It does not copy the cached generators, which take about a megabyte.
    pub(crate) fn varied(&self, change: impl FnOnce(&mut Options)) -> Self {
        let mut copy = Self::new(self.source.clone(), &self.options);
        change(&mut copy.options);
        Self {
            title: self.title.clone(),
            no_repeats_from: self.no_repeats_from,
            definitions: self.definitions.clone(),
            ..copy
        }
    }

    pub(crate) fn heading(&self) -> Option<&str> {
        if let WordSource::List(list) = &self.source { list.title() } else { None }
    }

    /// How many topics take turns, if each puzzle is titled by its own and there are several.
    pub(crate) fn topics_in_turn(&self) -> Option<usize> {
        (self.generators.len() > 1 && self.title.is_none()).then_some(self.generators.len())
    }

    /// Drops the words that are among `seen`, and adds the others to it.
    pub(crate) fn leave_out(&mut self, seen: &mut HashSet<String>) {
        if let WordSource::List(list) = &mut self.source {
            list.retain(|entry| seen.insert(entry.letters.clone()));
        }
    }

    /// How many words there are to pick from, and how many one puzzle takes, if every seed picks from the same words.
    pub(crate) fn supply(&self) -> Option<(usize, usize)> {
        self.only_generator().map(Generator::supply)
    }

    pub(crate) fn too_long(&self) -> Option<FitError> {
        self.only_generator()?.too_long()
    }

    fn only_generator(&self) -> Option<&Generator> {
        if self.generators.len() == 1 { self.generator(0) } else { None }
    }

    /// Returns the generator for a seed, or `None` if the puzzle is already made.
    fn generator(&self, seed: u64) -> Option<&Generator> {
        let generator = &self.generators[0];
        let deck = || self.no_repeats_from.map(|first_seed| WordDeck::new(first_seed, 1));
        Some(match &self.source {
            WordSource::List(list) => generator.get_or_init(|| Generator::new(list, &self.options).dealt_by(deck())),
            WordSource::Topic(topic) => generator.get_or_init(|| self.for_topic(*topic).dealt_by(deck())),
            WordSource::Topics { topics, first_seed } => {
                let turn = (seed.wrapping_sub(*first_seed) % topics.len() as u64) as usize;
                let deck = || WordDeck::new(self.no_repeats_from.unwrap_or(*first_seed), topics.len());
                self.generators[turn].get_or_init(|| self.for_topic(topics[turn]).dealt_by(Some(deck())))
            }
            WordSource::Made(_) => return None,
        })
    }

    /// Sets the title. A section keeps its heading after it, or a booklet's sheets could not be told apart.
    pub(crate) fn retitle(&mut self, title: &str, is_section: bool) {
        let heading = self.heading().filter(|_| is_section);
        self.title = Some(heading.map_or_else(|| title.into(), |heading| format!("{title}: {heading}").into()));
    }

    pub(crate) fn make(&self, seed: u64, cancel: &CancelToken) -> Result<Puzzle, FitError> {
        if let WordSource::Made(puzzle) = &self.source {
            return Ok(self.finished(Puzzle::clone(puzzle), cancel));
        }
        let generator = self.generator(seed).expect("every other source has a generator");
        let mut puzzle = generator.generate_until(seed, cancel)?;
        // A topic is in alphabetical order, which would give away how the answers to its clues start.
        if self.options.clues == Listing::Clues && !matches!(self.source, WordSource::List(_)) {
            puzzle.shuffle_words();
        }
        Ok(self.finished(puzzle, cancel))
    }

    fn finished(&self, mut puzzle: Puzzle, cancel: &CancelToken) -> Puzzle {
        if !self.options.clues.is_words() {
            puzzle.listing = self.options.clues;
            let mut definitions = self.definitions.lock().unwrap_or_else(PoisonError::into_inner);
            puzzle.add_clues(&mut definitions, &self.options.offensive, cancel);
        }
        if let Secret(count @ 1..) = self.options.secret {
            puzzle.keep_secret(count);
        }
        if self.title.is_some() {
            puzzle.title.clone_from(&self.title);
        }
        puzzle
    }

    fn for_topic(&self, topic: Topic) -> Generator {
        let mut options = self.options.clone();
        if options.exact && options.hidden_message().is_none() {
            topic.message.clone_into(&mut options.message);
        }
        let chooses_words = options.exact && options.pick.is_none();
        let grid = match options.size {
            Size::Fixed { width, height } => Some((width, height)),
            Size::Auto => chooses_words.then(|| exact::for_a_topic(&options)),
        };
        let empty = grid.map(|grid| EmptyGrid::new(&options, &[], grid));
        let (room, cells) =
            empty.map_or((usize::MAX, CELLS_FOR_AUTO), |empty| (empty.longest_line(), empty.board.free));
        let mut list = WordList::of_topic(topic);
        // A filter that would leave no word is skipped, so that the error can name the words at fault.
        let mut keep = |is_kept: &dyn Fn(&Entry) -> bool| {
            if list.entries().iter().any(is_kept) {
                list.retain(is_kept);
            }
        };
        keep(&|entry| !options.offensive.contains(&entry.letters));
        keep(&|entry| entry.length() <= room);
        if chooses_words {
            return Generator::new(&list, &options).choosing_its_words();
        }
        let entries = list.entries();
        // Words cross more at the expert level, so it takes more of them to fill the grid.
        let percent = if self.options.level == Level::Expert { FULL + 8 } else { FULL };
        let letters = cells.saturating_sub(self.options.message.chars().count()) * percent / 100;
        let words = (letters * entries.len()).div_ceil(Entry::total_length(entries));
        let is_limited = matches!(self.source, WordSource::Topics { .. });
        let most = if is_limited { MOST_WORDS.max(cells / CELLS_FOR_A_WORD) } else { usize::MAX };
        options.pick = options.pick.or(Some(words.clamp(1, most)));
        Generator::new(&list, &options)
    }
}
