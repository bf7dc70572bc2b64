//! The one description of a word search that is still to be made.
//!
//! It is the `[search]` table of the settings, and the options of a draft. Flags and forms change it, and the
//! generator reads it. A new option is a field here, a row in [`choices`](super::choices), and a flag in
//! `cli/spec_flags.rs`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Direction, Level, Options, Secret, Shape, Size, parse_directions};
use crate::{
    choice::{value, value::Texts},
    text::{MOST_ENTRIES, one_line},
    words::{Accents, Language, Lettering, Listing, topics::Topic},
};

pub(crate) const PICKS: RangeInclusive<usize> = 1..=MOST_ENTRIES;
pub(crate) const LONGEST_MESSAGE: usize = 1000;

/// It is stored as it stands, so it changes only by gaining fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct Spec {
    #[serde(with = "value::text")]
    pub(crate) size: Size,
    #[serde(with = "value::name")]
    pub(crate) level: Level,
    #[serde(with = "value::name")]
    pub(crate) accents: Accents,
    /// If clues are listed, a word without one gets a definition.
    pub(crate) clues: Listing,
    /// There is no filler: the cells that no word uses spell the message, and nothing else.
    pub(crate) exact: bool,
    #[serde(with = "value::text")]
    pub(crate) secret: Secret,
    pub(crate) language: Language,
    /// The article that an entry starts with is listed, and not hidden.
    #[serde(rename = "skip-articles")]
    pub(crate) skip_articles: bool,
    /// If it is played, that is line by line.
    pub(crate) plain: bool,
    /// If there are none, the level decides.
    #[serde(deserialize_with = "directions", serialize_with = "names", skip_serializing_if = "Vec::is_empty")]
    pub(crate) directions: Vec<Direction>,
    /// Where the words come from when there is no list.
    #[serde(with = "value::optional_text", skip_serializing_if = "Option::is_none")]
    pub(crate) topic: Option<Topic>,
    #[serde(deserialize_with = "pick", skip_serializing_if = "Option::is_none")]
    pub(crate) pick: Option<usize>,
    #[serde(with = "value::text", skip_serializing_if = "Shape::is_rectangle")]
    pub(crate) shape: Shape,
    #[serde(deserialize_with = "message", skip_serializing_if = "String::is_empty")]
    pub(crate) message: String,
    /// The grid will be shown in small letters, so ß stays one letter. It follows from how the puzzle is printed.
    #[serde(skip)]
    pub(crate) is_lowercase: bool,
}

impl Spec {
    pub(crate) fn lettering(&self) -> Lettering {
        let Self { language, accents, is_lowercase, skip_articles, .. } = *self;
        Lettering { language, accents, is_lowercase, skips_articles: skip_articles }
    }

    /// The message, if it has any letter to hide.
    pub(super) fn hidden_message(&self) -> Option<String> {
        self.message.contains(char::is_alphanumeric).then(|| one_line(&self.message))
    }

    /// In one order and each once, however they were given, so that a seed means one puzzle.
    pub(super) fn allowed_directions(&self, is_right_to_left: bool) -> Vec<Direction> {
        use Direction::{E, NE, NW, S, SE, SW, W};
        let allowed = match self.level {
            _ if !self.directions.is_empty() => &self.directions[..],
            Level::Easy if is_right_to_left => &[W, S],
            Level::Medium if is_right_to_left => &[W, S, SW, NW],
            Level::Easy => &[E, S],
            Level::Medium => &[E, S, SE, NE],
            Level::Hard | Level::Expert => &Direction::ALL,
        };
        Direction::ALL.into_iter().filter(|direction| allowed.contains(direction)).collect()
    }
}

impl From<&Options> for Spec {
    fn from(options: &Options) -> Self {
        let Options { size, level, directions, pick } = options.clone();
        Self { size, level, directions, pick, ..Self::default() }
    }
}

fn pick<'de, D: Deserializer<'de>>(from: D) -> Result<Option<usize>, D::Error> {
    value::parsed(from, |text| value::number_in(PICKS, text).map(Some))
}

fn message<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    value::parsed(from, |text| value::line_of_text(text, LONGEST_MESSAGE))
}

fn directions<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Direction>, D::Error> {
    parse_directions(&Texts::deserialize(from)?.0.join(",")).map_err(Error::custom)
}

fn names<S: Serializer>(directions: &[Direction], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(directions.iter().map(Direction::to_string))
}
