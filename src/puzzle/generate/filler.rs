//! Chooses the filler: the letters that may stand between the words, and how often each is drawn.

use std::iter;

use unicode_script::UnicodeScript;

use crate::{
    puzzle::{
        Level, Options,
        alphabet::{A_TO_Z, Alphabet, Letter},
    },
    words::Language,
};

/// With fewer different letters than this, filler could hardly avoid spelling the words.
const FEWEST_LETTERS: usize = 4;
/// How many of a list's letters are sampled to see how often it uses each.
const SAMPLE: usize = 4000;
/// English letter frequencies, for a list that names no language. Reading the language table would slow every start.
const ENGLISH: [usize; 26] =
    [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1];

pub(super) struct Filler {
    /// The letters to draw from, each repeated in proportion to its chance.
    pub(super) bag: Vec<Letter>,
    /// The letters to try in a cell where nothing drawn from the bag will do.
    pub(super) reserve: Vec<Letter>,
    /// The list's letters, sorted. If the filler lacked one, that letter would give away where its word is.
    pub(super) listed: Vec<Letter>,
    /// The same letters, starting with those that would stand out most: any from outside the alphabet, and then the rare.
    pub(super) by_rarity: Vec<Letter>,
}

impl Filler {
    pub(super) fn new(words: &[Vec<Letter>], options: &Options, alphabet: &mut Alphabet) -> Self {
        let sample: Vec<_> = words.iter().flatten().copied().take(SAMPLE).collect();
        let mut listed = words.concat();
        listed.sort_unstable();
        listed.dedup();
        let language =
            if shares_a_script(options.language, &listed, alphabet) { options.language } else { Language::default() };
        let (even, mut reserve) = letters_to_draw(&listed, language, alphabet);
        let bag = match options.level {
            Level::Easy => even,
            Level::Medium | Level::Hard => weighted(&even, &sample, &frequencies(language, &sample, alphabet)),
            Level::Expert => [&listed[..], &sample].concat(),
        };
        let mut counts = vec![0_usize; alphabet.graphemes().len()];
        bag.iter().for_each(|&letter| counts[usize::from(letter)] += 1);
        let mut by_rarity = listed.clone();
        by_rarity.sort_by_cached_key(|letter| (reserve.contains(letter), counts[usize::from(*letter)]));
        reserve.splice(0..0, listed.iter().copied().take(64));
        Self { bag, reserve, listed, by_rarity }
    }
}

/// Whether the list uses the language's script. If not, its words would stand out, as Latin ones do in Russian filler.
fn shares_a_script(language: Language, listed: &[Letter], alphabet: &Alphabet) -> bool {
    let script = |text: &str| text.chars().next().map(|letter| letter.script());
    listed.iter().any(|&letter| script(&alphabet.graphemes()[usize::from(letter)]) == script(language.alphabet()))
}

/// Returns every letter that the filler may have, once each, and a whole alphabet to fall back on.
fn letters_to_draw(listed: &[Letter], language: Language, alphabet: &mut Alphabet) -> (Vec<Letter>, Vec<Letter>) {
    let uses_a_to_z = listed.iter().any(|letter| A_TO_Z.contains(letter));
    let mut whole = alphabet.add_word(language.alphabet()).unwrap_or_default();
    let is_known = !whole.is_empty();
    if let Some(&letter) = listed.last().filter(|_| !is_known && !uses_a_to_z) {
        whole = alphabet.add_neighbours(letter, 16);
    }
    if whole.len() < FEWEST_LETTERS {
        whole = A_TO_Z.collect();
    }
    let mut letters = listed.to_vec();
    if is_known || uses_a_to_z || listed.len() < FEWEST_LETTERS {
        letters.extend(whole.iter().filter(|letter| listed.binary_search(letter).is_err()));
    }
    (letters, whole)
}

/// How often each letter occurs in the language, per thousand letters, as far as that is known.
fn frequencies(language: Language, sample: &[Letter], alphabet: &Alphabet) -> Vec<(Letter, usize)> {
    let beyond_z = sample.iter().filter(|letter| !A_TO_Z.contains(letter)).count();
    // A few accents, as in CAFÉ, do not stop a list from counting as English.
    if language.is_unset() && 20 * beyond_z <= sample.len() {
        return A_TO_Z.zip(ENGLISH).collect();
    }
    let known = language.frequencies().into_iter();
    known.filter_map(|(letter, share)| Some((alphabet.find(&letter.to_string())?, share))).collect()
}

/// Fills the bag. A letter of unknown frequency gets its share of the list, moved a third of the way to an equal share.
fn weighted(letters: &[Letter], sample: &[Letter], known: &[(Letter, usize)]) -> Vec<Letter> {
    let mut counts = vec![0; letters.iter().max().map_or(0, |&last| usize::from(last) + 1)];
    for &letter in sample {
        counts[usize::from(letter)] += 1;
    }
    let share = |letter: Letter| match known.iter().find(|&&(other, _)| other == letter) {
        Some(&(_, share)) => share,
        None => (2000 * counts[usize::from(letter)] / sample.len() + 1000 / letters.len()) / 3,
    };
    letters.iter().flat_map(|&letter| iter::repeat_n(letter, share(letter).max(1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_is_the_same_whether_or_not_it_is_named() {
        let named = "en".parse::<Language>().unwrap().frequencies();
        assert_eq!(named.iter().map(|&(_, share)| share).collect::<Vec<_>>(), ENGLISH);
    }
}
