//! Enums that flags and settings give by name. strum derives the names; this reads them.

use std::fmt::Display;

use strum::VariantArray;

use super::ParseError;

/// The name of every value, in order.
pub(crate) fn names<T: VariantArray + Display>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

/// The value with this name, in any letter case. The error lists the names.
pub(crate) fn named<T: VariantArray + Display + Copy>(name: &str) -> Result<T, ParseError> {
    let found = T::VARIANTS.iter().find(|value| value.to_string().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| ParseError(format!("use one of {}", names::<T>().join(", "))))
}
