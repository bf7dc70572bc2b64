//! Everything that `make` and `search` need to turn a seed into the same puzzle.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Stop, plan::Blank};
use crate::{
    random::{Random, hash},
    search::{FitError, Generator, Options, Puzzle, Secret, Size},
    words::{
        WordList,
        lexicon::{clues::Clues, topics::Topic},
    },
};

pub(crate) struct Recipe {
    /// A seed draws one of these, where there are several.
    sources: Vec<(Source, OnceLock<Generator>)>,
    options: Options,
    /// Replaces the list's own.
    title: Option<Arc<str>>,
    /// Words are listed by their clues, and those without one get a definition.
    pub(crate) clues: bool,
    definitions: Mutex<Clues>,
}

enum Source {
    List(WordList),
    /// As many of its words as suit the grid.
    WholeTopic(Topic),
    /// Enough of its words for a game.
    SomeOfTopic(Topic),
    /// The same for every seed.
    Made(Puzzle),
}

impl Recipe {
    pub(crate) fn of_list(list: WordList, options: Options) -> Self {
        Self::new([Source::List(list)], options)
    }

    pub(crate) fn of_puzzle(puzzle: Puzzle, options: Options) -> Self {
        Self::new([Source::Made(puzzle)], options)
    }

    pub(crate) fn of_whole_topic(topic: Topic, options: Options) -> Self {
        Self::new([Source::WholeTopic(topic)], options)
    }

    /// A game's worth of words from `topic`, or from one that the seed draws.
    pub(crate) fn of_some_words(topic: Option<Topic>, options: Options) -> Self {
        Self::new(topic.map_or_else(Topic::everyday, |topic| vec![topic]).into_iter().map(Source::SomeOfTopic), options)
    }

    fn new(sources: impl IntoIterator<Item = Source>, options: Options) -> Self {
        let sources = sources.into_iter().map(|source| (source, OnceLock::new())).collect();
        Self { sources, options, title: None, clues: false, definitions: Mutex::default() }
    }

    pub(crate) fn uses_seed(&self) -> bool {
        !matches!(self.sources[..], [(Source::Made(_), _)])
    }

    /// Frees what is kept to make the next puzzle quickly, which is about a megabyte.
    pub(crate) fn forget(&mut self) {
        self.sources.iter_mut().for_each(|(_, generator)| drop(generator.take()));
    }

    /// Sets the title. A section keeps its heading after it, or a booklet's sheets could not be told apart.
    pub(crate) fn retitle(&mut self, title: &str, is_section: bool) {
        let heading = match &self.sources[..] {
            [(Source::List(list), _)] if is_section => list.title(),
            _ => None,
        };
        self.title = Some(heading.map_or_else(|| title.into(), |heading| format!("{title}: {heading}").into()));
    }

    pub(crate) fn make(&self, seed: u64, stop: &Stop) -> Result<Puzzle, FitError> {
        let (source, generator) = Random::new(seed, hash("topic")).choose(&self.sources);
        let generator = match source {
            Source::List(list) => generator.get_or_init(|| Generator::new(list, &self.options)),
            Source::WholeTopic(topic) => generator.get_or_init(|| self.for_topic(*topic, |cells| cells / 12)),
            Source::SomeOfTopic(topic) => generator.get_or_init(|| self.for_topic(*topic, words_for_a_game)),
            Source::Made(puzzle) => return Ok(self.finished(puzzle.clone())),
        };
        let mut puzzle = generator.generate_until(seed, stop)?;
        // A topic is in alphabetical order, which would give away how the answers to its clues start.
        if self.clues && !matches!(source, Source::List(_)) {
            puzzle.shuffle_words();
        }
        Ok(self.finished(puzzle))
    }

    fn finished(&self, mut puzzle: Puzzle) -> Puzzle {
        if self.clues {
            let mut definitions = self.definitions.lock().unwrap_or_else(PoisonError::into_inner);
            puzzle.add_clues(&mut definitions, &self.options.offensive);
        }
        if let Secret(count @ 1..) = self.options.secret {
            puzzle.keep_secret(count);
        }
        if self.title.is_some() {
            puzzle.title.clone_from(&self.title);
        }
        puzzle
    }

    /// `suited` gives the number of words for a number of cells.
    fn for_topic(&self, topic: Topic, suited: fn(usize) -> usize) -> Generator {
        let (room, cells) = match self.options.size {
            Size::Fixed { width, height } => {
                let blank = Blank::new(&self.options, (width, height));
                (blank.longest_line(), blank.board.free)
            }
            Size::Auto => (usize::MAX, 400),
        };
        let list = topic.words();
        let mut entries = list.entries().to_vec();
        entries.retain(|entry| !self.options.offensive.contains(&entry.letters));
        // If none is short enough, the error should say so of the whole topic.
        if entries.iter().any(|entry| entry.length() <= room) {
            entries.retain(|entry| entry.length() <= room);
        }
        let options = Options { pick: self.options.pick.or(Some(suited(cells))), ..self.options.clone() };
        Generator::of(list.title(), if entries.is_empty() { list.entries().into() } else { entries.into() }, options)
    }
}

/// Twelve in 20×20. It grows with the side and not the area, or a large grid would take all day.
fn words_for_a_game(cells: usize) -> usize {
    (cells.isqrt() * 3 / 5).max(cells.min(96) / 12)
}
