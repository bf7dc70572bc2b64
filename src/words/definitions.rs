//! Looks up what an English word means in the built-in definitions: plain ones for children first, and then WordNet's.
//! They are compressed in blocks, in a format that `assets/definitions/make.py` describes.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::words::{Accents, cells};

static GLOSSES: &[u8] = include_bytes!("../../assets/definitions/glosses.bin");
/// The field of a sense that only names its base word.
const INFLECTION: char = '>';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    /// The word that the gloss defines: "goose" for GEESE.
    pub(crate) word: String,
    pub(crate) part_of_speech: &'static str,
    /// A code for the field of meaning, such as animals or food.
    pub(super) field: char,
    pub(crate) gloss: String,
    /// The gloss was written for a child to understand, and is not WordNet's.
    pub(super) is_plain: bool,
}

impl Sense {
    /// A sense from outside the dictionary, which has no field of meaning.
    pub(super) fn plain(word: &str, part_of_speech: &'static str, gloss: &str) -> Self {
        Self { word: word.to_owned(), part_of_speech, field: ' ', gloss: gloss.to_owned(), is_plain: true }
    }

    /// The label of the sense: "noun", or "goose, noun" if `asked` is an inflection.
    pub(crate) fn heading(&self, asked: &str) -> String {
        match cells::letters(asked, Accents::Fold).eq_ignore_ascii_case(&self.word) {
            true => self.part_of_speech.to_owned(),
            false => format!("{}, {}", self.word, self.part_of_speech),
        }
    }
}

/// The senses of a word or of the word that it inflects: the plain ones, and then WordNet's, each most usual first.
pub(crate) fn define(word: &str) -> Vec<Sense> {
    with_bases(&cells::letters(word, Accents::Fold).to_lowercase(), stored)
}

/// Looks a word up with `stored`, and replaces each sense that only names a base word with the senses of that base.
fn with_bases(word: &str, stored: impl Fn(&str) -> Vec<Sense>) -> Vec<Sense> {
    let mut senses = Vec::new();
    for sense in stored(word) {
        if sense.field == INFLECTION {
            let of_base = stored(&sense.gloss).into_iter().filter(|other| other.field != INFLECTION);
            senses.extend(of_base.filter(|other| other.part_of_speech == sense.part_of_speech));
        } else {
            senses.push(sense);
        }
    }
    senses.sort_by_key(|sense| !sense.is_plain);
    senses
}

fn stored(word: &str) -> Vec<Sense> {
    let block = block_for(word).unwrap_or_default();
    let senses = block.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'));
    senses.map(|senses| parsed(word, senses)).unwrap_or_default()
}

fn parsed(word: &str, senses: &str) -> Vec<Sense> {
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
    senses.split('\t').filter_map(sense).collect()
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
    use std::{collections::HashMap, fs, sync::LazyLock};

    use super::*;
    use crate::words::Offensive;

    /// Every line of every block, unpacked once.
    static ALL: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
        let index = String::from_utf8_lossy(GLOSSES.split(|&byte| byte == b'\n').next().unwrap());
        let text: String = index.split(' ').map(|item| block_for(item.split(':').next().unwrap()).unwrap()).collect();
        text.lines().map(|line| line.split_once('\t').unwrap()).map(|(word, rest)| (word.into(), rest.into())).collect()
    });

    fn quickly_defined(word: &str) -> Vec<Sense> {
        with_bases(word, |word| ALL.get(word).map(|senses| parsed(word, senses)).unwrap_or_default())
    }

    fn words_of_tier(tier: &str) -> impl Iterator<Item = &str> {
        let lines = include_str!("../../assets/dictionary/words.txt").lines().map(|line| line.split_once(' ').unwrap());
        let words = lines.filter(move |(_, marks)| marks.starts_with(tier)).map(|(word, _)| word);
        words.filter(|word| !Offensive::default().contains(&word.to_uppercase()))
    }

    #[test]
    fn every_common_word_has_a_plain_meaning_of_its_own_or_of_its_base() {
        let lacks_one = |word: &&str| !quickly_defined(word).first().is_some_and(|sense| sense.is_plain);
        assert!(words_of_tier("1").count() > 25_000);
        assert_eq!(words_of_tier("1").filter(lacks_one).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_word_that_a_review_lists_has_a_meaning() {
        assert_eq!(words_of_tier("2").filter(|word| quickly_defined(word).is_empty()).collect::<Vec<_>>(), [""; 0]);
    }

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
            ("hiking", "hike"),
            ("firemen", "fireman"),
            ("meted", "mete"),
            ("sallied", "sally"),
            ("mitred", "mitre"),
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
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/definitions/plain")).unwrap();
        let files: Vec<_> = folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let mut lines: Vec<_> = files.iter().flat_map(|file| file.lines()).collect();
        lines.dedup_by_key(|line| line.split(',').next());
        assert!(lines.len() >= 15_000);
        for line in lines {
            let (word, meaning) = (line.split(',').next().unwrap(), line.split(": ").last().unwrap());
            assert_eq!(quickly_defined(word)[0].gloss, meaning);
            assert!(word.len() <= 2 || !meaning.to_lowercase().contains(word), "{line}");
        }
    }

    #[test]
    fn no_gloss_ends_in_an_open_bracket() {
        for gloss in ALL.values().flat_map(|senses| senses.split('\t')) {
            assert!(gloss.matches('(').count() <= gloss.matches(')').count(), "{gloss}");
        }
    }

    #[test]
    fn offensive_senses_are_left_out() {
        assert_eq!(define("shit"), []);
        assert!(define("frog").iter().all(|sense| !sense.gloss.contains("French")));
        assert!(!define("escort").is_empty());
    }
}
