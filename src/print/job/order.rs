//! An [`Order`] says what to print. This file also turns its words into recipes, from which the puzzles are made.

use std::mem;

use super::large_print;
use crate::{
    lists::{Outline, Sectioning, WordList},
    print::{Format, PrintSettings},
    puzzle::{Level, Options, Puzzle, Recipe, SearchSettings, WordSource},
    text::{ReadError, wording::counted},
    words::{Lettering, Offensive, topics::Topic},
};

#[derive(Clone)]
pub(crate) struct Order {
    pub(crate) words: Words,
    /// A title to use in place of the list's own.
    pub(crate) title: Option<String>,
    /// The settings of the grid. If they give no size, large print chooses one.
    pub(crate) search: SearchSettings,
    pub(crate) offensive: Offensive,
    pub(crate) print: PrintSettings,
    pub(crate) format: Format,
    /// Each sheet is printed this many times, and its key once.
    pub(crate) copies: usize,
    pub(crate) book: bool,
    /// A book's title page and copyright notice have this author, if it is not empty, and this year.
    pub(crate) author: String,
    pub(crate) year: i16,
    /// The seed of the first puzzle. The others count up from it.
    pub(crate) seed: u64,
    /// How many puzzles to make of each list.
    pub(crate) count: usize,
    /// The levels of difficulty. If there are several, each puzzle is made at each of them.
    pub(crate) levels: Vec<Level>,
    /// Whether to keep a word from appearing in two puzzles.
    pub(crate) no_repeats: bool,
}

/// Where an order's words come from. A list is still an outline, since its grid letters depend on how it is printed.
#[derive(Clone, Default)]
pub(crate) enum Words {
    /// The topic that the search settings name, or else any topic.
    #[default]
    Topic,
    /// Two or more topics, which the puzzles take in turn.
    Topics(Vec<Topic>),
    /// All the sections as one list.
    List(Outline),
    /// A puzzle from each section.
    Sections(Outline),
    /// Puzzles that are already made.
    Made(Vec<Puzzle>),
}

impl Words {
    pub(crate) fn sectioned(mut outline: Outline, sections: Sectioning) -> Self {
        match sections {
            _ if outline.sections.len() < 2 => Self::List(outline),
            Sectioning::Together => Self::List(outline),
            Sectioning::Each => Self::Sections(outline),
            Sectioning::Only(section) => {
                outline.keep_only(section.min(outline.sections.len() - 1));
                Self::List(outline)
            }
        }
    }
}

impl Order {
    /// The title of the order, or else of its list or topic.
    pub(crate) fn name(&self) -> Option<&str> {
        self.given_title().or(match &self.words {
            Words::List(outline) | Words::Sections(outline) => outline.title.as_deref(),
            Words::Topic => self.search.topic.map(|topic| topic.title),
            Words::Topics(_) | Words::Made(_) => None,
        })
    }

    fn given_title(&self) -> Option<&str> {
        self.title.as_deref().filter(|title| !title.is_empty())
    }

    /// The rules for turning the words into grid letters.
    fn lettering(&self) -> Lettering {
        Lettering { is_lowercase: self.print.lowercase, ..self.search.options().lettering() }
    }

    /// Chooses the title of the whole book or booklet. `own` is the list's own title.
    pub(super) fn whole_title(&self, own: Option<String>) -> Option<String> {
        match self.given_title() {
            Some(title) if self.book => Some(title.to_owned()),
            // The given title is already part of each sheet's title.
            Some(_) => None,
            None => own,
        }
    }

    /// Turns the words into one or more recipes, and returns them with the list's own title.
    pub(super) fn take_recipes(&mut self, notes: &mut Vec<String>) -> Result<(Vec<Recipe>, Option<String>), ReadError> {
        let lettering = self.lettering();
        let usual = Options {
            is_lowercase: lettering.is_lowercase,
            offensive: self.offensive.clone(),
            ..self.search.options()
        };
        let is_of_topics = matches!(self.words, Words::Topic | Words::Topics(_));
        let is_by_section = matches!(self.words, Words::Sections(_));
        let (sources, own_title) = match mem::take(&mut self.words) {
            Words::Topic => (vec![WordSource::of_topic(usual.topic)], None),
            Words::Topics(topics) => (vec![WordSource::Topics { topics, first_seed: self.seed }], None),
            Words::Made(puzzles) => (puzzles.into_iter().map(WordSource::Made).collect(), None),
            Words::List(outline) => (self.noted(vec![WordList::whole(&outline, lettering)?], notes), outline.title),
            Words::Sections(outline) => (self.noted(WordList::sections(&outline, lettering)?, notes), outline.title),
        };
        if is_by_section && sources.len() == 1 {
            notes.push(
                "The file has only one section; put # before a line to start another, or give --sections.".to_owned(),
            );
        }
        let recipe = |source: WordSource| {
            let suits_the_paper = self.print.large_print && self.search.size.is_none();
            let size = if suits_the_paper { large_print::size(&source, &usual, &self.print) } else { usual.size };
            Recipe::new(source, &Options { size, ..usual.clone() })
        };
        let mut recipes: Vec<_> = sources.into_iter().map(recipe).collect();
        // The title of a book of sections or topics is on its title page, and not on each of them.
        let keeps_headings = self.book && (recipes.len() > 1 || is_of_topics);
        if let Some(title) = self.given_title()
            && !keeps_headings
        {
            for recipe in &mut recipes {
                recipe.retitle(title, is_by_section);
            }
        }
        Ok((recipes, own_title))
    }

    /// Turns lists into word sources, and adds to `notes` what the user should know about them.
    fn noted(&self, lists: Vec<WordList>, notes: &mut Vec<String>) -> Vec<WordSource> {
        notes.extend_from_slice(lists[0].notes());
        if let (Some(pick), [list]) = (self.search.pick, &lists[..]) {
            let words = counted(list.entries().len(), "word");
            if pick < list.entries().len() {
                notes.push(format!("Each puzzle has {pick} of the {words}, picked at random."));
            } else {
                notes.push(format!("The list has only {words}, so all were picked."));
            }
        }
        lists.into_iter().map(WordSource::List).collect()
    }
}
