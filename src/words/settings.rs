//! The `[words]` table of the settings, in which a player blocks or allows offensive words and adds words that score.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{choice::value::Texts, text::wording::quoted, words::Offensive};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(from = "WordsTable", into = "WordsTable")]
pub(crate) struct WordSettings {
    pub(crate) offensive: Offensive,
    /// The player's own words, which score as rare ones do.
    pub(crate) accept: Vec<String>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
struct WordsTable {
    #[serde(deserialize_with = "phrases")]
    block: Vec<String>,
    #[serde(deserialize_with = "phrases")]
    allow: Vec<String>,
    #[serde(deserialize_with = "words")]
    accept: Vec<String>,
}

impl From<WordsTable> for WordSettings {
    fn from(WordsTable { block, allow, accept }: WordsTable) -> Self {
        Self { offensive: Offensive::changed(&block, &allow), accept }
    }
}

impl From<WordSettings> for WordsTable {
    fn from(WordSettings { offensive, accept }: WordSettings) -> Self {
        Self {
            block: offensive.blocked.iter().cloned().collect(),
            allow: offensive.allowed.iter().cloned().collect(),
            accept,
        }
    }
}

fn phrases<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let Texts(phrases) = Texts::deserialize(from)?;
    let has_two_letters = |phrase: &String| phrase.chars().filter(|c| c.is_alphanumeric()).count() >= 2;
    if phrases.iter().all(has_two_letters) {
        Ok(phrases)
    } else {
        Err(Error::custom("use words of two letters or more"))
    }
}

/// Reads words of letters alone. Tiles have only letters, so anything else could never be played.
fn words<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let words: Vec<_> = phrases(from)?.iter().map(|word| crate::text::one_line(word)).collect();
    match words.iter().find(|word| !word.chars().all(char::is_alphabetic)) {
        Some(word) => Err(Error::custom(format!("{} is not one word of letters alone", quoted(word)))),
        None => Ok(words),
    }
}
