//! Dealing a pool.

use super::Letters;
use crate::{
    random::{Random, hash},
    words::{Dictionary, Offensive},
};

/// How many pools are tried before the best of them is kept.
const MOST_DRAWS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Draw {
    #[default]
    Playable,
    Uniform,
}

pub(crate) fn deal(
    draw: Draw,
    size: usize,
    trials: usize,
    dictionary: &Dictionary,
    offensive: &Offensive,
    seed: u64,
) -> Letters {
    let mut random = Random::new(seed, hash("pool"));
    let mut best = (None, Letters(String::new()));
    for _ in 0..MOST_DRAWS {
        let mut tile = || match draw {
            Draw::Playable => dictionary.weighted_letter(|limit| random.below(limit)),
            Draw::Uniform => char::from(b'A' + random.below(26) as u8),
        };
        let mut letters = Letters((0..size).map(|_| tile()).collect());
        let is_clean = !offensive.is_spelt_in(&letters.0) || letters.shuffle(&mut random, offensive);
        let (words, has_long_word) = match draw {
            Draw::Playable => common_words(&letters, dictionary, offensive),
            Draw::Uniform => (usize::MAX, true),
        };
        if is_clean && has_long_word && words >= 2 * trials {
            return letters;
        }
        let merit = Some((is_clean, words.min(2 * trials), has_long_word));
        if merit > best.0 {
            best = (merit, letters);
        }
    }
    best.1
}

/// How many common words of three letters or more the pool makes, and whether one is long.
fn common_words(letters: &Letters, dictionary: &Dictionary, offensive: &Offensive) -> (usize, bool) {
    let long = (letters.0.len() * 7).div_ceil(10).min(8);
    let mut words = dictionary.made_from(&letters.0);
    words.retain(|word| word.common && word.text.len() >= 3 && !offensive.contains(word.text));
    (words.len(), words.first().is_some_and(|word| word.text.len() >= long))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dealt(draw: Draw, size: usize, trials: usize, seed: u64) -> Letters {
        deal(draw, size, trials, &Dictionary::built_in(), &Offensive::default(), seed)
    }

    #[test]
    fn playable_pools_hold_plenty_and_a_long_word() {
        let dictionary = Dictionary::built_in();
        for seed in 0..200 {
            let words = dictionary.made_from(dealt(Draw::Playable, 10, 10, seed).as_str());
            let lengths: Vec<usize> = words.iter().filter(|word| word.common).map(|word| word.text.len()).collect();
            assert!(lengths[19] >= 3 && lengths[0] >= 7, "seed {seed}");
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
