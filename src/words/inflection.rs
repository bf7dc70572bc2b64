//! Works out the form of an English word, such as a plural. A clue gives it in brackets, as printed puzzles do.

use super::{Accents, cells};

/// The past participles that differ from the past tense, but have none of the endings below.
const PARTICIPLES: [&str; 9] = ["begun", "drunk", "rung", "shrunk", "sprung", "stunk", "sung", "sunk", "swum"];
const PARTICIPLE_ENDINGS: [&str; 7] = ["en", "wn", "rn", "ain", "rne", "done", "gone"];

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Inflection {
    Plural,
    #[strum(serialize = "-s form")]
    Present,
    #[strum(serialize = "-ing form")]
    Continuous,
    #[strum(serialize = "past tense")]
    Past,
    #[strum(serialize = "past participle")]
    Participle,
    Comparative,
    Superlative,
}

impl Inflection {
    /// The form of `base` that `entry` is, or `None` if it is the base itself.
    pub(super) fn of(entry: &str, base: &str, part_of_speech: &str) -> Option<Self> {
        let word = cells::letters(entry, Accents::Fold).to_lowercase();
        let is_participle = PARTICIPLES.contains(&&*word) || PARTICIPLE_ENDINGS.iter().any(|end| word.ends_with(end));
        (word != base).then_some(match part_of_speech {
            "noun" => Self::Plural,
            "verb" if word.ends_with("ing") => Self::Continuous,
            "verb" if word.ends_with('s') => Self::Present,
            "verb" if is_participle => Self::Participle,
            "verb" => Self::Past,
            _ if word.ends_with("st") => Self::Superlative,
            _ => Self::Comparative,
        })
    }

    /// Splits "a web-footed bird (plural)" into the meaning and the form.
    pub(super) fn split_from(clue: &str) -> Option<(&str, Self)> {
        let (meaning, form) = clue.strip_suffix(')')?.rsplit_once(" (")?;
        Some((meaning, form.parse().ok()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_past_participle_is_told_from_a_past_tense() {
        let form = |word| Inflection::of(word, "", "verb").unwrap().to_string();
        assert_eq!(["done", "outdone", "undergone", "sung"].map(form), ["past participle"; 4]);
        assert_eq!(["did", "outdid", "sang"].map(form), ["past tense"; 3]);
    }
}
