//! The day's letter pool, in which one word uses every tile.

use super::PoolPlay;
use crate::{
    config::PoolSettings,
    game::Hand,
    pool::{Answers, Draw, Letters, Par, PoolError, PoolGame},
    stop::Stop,
    words::{Dictionary, Offensive},
};

pub(crate) const SUBJECT: &str = "an anagram";

/// The words that did not yet score when the history did not yet keep a game's misses.
const ACCEPTED_LATER: &str = include_str!("../../../assets/dictionary/accepted-later.txt");

pub(crate) fn deal(seed: u64) -> Result<PoolPlay, PoolError> {
    let settings = PoolSettings { draw: Draw::Anagram, ..PoolSettings::default() };
    PoolPlay::deal(&settings, None, &Dictionary::built_in(), &Offensive::default(), seed, &Stop::default())
}

/// A finished game as it was, though the day would now be dealt other tiles and more words now score.
pub(crate) fn replay(hand: &Hand) -> Result<PoolPlay, PoolError> {
    let is_miss = |word: &str| match &hand.misses {
        Some(misses) => misses.iter().any(|miss| miss == word),
        None => {
            hand.entries.iter().any(|entry| entry == word)
                && ACCEPTED_LATER.lines().any(|later| later.eq_ignore_ascii_case(word))
        }
    };
    let letters: Letters = hand.title.parse()?;
    let answers = Answers::of_those(letters.as_str(), &Dictionary::built_in(), |word| !is_miss(word));
    let game = PoolGame::with_answers(letters, PoolSettings::default().trials, answers.into())?;
    let mut play = PoolPlay { recorded_par: Some(Par(hand.par)), ..PoolPlay::new(game, None, None) };
    for entry in &hand.entries {
        play.enter(entry);
    }
    Ok(play)
}
