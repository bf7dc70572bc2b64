//! The daily puzzle of each mode of the letter pool. Its tiles are one word, shuffled, so some word uses them all.

use jiff::civil::Date;

use super::{Answers, Letters, Mode, PoolError, PoolGame, PoolOutcome, PoolPlay, Rules, Verdict, length};
use crate::{
    games::rotation::in_turn,
    random::{Random, hash},
    text::one_line,
    words::Dictionary,
};

pub(crate) fn deal(mode: &'static Mode, day: Date, seed: u64) -> Result<PoolPlay, PoolError> {
    let dictionary = Dictionary::built_in();
    let mut letters: Letters = word_of(mode, day).parse()?;
    letters.shuffle(&mut Random::new(seed, hash("pool")), &dictionary.offensive);
    Ok(PoolPlay::new(PoolGame::with_rules(letters, Rules::of(mode), &dictionary)?, None))
}

/// The word that gives a day its tiles. The words rotate in a fixed order.
fn word_of(mode: &Mode, day: Date) -> &'static str {
    let mut words: Vec<&str> = mode.daily.list.lines().collect();
    Random::new(0, hash("daily words")).shuffle(&mut words);
    let ahead = if mode.daily.starts_halfway { words.len() / 2 } else { 0 };
    words.rotate_left(ahead);
    in_turn(&words, day)
}

/// Restores a finished game, whatever has changed since in the daily words or the dictionary. It is `None` if only its
/// result was kept.
pub(crate) fn replay(outcome: &PoolOutcome) -> Option<PoolPlay> {
    let (mode, details) = (outcome.mode, outcome.details.as_ref()?);
    let is_miss = |word: &str| details.misses.iter().any(|miss| miss == word);
    let letters: Letters = details.tiles.parse().ok()?;
    let scores = |word: &str| length(word) >= mode.shortest && !is_miss(word);
    let mut answers = Answers::of(letters.as_str(), &Dictionary::built_in()).filtered(scores);
    if let Some(required) = &details.required {
        answers = answers.with_common(required);
    }
    let mut game = PoolGame::with_answers(letters, Rules::of(mode), answers.into()).ok()?;
    for entry in &details.entries {
        // Unlike `enter`, this goes on if today's dictionary would have ended a hoard sooner.
        let entry = one_line(entry);
        game.add_trial(&entry, matches!(game.judge(&entry), Verdict::Scored(_)));
    }
    Some(PoolPlay { recorded_ladder: Some(details.ladder), ..PoolPlay::new(game, None) })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::{Span, civil::date};

    use super::*;
    use crate::{
        games::pool::{HOARD, MODES},
        words::Offensive,
    };

    #[test]
    fn no_tiles_return_within_two_years_in_any_mode() {
        let mut seen = HashSet::new();
        for day in date(2027, 1, 1).series(Span::new().days(1)).take(732) {
            for &mode in MODES {
                let mut tiles: Vec<_> = word_of(mode, day).chars().collect();
                tiles.sort_unstable();
                assert!(seen.insert(tiles), "{mode} on {day}");
            }
        }
    }

    #[test]
    fn no_daily_is_built_on_an_offensive_word() {
        let mut words = MODES.iter().flat_map(|mode| mode.daily.list.lines());
        assert_eq!(words.find(|word| Offensive::default().contains(&word.to_uppercase())), None);
    }

    #[test]
    fn every_daily_hoard_has_20_to_60_words_and_one_of_every_tile() {
        for day in date(2027, 1, 1).series(Span::new().days(1)).take(HOARD.daily.list.lines().count()) {
            let game = deal(&HOARD, day, 1).unwrap().game;
            assert!(
                (20..=60).contains(&game.common_found().1) && game.has_a_word_of_every_tile(),
                "{}",
                game.letters()
            );
            assert!(
                !game.letters().as_str().contains('S') && !Offensive::default().is_spelt_in(game.letters().as_str())
            );
        }
    }
}
