//! Reads the inputs that flags and settings name: word lists, dictionaries, drawn shapes and tiles.

use std::{path::Path, sync::Arc};

use super::{args::ReadingArgs, error::Error};
use crate::{
    app::Draft,
    config::Settings,
    games::pool::{Letters, PoolSettings},
    lists::{Choices, ListFile, Outline, Saved},
    puzzle::{Drawing, SearchSettings, Shape, Size},
    store::{FileError, files, files::Limit},
    words::Dictionary,
};

/// Reads a word list. If it is a saved list, its options replace `search`, with the flags applied on top.
pub(super) fn list(
    path: &Path,
    flags: &ReadingArgs,
    search: &mut SearchSettings,
) -> Result<(ListFile, Outline), FileError> {
    let bytes = files::read_limited_by(path, Limit::of_list)?;
    if let Some(saved) = saved_list(path, &bytes, search)? {
        *search = flags.given().over_saved(&saved.options);
    }
    list_from(path, &bytes, &flags.choices(search.options().language))
}

/// Returns the file as a draft, with its options, if it is a list that was saved from *Make a puzzle*.
pub(super) fn saved_list(path: &Path, bytes: &[u8], usual: &SearchSettings) -> Result<Option<Draft>, FileError> {
    let draft = Saved::from_bytes(bytes).map(|list| Draft::of_list(&list, usual)).transpose();
    draft.map_err(|error| FileError::new(path, error))
}

pub(super) fn list_from(path: &Path, bytes: &[u8], choices: &Choices) -> Result<(ListFile, Outline), FileError> {
    let file = ListFile::read(bytes, &choices.clone().for_file(&path.to_string_lossy()))
        .map_err(|error| FileError::new(path, error))?;
    let mut outline = file.outline().map_err(|error| FileError::new(path, error))?;
    outline.note_misspellings(choices.language);
    Ok((file, outline))
}

/// Loads the dictionary that the settings name, or the built-in one, and adds the player's own words.
pub(super) fn dictionary(settings: &Settings) -> Result<Dictionary, FileError> {
    let mut dictionary = match &settings.pool.dictionary {
        Some(path) => {
            files::read_as(path, Limit::DICTIONARY, |bytes| Dictionary::read_in(bytes, settings.pool.language))?
        }
        None => Dictionary::built_in(),
    };
    dictionary.accept(&settings.words.accept);
    Ok(dictionary)
}

/// Parses tiles from the command line. Their letters depend on the language, so clap cannot do it.
pub(super) fn letters(text: &str, settings: &PoolSettings) -> Result<Letters, Error> {
    check_language(settings)?;
    Letters::read(text, settings.language).map_err(|error| Error::Usage(format!("{error}.")))
}

/// Fails if the language is not English and no dictionary was named for it.
pub(super) fn check_language(settings: &PoolSettings) -> Result<(), Error> {
    if settings.dictionary.is_none() && !settings.language.may_be_english() {
        let name = settings.language.name();
        return Err(Error::Usage(format!(
            "the built-in dictionary is English. For {name}, name a word list with --dictionary."
        )));
    }
    Ok(())
}

/// Reads the drawn shape that `search` names, if any. A drawing has its own size, which `--size` overrides but the
/// size in the settings file does not.
pub(super) fn read_drawing(search: &mut SearchSettings, size_flag: Option<Size>) -> Result<(), FileError> {
    const UNKNOWN: &str = "no such shape or file. Use circle, diamond, heart, star, or a file that draws one.";
    let Some(Shape::Drawn(path, drawing @ None)) = &mut search.shape else { return Ok(()) };
    if !path.exists() {
        return Err(FileError::new(path, UNKNOWN));
    }
    let read = files::read_as(path, Limit::SHAPE, Drawing::read)?;
    search.size = size_flag.or(Some(read.size()));
    *drawing = Some(Arc::new(read));
    Ok(())
}
