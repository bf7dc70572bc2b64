//! Finds likely spelling mistakes in an English word list, and suggests what was meant. It never changes the list.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dictionary, definitions::define};

/// A shorter word is one letter away from too many others.
const SHORTEST: usize = 4;
/// Below this length, only swapped or doubled letters are taken for a misspelling.
const MIDDLING: usize = 6;
/// From this length, a word may be two letters away from the one that was meant.
const LONG: usize = 8;
/// Each look-up takes about a millisecond, and a list with more unknown words than this is not just misspelt.
const MOST_LOOKED_UP: usize = 20;

/// The words of these entries that look misspelt, each with the word that it is nearest to.
pub(crate) fn find<'a>(entries: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, String> {
    let dictionary = Dictionary::built_in();
    let words: Vec<_> = entries.flat_map(words_of).filter(|word| word.chars().count() >= SHORTEST).collect();
    let unknown: Vec<_> = words.iter().copied().filter(|word| !word.is_ascii() || !dictionary.contains(word)).collect();
    // A list with many unknown words is in another language, or is of names.
    if 3 * unknown.len() > words.len() + 2 {
        return BTreeMap::new();
    }
    // In a list that is mostly in small letters, a capitalised word is taken for a name.
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    let has_names = 2 * words.iter().copied().filter(is_capitalised).count() <= words.len();
    let suspects = unknown.into_iter().filter(|word| word.is_ascii() && !(has_names && is_capitalised(word)));
    let misspelling = |word: &'a str| Some((word, nearest(word, &dictionary).filter(|_| define(word).is_empty())?));
    suspects.take(MOST_LOOKED_UP).filter_map(misspelling).collect()
}

/// The words of an entry that consist only of letters.
pub(crate) fn words_of(entry: &str) -> impl Iterator<Item = &str> {
    entry.split([' ', '-']).filter(|word| word.chars().all(char::is_alphabetic))
}

/// Finds the common word that was probably meant. It must have the same first letter, which people seldom get wrong.
/// Among equally near words, one with the same letters wins: "recieve" is "receive", and not "relieve".
fn nearest(word: &str, dictionary: &Dictionary) -> Option<String> {
    let capitals = word.to_ascii_uppercase();
    let most = if word.len() >= LONG { 2 } else { 1 };
    let letters = |word: &str| word.bytes().collect::<BTreeSet<_>>();
    let (.., nearest) = dictionary
        .common_words(word.len() - most..=word.len() + most)
        .filter(|other| other[..1] == capitals[..1])
        .filter(|other| match word.len() {
            LONG.. => true,
            MIDDLING.. => consonants(other) == consonants(&capitals),
            _ => letters(other) == letters(&capitals),
        })
        .map(|other| (strsim::osa_distance(&capitals, other), other))
        .filter(|&(distance, _)| distance <= most)
        .map(|(distance, other)| (distance, letters(other) != letters(&capitals), other.len() != word.len(), other))
        .min()?;
    Some(if word == capitals { nearest.to_owned() } else { format!("{}{}", &word[..1], nearest[1..].to_lowercase()) })
}

/// The consonants that a word has, with those that sound alike counted as one. A misspelling usually keeps them all, whereas
/// a word of another language seldom does.
fn consonants(capitals: &str) -> BTreeSet<char> {
    let consonants = capitals.chars().filter(|letter| !"AEIOUY".contains(*letter));
    consonants.map(|letter| if "CKSZ".contains(letter) { 'C' } else { letter }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn misspellings(list: &str) -> Vec<String> {
        find(list.split(", ")).into_iter().map(|(word, nearest)| format!("{word} {nearest}")).collect()
    }

    #[test]
    fn a_slip_comes_with_the_nearest_word_in_its_own_letter_case() {
        for pair in [
            "buisness business",
            "recieve receive",
            "libary library",
            "absense absence",
            "occured occurred",
            "Seperate Separate",
            "FREIND FRIEND",
            "neccesary necessary",
            "definately definitely",
        ] {
            assert_eq!(misspellings(pair.split(' ').next().unwrap()), [pair]);
        }
        assert_eq!(misspellings("otter, ice craem, heron"), ["craem cream"]);
    }

    #[test]
    fn names_and_other_languages_are_not_misspellings() {
        for list in [
            "otter, heron, Harri, stoat",
            "London, Paris, Madrid, Berlin, February",
            "chien, vache, cheval, mouton, table",
            "chien, chat, table",
            "la pomme, le pain, le lait",
            "banane, tomate, carotte, orange",
            "colour, color, aardwolf, don't, café, R2D2",
        ] {
            assert_eq!(misspellings(list), [""; 0], "{list}");
        }
    }
}
