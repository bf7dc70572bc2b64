//! Everything that `make` and `search` need to turn a seed into the same puzzle.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{FitError, Generator, Options, Puzzle, Size, plan::blank_board};
use crate::{
    random::{Random, purpose},
    words::{WordList, clues::Clues, topics::Topic},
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
}

impl Recipe {
    pub(crate) fn of_list(list: WordList, options: Options) -> Self {
        Self::new([Source::List(list)], options)
    }

    pub(crate) fn of_whole_topic(topic: Topic, options: Options) -> Self {
        Self::new([Source::WholeTopic(topic)], options)
    }

    /// A game's worth of words from `topic`, or from one that the seed draws.
    pub(crate) fn of_some_words(topic: Option<Topic>, options: Options) -> Self {
        Self::new(topic.map_or_else(Topic::all, |topic| vec![topic]).into_iter().map(Source::SomeOfTopic), options)
    }

    fn new(sources: impl IntoIterator<Item = Source>, options: Options) -> Self {
        let sources = sources.into_iter().map(|source| (source, OnceLock::new())).collect();
        Self { sources, options, title: None, clues: false, definitions: Mutex::default() }
    }

    /// Sets the title. A section keeps its heading after it, or a booklet's sheets could not be told apart.
    pub(crate) fn retitle(&mut self, title: &str, is_section: bool) {
        let heading = match &self.sources[..] {
            [(Source::List(list), _)] if is_section => list.title(),
            _ => None,
        };
        self.title = Some(heading.map_or_else(|| title.into(), |heading| format!("{title}: {heading}").into()));
    }

    pub(crate) fn make(&self, seed: u64) -> Result<Puzzle, FitError> {
        let (source, generator) = Random::new(seed, purpose("topic")).choose(&self.sources);
        let mut puzzle = generator.get_or_init(|| self.generator(source)).generate(seed)?;
        if self.clues {
            let mut definitions = self.definitions.lock().unwrap_or_else(PoisonError::into_inner);
            puzzle.add_clues(&mut definitions, &self.options.offensive);
        }
        if self.title.is_some() {
            puzzle.title.clone_from(&self.title);
        }
        Ok(puzzle)
    }

    fn generator(&self, source: &Source) -> Generator {
        let topic = match source {
            Source::List(list) => return Generator::new(list, &self.options),
            Source::WholeTopic(topic) | Source::SomeOfTopic(topic) => topic,
        };
        let (room, cells) = match self.options.size {
            Size::Fixed { width, height } => {
                let (board, directions) = blank_board(&self.options, (width, height));
                (directions.iter().map(|&(_, room)| room).max().unwrap_or(0), board.free)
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
        let suited = match source {
            Source::SomeOfTopic(_) => (cells.isqrt() * 3 / 5).max(cells.min(96) / 12),
            _ => cells / 12,
        };
        let options = Options { pick: self.options.pick.or(Some(suited)), ..self.options.clone() };
        Generator::of(list.title(), if entries.is_empty() { list.entries().into() } else { entries.into() }, options)
    }
}
