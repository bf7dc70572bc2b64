//! Hints in the letter pool. The first gives a word's meaning, and each after that gives one more of its letters.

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
    pub(crate) meaning: Option<String>,
    /// How many letters have been revealed.
    pub(super) letters: usize,
}

impl PoolHint {
    /// Starts a hint for the `picked` word, or else for the first unplayed common word in the order of the mode's goal.
    /// It reveals nothing yet.
    pub(super) fn new(picked: Option<&str>, game: &PoolGame, offensive: &Offensive) -> Option<Self> {
        let words = game.words_to_hint(offensive);
        let with_meaning = words.iter().take(CANDIDATES).find(|word| meaning_of(word, game, offensive).is_some());
        let word = picked.or(with_meaning.or(words.first()).copied())?;
        Some(Self { word: word.to_owned(), meaning: None, letters: 0 })
    }

    /// Reveals the meaning, or else another letter. Returns whether there was anything left to reveal.
    pub(super) fn go_on(&mut self, game: &PoolGame, offensive: &Offensive) -> bool {
        if self.meaning.is_none()
            && let Some(meaning) = meaning_of(&self.word, game, offensive)
        {
            self.meaning = Some(meaning);
            return true;
        }
        let has_more = self.start() != self.word;
        self.letters += usize::from(has_more);
        has_more
    }

    /// The letters given so far.
    pub(crate) fn start(&self) -> String {
        self.word.chars().take(self.letters).collect()
    }

    pub(crate) fn text(&self) -> String {
        let letters = counted(length(&self.word), "letter");
        let form = match self.start() {
            start if start.is_empty() => letters,
            start if start == self.word => format!("it is {start}"),
            start => format!("{letters}: {start}…"),
        };
        self.meaning.as_ref().map_or(format!("Hint: {form}"), |meaning| format!("Hint: {meaning} ({form})"))
    }
}

fn meaning_of(word: &str, game: &PoolGame, offensive: &Offensive) -> Option<String> {
    if game.answers().are_foreign { None } else { clues::hint(word, offensive) }
}
