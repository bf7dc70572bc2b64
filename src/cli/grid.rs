//! From the grid options to recipes. `make` and `search` share this, and so make the same puzzles.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use super::{
    args::GridArgs,
    error::{Error, Result},
};
use crate::{
    config::Settings,
    search::{Drawing, FitError, Options, Puzzle, Recipe, Shape},
    store::{
        FileError,
        files::{self, Limit},
    },
    words::{
        WordList,
        wording::{counted, listed, quoted},
    },
};

/// A built-in shape, or the one that a file draws.
pub(super) fn shape(name: Option<&Path>) -> Result<Shape> {
    let Some(name) = name else { return Ok(Shape::Rectangle) };
    match Shape::named(&name.to_string_lossy()) {
        Some(shape) => Ok(shape),
        None if !name.exists() => Err(FileError::new(
            name,
            "no such shape or file. Use circle, diamond, heart, star, or a file that draws one.",
        )
        .into()),
        None => Ok(Shape::Drawn(Arc::new(files::read_as(name, Limit::SHAPE, Drawing::read)?))),
    }
}

impl GridArgs {
    /// The settings with the flags laid over them.
    fn options(&self, settings: &Settings) -> Result<Options> {
        let mut options = settings.search_options(shape(self.shape.as_deref().or(settings.search.shape.as_deref()))?);
        if let Some(level) = self.level {
            // A level given here also beats the directions in the file.
            (options.level, options.directions) = (level, Vec::new());
        }
        options.size = self.size.unwrap_or(options.size);
        options.directions = self.directions.clone().unwrap_or(options.directions);
        options.pick = self.pick.or(options.pick);
        options.accents = self.accents.unwrap_or(options.accents);
        options.message = self.message.clone().filter(|message| message.contains(char::is_alphanumeric));
        Ok(options)
    }

    pub(super) fn read_file(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.file.as_deref().map(|path| files::read(path, Limit::WORD_LIST)).transpose()?)
    }

    /// One recipe, or one for each section of the file, whose contents are `bytes`. Notes go in `notes`.
    pub(super) fn recipes(
        &self,
        bytes: Option<&[u8]>,
        each_section: bool,
        settings: &Settings,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Recipe>> {
        let options = self.options(settings)?;
        let mut recipes = match (self.file.as_deref().zip(bytes), self.topic.or(settings.search.topic)) {
            (Some((path, bytes)), _) => {
                let lists = match each_section {
                    true => WordList::read_sections(bytes, options.accents),
                    false => WordList::read(bytes, options.accents).map(|list| vec![list]),
                };
                let lists = lists.map_err(|error| FileError::new(path, error))?;
                notes.extend(lists.iter().flat_map(WordList::notes).cloned());
                if let (Some(pick), [list]) = (options.pick, &lists[..]) {
                    let words = counted(list.entries().len(), "word");
                    notes.push(match pick < list.entries().len() {
                        true => format!("Each puzzle has {pick} of the {words}, picked at random."),
                        false => format!("The list has only {words}, so all were picked."),
                    });
                }
                lists.into_iter().map(|list| Recipe::of_list(list, options.clone())).collect()
            }
            (None, Some(topic)) if self.topic.is_some() => vec![Recipe::of_whole_topic(topic, options)],
            (None, topic) => vec![Recipe::of_some_words(topic, options)],
        };
        recipes.iter_mut().for_each(|recipe| recipe.clues = self.clues || settings.search.clues);
        Ok(recipes)
    }

    /// The error, after the name of the file whose words they are.
    pub(super) fn explain(&self, error: &FitError) -> Error {
        self.file.as_ref().map_or_else(|| Error::Failed(error.to_string()), |path| FileError::new(path, error).into())
    }
}

/// The entries that had to be listed as themselves, for want of a clue.
#[derive(Default)]
pub(super) struct Unclued(BTreeSet<String>);

impl Unclued {
    pub(super) fn add(&mut self, puzzle: &Puzzle) {
        self.0.extend(puzzle.entries.iter().filter(|entry| entry.clue.is_none()).map(|entry| quoted(&entry.text)));
    }

    pub(super) fn note(self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("Listed as words, with no clue or definition to use: {}.", listed(self.0)))
    }
}
