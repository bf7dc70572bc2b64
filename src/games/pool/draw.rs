//! Draws the tiles for a new letter pool from a seed, trying again until they suit the mode.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{Letters, length};
use crate::{
    cancel::CancelToken,
    random::{Random, hash},
    words::{Dictionary, Tier},
};

/// How many sets of tiles are tried before settling for the best of them.
const MOST_DRAWS: usize = 200;

/// How the tiles are chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Draw {
    /// Letters are as likely as they are in common words, and are redrawn until they make enough words.
    #[default]
    Playable,
    /// Every letter is equally likely.
    Uniform,
    /// The tiles are a well-known word, shuffled.
    Anagram,
}

/// A description of the tiles to deal.
#[derive(Clone, Debug)]
pub(crate) struct TileDraw {
    pub(super) size: usize,
    pub(super) draw: Draw,
    /// How many common words the tiles should make.
    pub(super) words: RangeInclusive<usize>,
    /// Shorter words than this do not count towards `words`.
    pub(super) shortest: usize,
    /// Letters that the word of an anagram should not have.
    pub(super) without: &'static [char],
}

impl TileDraw {
    pub(crate) fn deal(&self, dictionary: &Dictionary, seed: u64, cancel: &CancelToken) -> Letters {
        let mut random = Random::new(seed, hash("pool"));
        let mut best = (None, Letters(String::new()));
        let draw = self.draw;
        let long_words = if draw == Draw::Anagram { self.longest_words(dictionary) } else { Vec::new() };
        let alphabet = if draw == Draw::Uniform { dictionary.alphabet() } else { Vec::new() };
        for _ in 0..MOST_DRAWS {
            let mut tiles = if long_words.is_empty() { String::new() } else { random.choose(&long_words).to_string() };
            for _ in length(&tiles)..self.size {
                tiles.push(match draw {
                    Draw::Playable | Draw::Anagram => dictionary.weighted_letter(&mut random),
                    Draw::Uniform => *random.choose(&alphabet),
                });
            }
            let mut letters = Letters(tiles);
            let needs_shuffling = draw == Draw::Anagram || dictionary.offensive.is_spelt_in(&letters.0);
            let is_clean = !needs_shuffling || letters.shuffle(&mut random, &dictionary.offensive);
            let (words_off, has_long_word) = match draw {
                Draw::Playable | Draw::Anagram => self.judge(&letters, dictionary),
                Draw::Uniform => (0, true),
            };
            if is_clean && has_long_word && words_off == 0 {
                return letters;
            }
            let merit = Some((is_clean, Reverse(words_off), has_long_word));
            if merit > best.0 {
                best = (merit, letters);
            }
            if cancel.is_cancelled() {
                break;
            }
        }
        best.1
    }

    /// The well-known words that take all the tiles, or else those that take the most.
    fn longest_words<'a>(&self, dictionary: &'a Dictionary) -> Vec<&'a str> {
        let (mut words, mut longest) = (Vec::new(), 0);
        for word in dictionary.words_to_deal() {
            if (longest..=self.size).contains(&length(word)) && !dictionary.offensive.contains(word) {
                longest = length(word);
                words.push(word);
            }
        }
        words.retain(|word| length(word) == longest);
        if words.iter().any(|word| !word.contains(self.without)) {
            words.retain(|word| !word.contains(self.without));
        }
        words
    }

    /// Returns how far the number of common words is outside the wanted range, and whether any of them is long.
    fn judge(&self, letters: &Letters, dictionary: &Dictionary) -> (usize, bool) {
        let long = (letters.count() * 7).div_ceil(10).min(8);
        let mut words = dictionary.made_from(&letters.0, Tier::Common);
        words.retain(|word| length(word.text) >= self.shortest && !dictionary.offensive.contains(word.text));
        let nearest_wanted = words.len().clamp(*self.words.start(), *self.words.end());
        (words.len().abs_diff(nearest_wanted), words.first().is_some_and(|word| length(word.text) >= long))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::pool::{CLASSIC, HOARD},
        words::Offensive,
    };

    fn dealt(draw: Draw, size: usize, trials: usize, seed: u64) -> Letters {
        let tiles = TileDraw { size, draw, words: 2 * trials..=usize::MAX, ..CLASSIC.tiles.clone() };
        tiles.deal(&Dictionary::built_in(), seed, &CancelToken::default())
    }

    #[test]
    fn playable_pools_hold_plenty_and_a_long_word() {
        let dictionary = Dictionary::built_in();
        for seed in 0..200 {
            let words = dictionary.made_from(dealt(Draw::Playable, 10, 10, seed).as_str(), Tier::Common);
            let lengths: Vec<usize> = words.iter().map(|word| word.text.len()).collect();
            assert!(lengths[19] >= 3 && lengths[0] >= 7, "seed {seed}");
        }
    }

    #[test]
    fn an_anagram_hides_a_common_word_of_all_its_tiles_or_as_many_as_it_can() {
        let dictionary = Dictionary::built_in();
        let longest_there_is = dictionary.words_to_deal().map(length).max().unwrap();
        for (size, seed) in [3, 7, 10, 15, 26].into_iter().flat_map(|size| (0..10).map(move |seed| (size, seed))) {
            let letters = dealt(Draw::Anagram, size, 10, seed);
            let longest = dictionary.made_from(letters.as_str(), Tier::Common)[0].text;
            assert!(letters.count() == size && longest.len() >= size.min(longest_there_is), "seed {seed}");
            assert!(size < 7 || !dictionary.contains(letters.as_str()), "{letters} is not shuffled");
        }
    }

    #[test]
    fn a_hoard_is_one_word_with_no_s_that_makes_20_to_60() {
        let dictionary = Dictionary::built_in();
        for seed in 0..100 {
            let letters = HOARD.tiles.deal(&dictionary, seed, &CancelToken::default());
            let mut words = dictionary.made_from(letters.as_str(), Tier::Common);
            words.retain(|word| word.text.len() >= 4 && !dictionary.offensive.contains(word.text));
            assert!(letters.count() == 8 && words[0].text.len() == 8, "{letters}");
            assert!(!letters.as_str().contains('S') && (20..=60).contains(&words.len()), "{letters}");
        }
    }

    #[test]
    fn impossible_settings_still_deal_the_best_pool_tried() {
        assert!(dealt(Draw::Playable, 3, 100, 1).solve(&Dictionary::built_in()).len() >= 4);
    }

    #[test]
    fn uniform_draws_are_even_and_spell_nothing_offensive() {
        let mut counts = [0; 26];
        for seed in 0..1000 {
            let letters = dealt(Draw::Uniform, 26, 10, seed);
            assert!(!Offensive::default().is_spelt_in(letters.as_str()), "seed {seed}");
            letters.as_str().bytes().for_each(|letter| counts[usize::from(letter - b'A')] += 1);
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
