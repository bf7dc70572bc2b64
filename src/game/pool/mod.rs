//! A letter pool being played: the rules' state, with its time limit and the hint.

mod save;

pub(super) use save::PoolSave;

use crate::{
    config::PoolSettings,
    pool::{self, Letters, PoolError, PoolGame, Verdict},
    stop::Stop,
    text::wording::counted,
    words::{Dictionary, Offensive, lexicon::clues},
};

/// How far down the best words a hint looks for one that has a definition.
const HINT_CANDIDATES: usize = 8;

#[derive(Clone)]
pub(crate) struct PoolPlay {
    pub(crate) game: PoolGame,
    /// `None` if the letters were given.
    pub(crate) seed: Option<u64>,
    /// The time limit.
    pub(crate) seconds: Option<u64>,
    pub(crate) hint: Option<PoolHint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PoolHint {
    pub(crate) word: String,
    /// Given at the second asking.
    pub(crate) meaning: Option<String>,
}

impl PoolHint {
    pub(crate) fn text(&self) -> String {
        let start = format!("Hint: {}, starting with {:.1}", counted(pool::length(&self.word), "letter"), self.word);
        self.meaning.as_ref().map_or(start.clone(), |meaning| format!("{start}: {meaning}"))
    }
}

impl PoolPlay {
    pub(crate) fn new(game: PoolGame, seed: Option<u64>, seconds: Option<u64>) -> Self {
        Self { game, seed, seconds, hint: None }
    }

    /// With the given letters, or else with some that the seed draws.
    pub(crate) fn deal(
        settings: &PoolSettings,
        letters: Option<Letters>,
        dictionary: &Dictionary,
        offensive: &Offensive,
        seed: u64,
        stop: &Stop,
    ) -> Result<Self, PoolError> {
        let drawn_with = letters.is_none().then_some(seed);
        let letters = letters.unwrap_or_else(|| {
            pool::deal(settings.draw, settings.size, settings.trials, dictionary, offensive, seed, stop)
        });
        let seconds = (settings.time > 0).then_some(settings.time as u64);
        Ok(Self::new(PoolGame::new(letters, settings.trials, dictionary)?, drawn_with, seconds))
    }

    pub(crate) fn enter(&mut self, entry: &str) -> Option<Verdict> {
        let verdict = self.game.enter(entry);
        self.hint.take_if(|hint| self.game.has_played(&hint.word));
        verdict
    }

    /// A good word's length and first letter; then its meaning; then another word. Says whether there was one.
    pub(crate) fn next_hint(&mut self, offensive: &Offensive) -> bool {
        let is_english = !self.game.answers().are_foreign;
        let meaning = |word: &str| if is_english { clues::clue(word, offensive) } else { None };
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.meaning.is_none()) {
            let ending = || format!("it ends in {}", hint.word.chars().last().unwrap_or_default());
            hint.meaning = Some(meaning(&hint.word).unwrap_or_else(ending));
            return true;
        }
        let best: Vec<&str> = self.game.hintable(offensive).take(HINT_CANDIDATES).collect();
        let after =
            self.hint.as_ref().and_then(|hint| best.iter().position(|&word| word == hint.word)).map_or(0, |at| at + 1);
        let mut in_turn = best[after..].iter().chain(&best[..after]);
        let word = in_turn.clone().find(|word| meaning(word).is_some()).or(in_turn.next());
        self.hint = word.map(|&word| PoolHint { word: word.to_owned(), meaning: None });

        self.hint.is_some()
    }
}
