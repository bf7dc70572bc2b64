//! The day's letter pool, in which one word uses every tile.

use super::PoolPlay;
use crate::{
    game::Hand,
    pool::{Answers, Draw, Letters, Mode, PoolError, PoolGame, length},
    stop::Stop,
    words::{Dictionary, Offensive},
};

pub(crate) const SUBJECT: &str = "an anagram";

/// The words that did not yet score when the history did not yet keep a game's misses.
const ACCEPTED_LATER: &str = include_str!("../../../assets/dictionary/accepted-later.txt");

pub(crate) fn deal(mode: Mode, seed: u64) -> Result<PoolPlay, PoolError> {
    let (dictionary, offensive) = (Dictionary::built_in(), Offensive::default());
    let mut dealing = mode.dealing();
    dealing.draw = Draw::Anagram;
    let letters = dealing.deal(&dictionary, &offensive, seed, &Stop::default());
    Ok(PoolPlay::new(PoolGame::dealt(letters, mode.rules(), &dictionary, &offensive)?, None))
}

/// A finished game as it was, though the day would now be dealt other tiles and more words now score.
pub(crate) fn replay(mode: Mode, hand: &Hand) -> Result<PoolPlay, PoolError> {
    let is_miss = |word: &str| match &hand.misses {
        Some(misses) => misses.iter().any(|miss| miss == word),
        None => {
            hand.entries.iter().any(|entry| entry == word)
                && ACCEPTED_LATER.lines().any(|later| later.eq_ignore_ascii_case(word))
        }
    };
    let letters: Letters = hand.title.parse()?;
    let scores = |word: &str| length(word) >= mode.rules().shortest && !is_miss(word);
    let answers = Answers::of(letters.as_str(), &Dictionary::built_in(), &Offensive::default(), scores);
    let game = PoolGame::with_answers(letters, mode.rules(), answers.into())?;
    let mut play = PoolPlay { recorded_ladder: Some(hand.ladder()), ..PoolPlay::new(game, None) };
    for entry in &hand.entries {
        play.enter(entry);
    }
    Ok(play)
}
