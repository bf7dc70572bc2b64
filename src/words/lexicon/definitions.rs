//! What words mean, in plain words where there are any and then from WordNet.
//! `assets/definitions/make.py` describes the format.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::words::{Accents, cells};

static GLOSSES: &[u8] = include_bytes!("../../../assets/definitions/glosses.bin");
/// The field of a sense that only names its base word.
const INFLECTION: char = '>';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    /// The word that the gloss is of: "goose" for GEESE.
    pub(crate) word: String,
    pub(crate) part_of_speech: &'static str,
    /// Stands for a field of meaning, such as animals or food.
    pub(super) field: char,
    pub(crate) gloss: String,
    /// It was written for a child to understand.
    pub(super) is_plain: bool,
}

impl Sense {
    /// "noun", or "goose, noun" where `asked` is an inflection.
    pub(crate) fn heading(&self, asked: &str) -> String {
        match cells::letters(asked, Accents::Fold).eq_ignore_ascii_case(&self.word) {
            true => self.part_of_speech.to_owned(),
            false => format!("{}, {}", self.word, self.part_of_speech),
        }
    }
}

/// The senses of a word or of the word that it inflects, most usual first.
pub(crate) fn define(word: &str) -> Vec<Sense> {
    let word = cells::letters(word, Accents::Fold).to_lowercase();
    let mut senses = Vec::new();
    for sense in stored(&word) {
        if sense.field == INFLECTION {
            let of_base = stored(&sense.gloss).into_iter().filter(|other| other.field != INFLECTION);
            senses.extend(of_base.filter(|other| other.part_of_speech == sense.part_of_speech));
        } else {
            senses.push(sense);
        }
    }
    senses
}

fn stored(word: &str) -> Vec<Sense> {
    let block = block_for(word).unwrap_or_default();
    let senses = block.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'));
    let sense = |text: &str| {
        let mut text = text.chars();
        let part = text.next()?;
        let part_of_speech = match part.to_ascii_lowercase() {
            'n' => "noun",
            'v' => "verb",
            'a' => "adjective",
            'r' => "adverb",
            'p' => "pronoun",
            'e' => "preposition",
            'c' => "conjunction",
            'd' => "determiner",
            _ => "interjection",
        };
        Some(Sense {
            word: word.to_owned(),
            part_of_speech,
            field: text.next()?,
            gloss: text.collect(),
            is_plain: part.is_ascii_uppercase(),
        })
    };
    senses.into_iter().flat_map(|senses| senses.split('\t')).filter_map(sense).collect()
}

/// Unpacks the one block that would hold `word`.
fn block_for(word: &str) -> Option<String> {
    let index_end = GLOSSES.iter().position(|&byte| byte == b'\n')?;
    let mut block = 0..index_end + 1;
    for item in str::from_utf8(&GLOSSES[..index_end]).ok()?.split(' ') {
        let (first, length) = item.split_once(':')?;
        if first > word {
            break;
        }
        block = block.end..block.end + length.parse::<usize>().ok()?;
    }
    String::from_utf8(decompress_to_vec_zlib(GLOSSES.get(block)?).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_reach_their_base_word() {
        for (word, base) in [
            ("GEESE", "goose"),
            ("running", "run"),
            ("happier", "happy"),
            ("wines", "wine"),
            ("sites", "site"),
            ("hoped", "hope"),
            ("hopped", "hop"),
            ("vetoes", "veto"),
            ("emojis", "emoji"),
        ] {
            assert_eq!(define(word)[0].word, base);
        }
        assert_eq!(define("number")[0].word, "number");
        for (word, wrong) in [("wines", "win"), ("sites", "sit"), ("cares", "car"), ("taped", "tap"), ("pining", "pin")]
        {
            assert!(define(word).iter().all(|sense| sense.word != wrong), "{word}");
        }
        assert!(define("does")[0].part_of_speech == "verb" && define("does").iter().any(|sense| sense.word == "do"));
    }

    /// This also fails if the plain meanings were changed and `make.py` was not run.
    #[test]
    fn plain_meanings_come_first_and_never_hold_their_word() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/definitions/plain")).unwrap();
        let files = Vec::from_iter(folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()));
        let mut lines = Vec::from_iter(files.iter().flat_map(|file| file.lines()));
        lines.dedup_by_key(|line| line.split(',').next());
        assert!(lines.len() >= 2000);
        for line in lines {
            let (word, meaning) = (line.split(',').next().unwrap(), line.split(": ").last().unwrap());
            assert_eq!(define(word)[0].gloss, meaning);
            assert!(word.len() == 1 || !meaning.to_lowercase().contains(word), "{line}");
        }
    }

    #[test]
    fn no_gloss_ends_in_an_open_bracket() {
        let index = String::from_utf8_lossy(GLOSSES.split(|&byte| byte == b'\n').next().unwrap());
        for block in index.split(' ').map(|item| block_for(item.split(':').next().unwrap()).unwrap()) {
            for gloss in block.split(['\t', '\n']) {
                assert!(gloss.matches('(').count() <= gloss.matches(')').count(), "{gloss}");
            }
        }
    }

    #[test]
    fn offensive_senses_are_left_out() {
        assert_eq!(define("shit"), []);
        assert!(define("frog").iter().all(|sense| !sense.gloss.contains("French")));
        assert!(!define("escort").is_empty());
    }
}
