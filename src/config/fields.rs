//! The fields of the settings that need a check of their own.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    choice::value::{Texts, number_in, parsed},
    pool,
};

/// Seconds for a timed pool. 0 is no limit.
pub(crate) const TIMES: RangeInclusive<usize> = 0..=86_400;

pub(super) fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(pool::SIZES, text))
}

pub(super) fn trials<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(pool::TRIALS, text))
}

pub(super) fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(TIMES, text))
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
