//! What the player of a letter pool can still aim for: the ranks, and the common words left of each length.

use super::{Ladder, PoolGame, length};
use crate::words::Tier;

/// Shorter words are too many and too slight to be worth counting.
const SHORTEST_COUNTED: usize = 4;

/// A cache that is kept beside its game, because a large pool has too many words to go through for every frame.
pub(crate) struct Targets {
    pub(crate) ladder: Ladder,
    /// One row for each length of word, longest first.
    pub(crate) lengths: Vec<WordsOfLength>,
}

/// How many common words with this many letters are left to find.
pub(crate) struct WordsOfLength {
    pub(crate) letters: usize,
    pub(crate) left: usize,
}

impl Targets {
    pub(crate) fn of(game: &PoolGame) -> Self {
        let all: Vec<_> = game.answers().common().map(length).filter(|&letters| letters >= SHORTEST_COUNTED).collect();
        let row = |alike: &[usize]| WordsOfLength { letters: alike[0], left: alike.len() };
        let mut targets = Self { ladder: Ladder::of(game), lengths: all.chunk_by(usize::eq).map(row).collect() };
        for find in game.finds() {
            targets.tick_off(&find.word, game);
        }
        targets
    }

    /// Updates the targets for a word that has just scored.
    pub(crate) fn add_find(&mut self, word: &str, game: &PoolGame) {
        self.tick_off(word, game);
        // Where every common word is required, each less common one raises the score of the top rank.
        if game.requires_every_word() {
            self.ladder = Ladder::of(game);
        }
    }

    fn tick_off(&mut self, word: &str, game: &PoolGame) {
        let is_common = game.answers().tier_of(word) == Some(Tier::Common);
        if let Some(row) = self.lengths.iter_mut().find(|row| is_common && row.letters == length(word)) {
            row.left -= 1;
        }
    }
}
