//! How single values of the settings file are checked. Each is read as the text that its flag would
//! take, so the two allow the same things and say so in the same words.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use toml::Value;

use crate::{
    pool,
    text::{MOST_ENTRIES, wording::thousands},
};

/// Seconds for a timed pool. 0 is no limit.
pub(crate) const TIMES: RangeInclusive<usize> = 0..=86_400;
pub(crate) const PICKS: RangeInclusive<usize> = 1..=MOST_ENTRIES;

/// Parses a flag's or a setting's number, with an error that says what is allowed.
pub(crate) fn number_in(range: RangeInclusive<usize>, text: &str) -> Result<usize, String> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("use a whole number from {} to {}", thousands(*range.start()), thousands(*range.end()))),
    }
}

/// Gives a value to `parse` as text.
pub(super) fn parsed<'de, D: Deserializer<'de>, T, E: Display>(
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
pub(super) struct Texts(pub(super) Vec<String>);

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

pub(super) fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(pool::SIZES, text))
}

pub(super) fn trials<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(pool::TRIALS, text))
}

pub(super) fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(TIMES, text))
}

pub(super) fn pick<'de, D: Deserializer<'de>>(from: D) -> Result<Option<usize>, D::Error> {
    parsed(from, |text| number_in(PICKS, text).map(Some))
}

/// An enum, by the name of its value.
pub(super) mod name {
    pub(crate) use super::text::serialize;
    use super::*;

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: strum::VariantArray + Display + Copy>(
        from: D,
    ) -> Result<T, D::Error> {
        parsed(from, crate::text::named)
    }
}

/// Anything that parses from text and displays as it.
pub(super) mod text {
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

pub(super) mod optional_text {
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

pub(super) mod directions {
    use super::*;
    use crate::search::{Direction, parse_directions};

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Direction>, D::Error> {
        parse_directions(&Texts::deserialize(from)?.0.join(",")).map_err(Error::custom)
    }

    pub(crate) fn serialize<S: Serializer>(directions: &[Direction], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(directions.iter().map(Direction::to_string))
    }
}

/// The `[words]` table, as changes to the list of offensive words.
pub(super) mod offensive {
    use super::*;
    use crate::words::Offensive;

    #[derive(Default, Deserialize, Serialize)]
    #[serde(default, deny_unknown_fields, expecting = "a table")]
    struct Changes {
        #[serde(deserialize_with = "words")]
        block: Vec<String>,
        #[serde(deserialize_with = "words")]
        allow: Vec<String>,
    }

    fn words<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
        let Texts(words) = Texts::deserialize(from)?;
        let has_two_letters = |word: &String| word.chars().filter(|c| c.is_alphanumeric()).count() >= 2;
        if words.iter().all(has_two_letters) {
            Ok(words)
        } else {
            Err(Error::custom("use words of two letters or more"))
        }
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Offensive, D::Error> {
        let Changes { block, allow } = Changes::deserialize(from)?;
        Ok(Offensive::changed(&block, &allow))
    }

    pub(crate) fn serialize<S: Serializer>(offensive: &Offensive, to: S) -> Result<S::Ok, S::Error> {
        let block = offensive.blocked.iter().cloned().collect();
        Changes { block, allow: offensive.allowed.iter().cloned().collect() }.serialize(to)
    }
}
