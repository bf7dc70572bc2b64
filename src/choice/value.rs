//! Parsers and serde adapters for the values of flags and settings. A setting is parsed as the text that its flag
//! would take, so the two accept the same values and give the same errors.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};
use toml::Value;

use crate::text::{one_line, wording::thousands};

/// Parses a flag's or a setting's number, with an error that says what is allowed.
pub(crate) fn number_in(range: RangeInclusive<usize>, text: &str) -> Result<usize, String> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("use a whole number from {} to {}", thousands(*range.start()), thousands(*range.end()))),
    }
}

/// Parses a title or a message into one line that is safe to show.
pub(crate) fn line_of_text(text: &str, longest: usize) -> Result<String, String> {
    let line = one_line(text);
    if line.chars().count() > longest {
        return Err(format!("use at most {longest} characters"));
    }
    Ok(line)
}

/// Deserialises any TOML value by passing its text to `parse`.
pub(crate) fn parsed<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    match Value::deserialize(from)? {
        Value::String(text) => parse(&text),
        other => parse(&other.to_string()),
    }
    .map_err(Error::custom)
}

/// A setting that may be written as one string or as a list of strings.
#[derive(Default, Deserialize)]
#[serde(from = "OneOrMany")]
pub(crate) struct Texts(pub(crate) Vec<String>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "use text in quotes, or a list of it")]
enum OneOrMany {
    One(String),
    Many(Vec<String>),
}

impl From<OneOrMany> for Texts {
    fn from(value: OneOrMany) -> Self {
        match value {
            OneOrMany::One(text) => Self(vec![text]),
            OneOrMany::Many(texts) => Self(texts),
        }
    }
}

/// A serde adapter that stores an enum as the name of its variant.
pub(crate) mod name {
    pub(crate) use super::text::serialize;
    use super::*;

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: strum::VariantArray + Display + Copy>(
        from: D,
    ) -> Result<T, D::Error> {
        parsed(from, crate::text::named)
    }
}

/// A serde adapter for any type that implements `FromStr` and `Display`.
pub(crate) mod text {
    use super::*;

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
        parsed(from, str::parse)
    }

    /// A number is written without quotes.
    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        match value.to_string().parse() {
            Ok(number) => to.serialize_i64(number),
            Err(_) => to.collect_str(value),
        }
    }
}

/// The `text` adapter for an `Option`.
pub(crate) mod optional_text {
    use super::*;

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        text::deserialize(from).map(Some)
    }

    pub(crate) fn serialize<S: Serializer>(value: &Option<impl Display>, to: S) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => text::serialize(value, to),
            None => to.serialize_none(),
        }
    }
}
