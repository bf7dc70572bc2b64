//! Shares out a list's words among a run of puzzles, so that no word repeats until all have been used.

use std::sync::OnceLock;

use crate::random::{Random, hash};

/// The words in shuffled order. A hand depends only on its seed, so puzzles can be made in any order and on any core.
pub(super) struct WordDeck {
    first_seed: u64,
    /// This deck serves one seed in this many, because several topics may take turns.
    every: u64,
    deck: OnceLock<Vec<usize>>,
}

impl WordDeck {
    pub(super) fn new(first_seed: u64, every: usize) -> Self {
        Self { first_seed, every: every as u64, deck: OnceLock::new() }
    }

    /// Deals the hand for a seed: `count` indices below `words`, in ascending order.
    pub(super) fn hand(&self, seed: u64, count: usize, words: usize) -> Vec<usize> {
        let deck = self.deck.get_or_init(|| {
            let mut deck: Vec<_> = (0..words).collect();
            Random::new(self.first_seed, hash("deck")).shuffle(&mut deck);
            deck
        });
        let dealt = u128::from(seed.wrapping_sub(self.first_seed) / self.every) * count as u128;
        // Each pass starts one word further on, so that the same few sets do not keep returning. If only one word is
        // left out, that shift would undo the step.
        let shift = if count + 1 == words { 0 } else { dealt / words as u128 };
        let start = ((dealt + shift) % words as u128) as usize;
        let mut hand: Vec<_> = (start..start + count).map(|card| deck[card % words]).collect();
        hand.sort_unstable();
        hand
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_hand_is_dealt_twice_in_a_row() {
        for words in 2..20 {
            let deck = WordDeck::new(7, 1);
            for (count, seed) in (1..words).flat_map(|count| (7..40).map(move |seed| (count, seed))) {
                assert_ne!(deck.hand(seed, count, words), deck.hand(seed + 1, count, words), "{count} of {words}");
            }
        }
    }
}
