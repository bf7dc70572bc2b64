//! Which letters may stand between the words.

use crate::search::{
    Level, Spec,
    alphabet::{A_TO_Z, Alphabet, Letter},
};

/// With fewer different letters than this, filler could hardly avoid spelling the words.
const FEWEST_LETTERS: usize = 4;
/// Enough of a list's letters to show how often it uses each.
const SAMPLE: usize = 4000;

pub(super) struct Filler {
    /// Each letter as many times as it is likely.
    pub(super) bag: Vec<Letter>,
    /// For a cell where nothing in the bag will do.
    pub(super) reserve: Vec<Letter>,
    /// The list's letters beyond A–Z. Any that the filler lacked would point to a word.
    pub(super) unusual: Vec<Letter>,
}

impl Filler {
    pub(super) fn new(words: &[Vec<Letter>], spec: &Spec, alphabet: &mut Alphabet) -> Self {
        let mut own = words.concat();
        own.sort_unstable();
        own.dedup();
        let unusual: Vec<Letter> = own.iter().copied().filter(|letter| !A_TO_Z.contains(letter)).collect();
        let uses_a_to_z = unusual.len() < own.len();
        let neighbours = match unusual.last() {
            Some(&letter) if !uses_a_to_z => alphabet.add_neighbours(letter, 16),
            _ => Vec::new(),
        };
        let languages = alphabet.add_word(spec.language.alphabet()).unwrap_or_default();
        let mut reserve = match languages.is_empty() {
            false => languages.clone(),
            true if neighbours.len() < FEWEST_LETTERS => A_TO_Z.collect(),
            true => neighbours,
        };
        let bag = match spec.level {
            Level::Expert => own.iter().chain(words.iter().flatten().take(SAMPLE)).copied().collect(),
            _ if !languages.is_empty() => {
                own.iter().filter(|letter| !languages.contains(letter)).chain(&languages).copied().collect()
            }
            _ if uses_a_to_z || own.len() < FEWEST_LETTERS => [&reserve[..], &unusual].concat(),
            _ => own.clone(),
        };
        reserve.splice(0..0, own.into_iter().take(64));
        Self { bag, reserve, unusual }
    }
}
