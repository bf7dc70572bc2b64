//! The saved form of an unfinished letter pool. It is part of the save format, so a new field needs a default.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Answers, Letters, Mode, PoolGame, PoolHint, PoolPlay, Rules, length};
use crate::{choice::value, text, words::Language};

#[derive(Serialize, Deserialize)]
pub(crate) struct PoolSave<'a> {
    #[serde(with = "value::name")]
    mode: &'static Mode,
    letters: Cow<'a, str>,
    trials: Option<usize>,
    seed: Option<u64>,
    time_limit: Option<u64>,
    entries: Vec<Cow<'a, str>>,
    typing: Cow<'a, str>,
    /// The hinted word, and its meaning if that has been given.
    hint: Option<(String, Option<String>)>,
    /// How many letters of the hinted word have been revealed.
    hint_letters: usize,
    common_words: Cow<'a, str>,
    ordinary_words: Cow<'a, str>,
    rare_words: Cow<'a, str>,
    american_words: Cow<'a, str>,
    british_words: Cow<'a, str>,
    language: Language,
    foreign: bool,
}

impl<'a> PoolSave<'a> {
    pub(crate) fn of(play: &'a PoolPlay) -> Self {
        let game = &play.game;
        Self {
            mode: game.rules().mode,
            letters: game.letters().as_str().into(),
            trials: game.rules().trials,
            seed: play.seed,
            time_limit: game.rules().seconds,
            entries: game.played().iter().map(|trial| trial.word.as_str().into()).collect(),
            typing: play.typing.as_str().into(),
            hint: play.hint.clone().map(|hint| (hint.word, hint.meaning)),
            hint_letters: play.hint.as_ref().map_or(0, |hint| hint.letters),
            common_words: game.answers().common.as_str().into(),
            ordinary_words: game.answers().ordinary.as_str().into(),
            rare_words: game.answers().rare.as_str().into(),
            american_words: game.answers().american.as_str().into(),
            british_words: game.answers().british.as_str().into(),
            language: game.answers().language,
            foreign: game.answers().are_foreign,
        }
    }

    /// The entries are played again, so a save cannot hold a state that the rules do not allow.
    pub(crate) fn into_play(self) -> Option<PoolPlay> {
        let answers = Arc::new(Answers {
            common: self.common_words.into(),
            ordinary: self.ordinary_words.into(),
            rare: self.rare_words.into(),
            american: self.american_words.into(),
            british: self.british_words.into(),
            language: self.language,
            are_foreign: self.foreign,
        });
        // If the mode has trials but the save has none, use 0, which `with_answers` refuses.
        let rules = Rules {
            mode: self.mode,
            trials: self.mode.trials.and(Some(self.trials.unwrap_or(0))),
            seconds: self.time_limit,
        };
        let letters = Letters::read(&self.letters, self.language).ok()?;
        let could_be_made = |word: &str| length(word) <= letters.count() && word.chars().all(char::is_alphabetic);
        if !(answers.all().all(could_be_made) && answers.common().map(length).is_sorted_by(|a, b| a >= b)) {
            return None;
        }
        let mut play = PoolPlay::new(PoolGame::with_answers(letters, rules, answers.clone()).ok()?, self.seed);
        for entry in &self.entries {
            play.enter(entry);
        }
        play.typing = self.typing.into();
        play.hint = self.hint.map(|(word, meaning)| PoolHint {
            word,
            meaning: meaning.as_deref().map(text::one_line),
            letters: self.hint_letters,
        });
        let is_sound = play.game.played().len() == self.entries.len()
            && play.hint.as_ref().is_none_or(|hint| answers.all().any(|word| word == hint.word));
        is_sound.then_some(play)
    }
}
