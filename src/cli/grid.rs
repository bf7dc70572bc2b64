//! From the grid options to recipes. `make` and `search` share this, and so make the same puzzles.

use std::{collections::BTreeSet, path::Path};

use super::{
    args::GridArgs,
    error::{Error, Result},
    spec_flags::SpecFlags,
};
use crate::{
    config::Settings,
    search::{Puzzle, PuzzleFile, Recipe, Source},
    store::{
        FileError,
        files::{self, Limit},
    },
    text::{
        self, ReadError,
        wording::{counted, listed, quoted},
    },
    words::{Outline, WordList},
};

pub(super) struct Recipes {
    pub(super) recipes: Vec<Recipe>,
    /// The file's own.
    pub(super) title: Option<String>,
}

impl GridArgs {
    /// One recipe; or one for each section of a list, or each puzzle of a puzzle file. Notes go in `notes`.
    pub(super) fn recipes(&self, each_section: bool, settings: &Settings, notes: &mut Vec<String>) -> Result<Recipes> {
        let mut title = None;
        let (spec, offensive) = (&settings.search, &settings.offensive);
        let recipes = match (&self.file, settings.search.topic) {
            (Some(path), _) => {
                let bytes = files::read_limited_by(path, |start| {
                    if PuzzleFile::is_one(start) { Limit::PUZZLES } else { Limit::WORD_LIST }
                })?;
                if PuzzleFile::is_one(&bytes) {
                    self.of_puzzles(path, &bytes, settings, notes)?
                } else {
                    let outline = Outline::read(&bytes, &self.reading.choices());
                    outline
                        .inspect(|outline| title.clone_from(&outline.title))
                        .and_then(|outline| of_lists(&outline, each_section, settings, notes))
                        .map_err(|error| FileError::new(path, error))?
                }
            }
            (None, Some(topic)) => vec![Recipe::new(Source::WholeTopic(topic), spec, offensive)],
            (None, None) => vec![Recipe::of_some_words(spec, offensive)],
        };
        Ok(Recipes { recipes, title })
    }

    fn of_puzzles(
        &self,
        path: &Path,
        bytes: &[u8],
        settings: &Settings,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Recipe>> {
        let unreadable = |cause| FileError::new(path, format!("this puzzle file cannot be opened: {cause}."));
        let mut puzzles = PuzzleFile::read(&text::decode(bytes).map_err(|error| FileError::new(path, error))?.text)
            .map_err(unreadable)?;
        if self.spec.clues == Some(false) {
            puzzles.iter_mut().for_each(|puzzle| puzzle.shows_clues = false);
        }
        let spec = SpecFlags { clues: self.spec.clues, secret: self.spec.secret, ..SpecFlags::default() };
        if *self != (Self { file: self.file.clone(), spec, ..Self::default() }) {
            notes.push(
                "The file's puzzles are already made, so no grid option but --clues and --secret applies.".to_owned(),
            );
        }
        Ok(puzzles
            .into_iter()
            .map(|puzzle| Recipe::new(Source::Made(puzzle), &settings.search, &settings.offensive))
            .collect())
    }

    /// The error, after the name of the file whose words they are.
    pub(super) fn explain(&self, error: impl std::fmt::Display) -> Error {
        self.file.as_ref().map_or_else(|| Error::Failed(error.to_string()), |path| FileError::new(path, &error).into())
    }
}

fn of_lists(
    outline: &Outline,
    each_section: bool,
    settings: &Settings,
    notes: &mut Vec<String>,
) -> std::result::Result<Vec<Recipe>, ReadError> {
    let lists = if each_section {
        WordList::sections(outline, settings.search.lettering())?
    } else {
        vec![WordList::whole(outline, settings.search.lettering())?]
    };
    notes.extend_from_slice(lists[0].notes());
    if each_section && lists.len() == 1 {
        notes.push(
            "The file has only one section; put # before a line to start another, or give --sections.".to_owned(),
        );
    }
    if let (Some(pick), [list]) = (settings.search.pick, &lists[..]) {
        let words = counted(list.entries().len(), "word");
        notes.push(match pick < list.entries().len() {
            true => format!("Each puzzle has {pick} of the {words}, picked at random."),
            false => format!("The list has only {words}, so all were picked."),
        });
    }
    Ok(lists.into_iter().map(|list| Recipe::new(Source::List(list), &settings.search, &settings.offensive)).collect())
}

/// The entries that had to be listed as themselves, for want of a clue.
#[derive(Default)]
pub(super) struct Unclued(BTreeSet<String>);

impl Unclued {
    pub(super) fn add(&mut self, puzzle: &Puzzle) {
        self.0.extend(puzzle.listed().filter(|entry| entry.clue.is_none()).map(|entry| quoted(&entry.text)));
    }

    pub(super) fn note(self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("Listed as words, with no clue or definition to use: {}.", listed(self.0)))
    }
}
