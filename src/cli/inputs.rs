//! The files that a flag or a setting may name in place of something built in.

use std::{path::Path, sync::Arc};

use super::error::Error;
use crate::{
    config::PoolSettings,
    pool::Letters,
    search::{Drawing, Shape},
    store::{
        FileError,
        files::{self, Limit},
    },
    words::Dictionary,
};

pub(super) fn dictionary(settings: &PoolSettings) -> Result<Dictionary, FileError> {
    match &settings.dictionary {
        Some(path) => files::read_as(path, Limit::DICTIONARY, |bytes| Dictionary::read_in(bytes, settings.language)),
        None => Ok(Dictionary::built_in()),
    }
}

/// Tiles from the command line. Which letters they are depends on the language, so clap cannot read them.
pub(super) fn letters(text: &str, settings: &PoolSettings) -> Result<Letters, Error> {
    check_language(settings)?;
    Letters::read(text, settings.language).map_err(|error| Error::Usage(format!("{error}.")))
}

pub(super) fn check_language(settings: &PoolSettings) -> Result<(), Error> {
    if settings.dictionary.is_none() && !settings.language.may_be_english() {
        let name = settings.language.name();
        return Err(Error::Usage(format!(
            "the built-in dictionary is English. For {name}, name a word list with --dictionary."
        )));
    }
    Ok(())
}

pub(super) fn shape(name: Option<&Path>) -> Result<Shape, FileError> {
    const UNKNOWN: &str = "no such shape or file. Use circle, diamond, heart, star, or a file that draws one.";
    let Some(name) = name else { return Ok(Shape::Rectangle) };
    match Shape::named(&name.to_string_lossy()) {
        Some(shape) => Ok(shape),
        None if !name.exists() => Err(FileError::new(name, UNKNOWN)),
        None => Ok(Shape::Drawn(Arc::new(files::read_as(name, Limit::SHAPE, Drawing::read)?))),
    }
}
