//! Hints in the letter pool. Each request reveals more of one word: its length and first letter, then its meaning, and
//! then one more letter at a time.

use super::{PoolGame, length};
use crate::{
    text::wording::counted,
    words::{Offensive, clues},
};

/// How many of the candidate words are checked for a meaning before settling for the first.
const CANDIDATES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PoolHint {
    pub(crate) word: String,
    /// The meaning, or else the last letter, once the player has asked a second time.
    pub(crate) meaning: Option<String>,
    /// How many letters have been revealed after the first.
    pub(super) more_letters: usize,
}

impl PoolHint {
    /// Picks a common word that has not been played. The mode's goal decides whether long or short words come first.
    pub(super) fn new(game: &PoolGame, offensive: &Offensive) -> Option<Self> {
        let mut words: Vec<_> = game.hintable(offensive).collect();
        game.rules().mode.goal.sort_for_hints(&mut words);
        let with_meaning = words.iter().take(CANDIDATES).find(|word| meaning_of(word, game, offensive).is_some());
        with_meaning.or(words.first()).map(|&word| Self { word: word.to_owned(), meaning: None, more_letters: 0 })
    }

    /// Gives the meaning, and after that another letter each time.
    pub(super) fn go_on(&mut self, game: &PoolGame, offensive: &Offensive) {
        if self.meaning.is_none() {
            let ending = || format!("it ends in {}", self.word.chars().last().unwrap_or_default());
            self.meaning = Some(meaning_of(&self.word, game, offensive).unwrap_or_else(ending));
        } else if self.start() != self.word {
            self.more_letters += 1;
        }
    }

    /// The letters given so far.
    pub(crate) fn start(&self) -> String {
        self.word.chars().take(self.more_letters.saturating_add(1)).collect()
    }

    pub(crate) fn text(&self) -> String {
        let start = match self.start() {
            word if word == self.word && self.meaning.is_some() => format!("Hint: it is {word}"),
            start => format!("Hint: {}, starting with {start}", counted(length(&self.word), "letter")),
        };
        self.meaning.as_ref().map_or(start.clone(), |meaning| format!("{start}: {meaning}"))
    }
}

fn meaning_of(word: &str, game: &PoolGame, offensive: &Offensive) -> Option<String> {
    if game.answers().are_foreign { None } else { clues::hint(word, offensive) }
}
