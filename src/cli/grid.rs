//! Turns the file given to `make` or `search` into the [`Words`] that a print order is made from.

use std::path::Path;

use super::{
    args::GridArgs,
    doubts,
    error::{Error, Result},
    grid_flags::GridFlags,
    inputs,
};
use crate::{
    lists::Sectioning,
    print::{
        PrintError,
        job::{JobError, Words},
    },
    puzzle::{Puzzle, PuzzleFile, SearchSettings},
    store::{FileError, files, files::Limit},
    text,
    words::Listing,
};

impl GridArgs {
    /// Reads the file, which is a word list or a puzzle file. A saved list's options replace `search`, with the flags
    /// applied on top. If `search` then names a drawn shape, that is loaded too.
    pub(super) fn words(
        &self,
        each_section: Option<bool>,
        search: &mut SearchSettings,
        notes: &mut Vec<String>,
    ) -> Result<Words> {
        let words = self.read(each_section, search, notes)?;
        inputs::read_drawing(search, self.flags.size)?;
        Ok(words)
    }

    fn read(&self, each_section: Option<bool>, search: &mut SearchSettings, notes: &mut Vec<String>) -> Result<Words> {
        let Some(path) = &self.file else { return Ok(Words::Topic) };
        let limit =
            |start: &[u8]| if PuzzleFile::is_puzzle_file(start) { Limit::PUZZLES } else { Limit::of_list(start) };
        let bytes = files::read_limited_by(path, limit)?;
        if PuzzleFile::is_puzzle_file(&bytes) {
            return Ok(Words::Made(self.puzzles(path, &bytes, notes)?));
        }
        let mut sections = Sectioning::Together;
        if let Some(saved) = inputs::saved_list(path, &bytes, search)? {
            sections = saved.sections;
            *search = SearchSettings { plain: search.plain, ..self.given().over_saved(&saved.options) };
        }
        let (_, outline) = inputs::list_from(path, &bytes, &self.reading.choices(search.options().language))?;
        doubts::stop_for_any(path, &outline)?;
        Ok(match each_section {
            Some(true) => Words::Sections(outline),
            Some(false) => Words::List(outline),
            None => Words::sectioned(outline, sections),
        })
    }

    /// Reads a file of ready-made puzzles, and adds a note if any flag was given that cannot change them.
    fn puzzles(&self, path: &Path, bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Puzzle>> {
        let text = text::decode(bytes).map_err(|error| FileError::new(path, error))?.text;
        let mut puzzles = PuzzleFile::read(&text)
            .map_err(|cause| FileError::new(path, format!("this puzzle file cannot be opened: {cause}.")))?;
        if self.flags.clues == Some(Listing::Words) {
            for puzzle in &mut puzzles {
                puzzle.listing = Listing::Words;
            }
        }
        let flags = GridFlags { clues: self.flags.clues, secret: self.flags.secret, ..GridFlags::default() };
        let mut that_apply = Self { file: self.file.clone(), flags, ..Self::default() };
        that_apply.reading.language = self.reading.language;
        if *self != that_apply {
            notes.push(
                "The file's puzzles are already made, so no grid option but --clues and --secret applies.".to_owned(),
            );
        }
        Ok(puzzles)
    }

    /// Converts a job's error to a command's. An error about the words is prefixed with the name of their file.
    pub(super) fn command_error(&self, error: JobError) -> Error {
        match (error, &self.file) {
            (JobError::Usage(message), _) => Error::Usage(message),
            (JobError::Print(PrintError::Output(error)), _) => error.into(),
            (error @ (JobError::Words(_) | JobError::Unfit(_) | JobError::SomeUnfit(..)), Some(path)) => {
                FileError::new(path, error).into()
            }
            (error, _) => Error::Failed(error.to_string()),
        }
    }
}
