//! What words mean, from WordNet. `assets/definitions/make.py` describes the format.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::{Accents, Offensive, cells};

static GLOSSES: &[u8] = include_bytes!("../../assets/definitions/glosses.bin");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    /// The word that the gloss is of: "goose" for GEESE.
    pub(crate) word: String,
    pub(crate) part_of_speech: &'static str,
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
        match sense.gloss.strip_prefix('>') {
            None => senses.push(sense),
            Some(base) => {
                senses.extend(stored(base).into_iter().filter(|of_base| {
                    of_base.part_of_speech == sense.part_of_speech && !of_base.gloss.starts_with('>')
                }))
            }
        }
    }
    senses
}

/// A gloss that does not give `entry` away, and uses no offensive word.
pub(crate) fn clue(entry: &str, offensive: &Offensive) -> Option<String> {
    let letters = |text: &str| cells::letters(text, Accents::Fold);
    let parts = entry.split([' ', '-']).map(letters).filter(|part| part.len() > 2);
    let telltales: Vec<String> = parts.chain([letters(entry)]).collect();
    let is_fair = |sense: &Sense| {
        let gloss = sense.gloss.to_uppercase();
        !telltales.iter().chain([&letters(&sense.word)]).any(|word| gloss.contains(word))
            && !gloss.split(|c: char| !c.is_alphabetic()).any(|word| offensive.contains(word))
    };
    define(entry).into_iter().find(is_fair).map(|sense| sense.gloss)
}

fn stored(word: &str) -> Vec<Sense> {
    let block = block_for(word).unwrap_or_default();
    let senses = block.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'));
    let sense = |field: &str| {
        let (part, gloss) = field.split_at_checked(1)?;
        let part_of_speech = match part {
            "n" => "noun",
            "v" => "verb",
            "a" => "adjective",
            _ => "adverb",
        };
        Some(Sense { word: word.to_owned(), part_of_speech, gloss: gloss.to_owned() })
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

    #[test]
    fn a_clue_never_holds_its_word() {
        assert!(define("saw").iter().any(|sense| sense.gloss.contains("saw")));
        for word in ["saw", "cherry", "flex", "otter", "rainbow"] {
            let clue = clue(word, &Offensive::default()).unwrap();
            assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
        }
        assert_eq!(clue("", &Offensive::default()), None);
    }
}
