//! A puzzle that is being made on screen: its words as they were typed, and its options.

use serde::{Deserialize, Serialize};

use super::{SearchSettings, value};
use crate::{
    search::{Level, Secret, Size},
    words::Language,
};

/// It is stored as it stands, so it changes only by gaining fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Draft {
    /// A word, or `word: clue`, a line.
    pub(crate) text: String,
    pub(crate) title: String,
    #[serde(with = "value::name")]
    pub(crate) level: Level,
    #[serde(with = "value::text")]
    pub(crate) size: Size,
    /// A built-in shape's name.
    pub(crate) shape: String,
    pub(crate) clues: bool,
    pub(crate) message: String,
    #[serde(with = "value::text")]
    pub(crate) secret: Secret,
    pub(crate) language: Language,
}

impl Draft {
    pub(crate) fn new(settings: &SearchSettings) -> Self {
        Self { level: settings.level, size: Size::Auto, language: settings.language, ..Self::default() }
    }
}
