//! What is to be printed, and how that becomes recipes.

use std::mem;

use crate::{
    config::{PrintSettings, Settings},
    print::Format,
    search::{Level, Puzzle, Recipe, Source, Spec},
    text::{ReadError, wording::counted},
    words::{Offensive, Outline, WordList},
};

#[derive(Clone)]
pub(crate) struct Order {
    pub(crate) words: Words,
    /// In place of the list's own.
    pub(crate) title: Option<String>,
    pub(crate) spec: Spec,
    pub(crate) offensive: Offensive,
    pub(crate) print: PrintSettings,
    pub(crate) format: Format,
    /// That of the first puzzle. The others count up from it.
    pub(crate) seed: u64,
    /// How many puzzles to make of each list.
    pub(crate) count: usize,
    /// If there are several, each puzzle is made at each of them.
    pub(crate) levels: Vec<Level>,
    /// No word is in two puzzles.
    pub(crate) no_repeats: bool,
}

/// A list is given before its letters are worked out, since those depend on how it is printed.
#[derive(Clone, Default)]
pub(crate) enum Words {
    /// The spec's topic, or else any.
    #[default]
    Topic,
    /// All the sections as one list.
    List(Outline),
    /// A puzzle from each section.
    Sections(Outline),
    Made(Vec<Puzzle>),
}

impl Order {
    /// One puzzle, as the settings describe it.
    pub(crate) fn new(words: Words, settings: &Settings, format: Format, seed: u64) -> Self {
        Self {
            words,
            title: None,
            spec: settings.search.clone(),
            offensive: settings.offensive.clone(),
            print: settings.print.clone(),
            format,
            seed,
            count: 1,
            levels: Vec::new(),
            no_repeats: false,
        }
    }

    fn given_title(&self) -> Option<&str> {
        self.title.as_deref().filter(|title| !title.is_empty())
    }

    /// The title of the whole book or booklet.
    pub(super) fn whole_title(&self) -> Option<String> {
        match (self.given_title(), &self.words) {
            (Some(title), _) if self.print.book => Some(title.to_owned()),
            // It is in the title of each sheet already.
            (Some(_), _) => None,
            (None, Words::List(outline) | Words::Sections(outline)) => outline.title.clone(),
            (None, Words::Topic | Words::Made(_)) => None,
        }
    }

    /// Turns the words into recipes, of which there is at least one.
    pub(super) fn take_recipes(&mut self, notes: &mut Vec<String>) -> Result<Vec<Recipe>, ReadError> {
        self.spec.is_lowercase = self.print.lowercase && self.format != Format::Json;
        let is_by_section = matches!(self.words, Words::Sections(_));
        let sources = match (mem::take(&mut self.words), self.spec.topic) {
            (Words::Topic, Some(topic)) => vec![Source::WholeTopic(topic)],
            (Words::Topic, None) => vec![Source::AnyTopic],
            (Words::Made(puzzles), _) => puzzles.into_iter().map(Source::Made).collect(),
            (Words::List(outline), _) => self.noted(vec![WordList::whole(&outline, self.spec.lettering())?], notes),
            (Words::Sections(outline), _) => self.noted(WordList::sections(&outline, self.spec.lettering())?, notes),
        };
        if is_by_section && sources.len() == 1 {
            notes.push(
                "The file has only one section; put # before a line to start another, or give --sections.".to_owned(),
            );
        }
        let mut recipes =
            Vec::from_iter(sources.into_iter().map(|source| Recipe::new(source, &self.spec, &self.offensive)));
        // The title of a book of sections is on its title page, and not on each of them.
        let is_book_of_sections = self.print.book && recipes.len() > 1;
        if let Some(title) = self.given_title()
            && !is_book_of_sections
        {
            for recipe in &mut recipes {
                recipe.retitle(title, is_by_section);
            }
        }
        Ok(recipes)
    }

    /// The lists as sources, with what the person should know of them added to `notes`.
    fn noted(&self, lists: Vec<WordList>, notes: &mut Vec<String>) -> Vec<Source> {
        notes.extend_from_slice(lists[0].notes());
        if let (Some(pick), [list]) = (self.spec.pick, &lists[..]) {
            let words = counted(list.entries().len(), "word");
            if pick < list.entries().len() {
                notes.push(format!("Each puzzle has {pick} of the {words}, picked at random."));
            } else {
                notes.push(format!("The list has only {words}, so all were picked."));
            }
        }
        lists.into_iter().map(Source::List).collect()
    }
}
