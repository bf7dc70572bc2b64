//! How single values of the settings file are checked. Each is read as the text that its flag would
//! take, so the two allow the same things and say so in the same words.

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

/// Parses a title or a message, which is safe to show afterwards.
pub(crate) fn line_of_text(text: &str, longest: usize) -> Result<String, String> {
    Some(one_line(text))
        .filter(|line| line.chars().count() <= longest)
        .ok_or(format!("use at most {longest} characters"))
}

/// Gives a value to `parse` as text.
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

/// One text, or a list of them.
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

/// An enum, by the name of its value.
pub(crate) mod name {
    pub(crate) use super::text::serialize;
    use super::*;

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: strum::VariantArray + Display + Copy>(
        from: D,
    ) -> Result<T, D::Error> {
        parsed(from, crate::text::named)
    }
}

/// Anything that parses from text and displays as it.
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
