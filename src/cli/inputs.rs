//! The files that a flag or a setting may name in place of something built in.

use std::{path::Path, sync::Arc};

use crate::{
    search::{Drawing, Shape},
    store::{
        FileError,
        files::{self, Limit},
    },
    words::Dictionary,
};

pub(super) fn dictionary(path: Option<&Path>) -> Result<Dictionary, FileError> {
    path.map_or_else(|| Ok(Dictionary::built_in()), |path| files::read_as(path, Limit::DICTIONARY, Dictionary::read))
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
