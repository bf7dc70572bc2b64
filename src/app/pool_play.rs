//! A letter pool being played: the rules' state, with the entry being typed and the hint.

use super::{Status, Tone};
use crate::{
    config::PoolSettings,
    pool::{self, Letters, PoolError, PoolGame, Verdict},
    text::wording::counted,
    words::{Accents, Dictionary, Offensive, cells, lexicon::clues},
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
    pub(crate) entry: String,
    pub(crate) hint: Option<PoolHint>,
    pub(crate) status: Option<Status>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PoolHint {
    pub(crate) word: String,
    /// Given at the second asking.
    pub(crate) meaning: Option<String>,
}

impl PoolHint {
    pub(crate) fn text(&self) -> String {
        let start = format!("Hint: {}, starting with {:.1}", counted(self.word.len(), "letter"), self.word);
        self.meaning.as_ref().map_or(start.clone(), |meaning| format!("{start}: {meaning}"))
    }
}

impl PoolPlay {
    pub(crate) fn new(game: PoolGame, seed: Option<u64>, seconds: Option<u64>) -> Self {
        Self { game, seed, seconds, entry: String::new(), hint: None, status: None }
    }

    /// With the given letters, or else with some that the seed draws.
    pub(super) fn deal(
        settings: &PoolSettings,
        letters: Option<Letters>,
        dictionary: &Dictionary,
        offensive: &Offensive,
        seed: u64,
    ) -> Result<Self, PoolError> {
        let drawn_with = letters.is_none().then_some(seed);
        let letters = letters
            .unwrap_or_else(|| pool::deal(settings.draw, settings.size, settings.trials, dictionary, offensive, seed));
        let seconds = (settings.time > 0).then_some(settings.time as u64);
        Ok(Self::new(PoolGame::new(letters, settings.trials, dictionary)?, drawn_with, seconds))
    }

    /// Adds the letters of the first word only, and never submits, so a paste cannot use a trial.
    pub(crate) fn type_text(&mut self, text: &str) {
        let word = text.split_whitespace().next().unwrap_or_default();
        let room = pool::SIZES.end().saturating_sub(self.entry.chars().count());
        let letters = cells::capitals(word, Accents::Fold);
        self.entry.extend(letters.chars().filter(|letter| letter.is_alphabetic()).take(room));
    }

    /// Types a tile's letter, or takes it back if the entry has used the tile.
    pub(super) fn press_tile(&mut self, tile: usize) {
        let letters = self.game.letters();
        match letters.tiles_for(&self.entry).iter().position(|&used| used == Some(tile)) {
            Some(at) => {
                self.entry =
                    self.entry.chars().enumerate().filter(|&(index, _)| index != at).map(|(_, letter)| letter).collect()
            }
            None => self.type_text(&String::from_iter(letters.as_str().chars().nth(tile))),
        }
    }

    pub(super) fn submit(&mut self) {
        let entry = std::mem::take(&mut self.entry);
        if !entry.is_empty() {
            self.enter(&entry);
        }
    }

    pub(crate) fn enter(&mut self, entry: &str) {
        self.status = self.game.enter(entry).and_then(|verdict| {
            let tone = match verdict {
                Verdict::Scored(_) => Tone::Good,
                Verdict::Repeated(_) => Tone::Plain,
                Verdict::NotInPool(_) | Verdict::NotInDictionary(_) => Tone::Bad,
            };
            tone.says(verdict.to_string())
        });
        self.hint.take_if(|hint| self.game.has_played(&hint.word));
    }

    /// A good word's length and first letter; then its meaning; then another word. Says whether there was one.
    pub(super) fn next_hint(&mut self, offensive: &Offensive) -> bool {
        let meaning = |word: &str| clues::clue(word, offensive);
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.meaning.is_none()) {
            let ending = || format!("it ends in {}", hint.word.chars().last().unwrap_or_default());
            hint.meaning = Some(meaning(&hint.word).unwrap_or_else(ending));
            return true;
        }
        let best: Vec<&str> = self.game.missed(offensive).take(HINT_CANDIDATES).collect();
        let after =
            self.hint.as_ref().and_then(|hint| best.iter().position(|&word| word == hint.word)).map_or(0, |at| at + 1);
        let mut in_turn = best[after..].iter().chain(&best[..after]);
        let word = in_turn.clone().find(|word| meaning(word).is_some()).or(in_turn.next());
        self.hint = word.map(|&word| PoolHint { word: word.to_owned(), meaning: None });
        if self.hint.is_none() {
            self.status = Tone::Plain.says("There are no more words to find.");
        }
        self.hint.is_some()
    }
}
