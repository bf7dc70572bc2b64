//! Likely slips of spelling in an English list. They are only ever pointed out.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dictionary, definitions::define};

/// A shorter word is one letter away from too many others.
const SHORTEST: usize = 4;
/// From this length, a word may be two letters away from the one that was meant.
const LONG: usize = 8;
/// Each takes about a millisecond, and a list with more unknown words than this is of something other than slips.
const MOST_LOOKED_UP: usize = 20;
/// So few words cannot show what language they are in.
const FEW: usize = 3;

/// The words of these entries that look misspelt, each with the word that it is nearest to.
pub(crate) fn find<'a>(entries: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, String> {
    let dictionary = Dictionary::built_in();
    let words: Vec<_> = entries.flat_map(words_of).filter(|word| word.chars().count() >= SHORTEST).collect();
    let unknown: Vec<_> = words.iter().copied().filter(|word| !word.is_ascii() || !dictionary.contains(word)).collect();
    if 2 * unknown.len() > words.len() && words.len() > FEW {
        return BTreeMap::new();
    }
    // Among words in small letters, a capital makes a name.
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    let has_names = 2 * words.iter().copied().filter(is_capitalised).count() <= words.len();
    let suspects = unknown.into_iter().filter(|word| word.is_ascii() && !(has_names && is_capitalised(word)));
    let slip = |word: &'a str| Some((word, nearest(word, &dictionary).filter(|_| define(word).is_empty())?));
    suspects.take(MOST_LOOKED_UP).filter_map(slip).collect()
}

/// Those that are only letters.
pub(crate) fn words_of(entry: &str) -> impl Iterator<Item = &str> {
    entry.split([' ', '-']).filter(|word| word.chars().all(char::is_alphabetic))
}

/// People seldom get the first letter wrong. Of words that are as near, one with the same letters is the likeliest:
/// "recieve" is "receive", and not "relieve".
fn nearest(word: &str, dictionary: &Dictionary) -> Option<String> {
    let capitals = word.to_ascii_uppercase();
    let most = if word.len() >= LONG { 2 } else { 1 };
    let letters = |word: &str| word.bytes().collect::<BTreeSet<_>>();
    let (.., nearest) = dictionary
        .common_words(word.len() - most..=word.len() + most)
        .filter(|other| other[..1] == capitals[..1])
        .map(|other| (strsim::osa_distance(&capitals, other), other))
        .filter(|&(distance, _)| distance <= most)
        .map(|(distance, other)| (distance, letters(other) != letters(&capitals), other.len() != word.len(), other))
        .min()?;
    Some(if word == capitals { nearest.to_owned() } else { format!("{}{}", &word[..1], nearest[1..].to_lowercase()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slips(list: &str) -> Vec<String> {
        find(list.split(", ")).into_iter().map(|(word, nearest)| format!("{word} {nearest}")).collect()
    }

    #[test]
    fn a_slip_comes_with_the_nearest_word_in_its_own_letter_case() {
        for pair in [
            "buisness business",
            "recieve receive",
            "occured occurred",
            "Seperate Separate",
            "FREIND FRIEND",
            "neccesary necessary",
            "definately definitely",
        ] {
            assert_eq!(slips(pair.split(' ').next().unwrap()), [pair]);
        }
        assert_eq!(slips("otter, ice craem, heron"), ["craem cream"]);
    }

    #[test]
    fn names_and_other_languages_are_not_slips() {
        for list in [
            "otter, heron, Harri, stoat",
            "London, Paris, Madrid, Berlin, February",
            "chien, vache, cheval, mouton, table",
            "colour, color, aardwolf, don't, café, R2D2",
        ] {
            assert_eq!(slips(list), [""; 0], "{list}");
        }
    }
}
