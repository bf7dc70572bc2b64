//! What words mean, from WordNet. `assets/definitions/make.py` describes the format.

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
        let part_of_speech = match text.next()? {
            'n' => "noun",
            'v' => "verb",
            'a' => "adjective",
            _ => "adverb",
        };
        Some(Sense { word: word.to_owned(), part_of_speech, field: text.next()?, gloss: text.collect() })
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
        for (word, base) in [("GEESE", "goose"), ("running", "run"), ("was", "be"), ("happier", "happy")] {
            assert_eq!(define(word)[0].word, base);
        }
        assert_eq!(define("number")[0].word, "number");
    }

    #[test]
    fn the_most_usual_sense_is_first() {
        assert!(define("car")[0].gloss.contains("motor vehicle"));
        assert!(define("fen")[0].gloss.contains("wet land"));
    }

    #[test]
    fn offensive_senses_are_left_out() {
        assert_eq!(define("shit"), []);
        assert!(define("frog").iter().all(|sense| !sense.gloss.contains("French")));
        assert!(!define("escort").is_empty());
    }
}
