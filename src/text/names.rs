//! Parses the values that flags and settings give by name, such as `hard` for a level.

use std::fmt::Display;

use strum::VariantArray;

use super::ParseError;

/// The variant of an enum that has this name.
pub(crate) fn named<T: VariantArray + Display + Copy>(name: &str) -> Result<T, ParseError> {
    named_among(T::VARIANTS, name)
}

/// The value that has this name, in any letter case. The error lists the names.
pub(crate) fn named_among<T: Display + Copy>(values: &[T], name: &str) -> Result<T, ParseError> {
    let found = values.iter().find(|value| value.to_string().eq_ignore_ascii_case(name.trim()));
    let names = || values.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    found.copied().ok_or_else(|| ParseError(format!("use one of {}", names())))
}
