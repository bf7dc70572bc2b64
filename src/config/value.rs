//! The values that only the settings have.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub(super) use crate::choice::value::{Texts, name, optional_text, parsed, text};
use crate::{choice::value::number_in, pool, text::MOST_ENTRIES};

/// Seconds for a timed pool. 0 is no limit.
pub(crate) const TIMES: RangeInclusive<usize> = 0..=86_400;
pub(crate) const PICKS: RangeInclusive<usize> = 1..=MOST_ENTRIES;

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
