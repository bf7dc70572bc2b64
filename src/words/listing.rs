//! Whether a word search lists its words, their clues, or both.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::choice::value;

/// What the list beside a grid shows. It displays and parses as the value of `--clues`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(crate) enum Listing {
    #[default]
    #[strum(to_string = "false")]
    Words,
    #[strum(to_string = "true")]
    Clues,
    /// Each word with its clue, as for a vocabulary.
    #[strum(to_string = "both")]
    Both,
}

impl Listing {
    pub(crate) fn is_words(&self) -> bool {
        *self == Self::Words
    }
}

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Words => to.serialize_bool(false),
            Self::Clues => to.serialize_bool(true),
            Self::Both => to.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Listing {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        value::name::deserialize(from)
    }
}
