//! What a score is worth: its share of par, and its rank. `calibration.rs` shows how often each rank is reached.

use std::{array, cmp::Reverse};

use super::{PoolGame, length};
use crate::words::Tier;

/// From the bottom up.
pub(crate) const RANKS: [&str; 6] = ["Beginner", "Apprentice", "Scribe", "Scholar", "Wordsmith", "Wordhoarder"];

/// A figure for each rank.
pub(crate) type Steps = [usize; RANKS.len()];

/// Words of this length take no finding, so a game's worth of them stays below the third rank.
const EASY_LENGTH: usize = 4;
/// A game's worth, where there are no trials to say.
const EASY_WORDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) struct Ladder {
    /// The best total of common words.
    pub(crate) par: usize,
    /// The points that each rank takes.
    pub(crate) steps: Steps,
}

impl Ladder {
    pub(crate) fn of(game: &PoolGame) -> Self {
        let (rules, answers) = (game.rules(), game.answers());
        let par = game.best_total(answers.common());
        let mut steps = Self::by_percents(par, rules.mode.rank_percents).steps;
        let top = if game.checklist().is_some() {
            // Extras help towards every rank but this one, which is for finding all that was asked.
            let extras = game.finds().filter(|find| answers.tier_of(&find.word) != Some(Tier::Common));
            par + extras.map(|find| find.points).sum::<usize>()
        } else {
            // No rank needs a rare word.
            steps[5].min(game.best_total(answers.listed())).max(1)
        };
        let easy_total = rules.trials.unwrap_or(EASY_WORDS) * rules.mode.points(EASY_LENGTH);
        steps[2] = steps[2].max(par.min(easy_total + 1));
        for rank in 3..steps.len() {
            steps[rank] = steps[rank].max(steps[rank - 1] + 1);
        }
        steps = steps.map(|step| step.min(top));
        steps[5] = top;
        Self { par, steps }
    }

    /// The ladder on which each rank takes just these percentages of par.
    pub(crate) fn by_percents(par: usize, percents: Steps) -> Self {
        Self { par, steps: array::from_fn(|rank| par.max(1).saturating_mul(percents[rank]).div_ceil(100)) }
    }

    /// Of par, rounded down. Less common words can take it beyond 100.
    pub(crate) fn percent(self, score: usize) -> usize {
        score.saturating_mul(100) / self.par.max(1)
    }

    /// The rank's place in [`RANKS`].
    pub(crate) fn level(self, score: usize) -> usize {
        self.steps.iter().rposition(|&step| step <= score).unwrap_or(0)
    }

    pub(crate) fn rank(self, score: usize) -> &'static str {
        RANKS[self.level(score)]
    }

    /// "6 more for Apprentice", unless the score has the top rank.
    pub(crate) fn to_next_rank(self, score: usize) -> Option<String> {
        let &step = self.steps.iter().find(|&&step| step > score)?;
        Some(format!("{} more for {}", step - score, self.rank(step)))
    }
}

impl PoolGame {
    /// What the longest of these words would score in one game.
    pub(crate) fn best_total<'a>(&self, words: impl Iterator<Item = &'a str>) -> usize {
        let mut lengths: Vec<_> = words.map(length).collect();
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        lengths
            .iter()
            .take(self.rules().words_in_a_game().unwrap_or(usize::MAX))
            .map(|&letters| self.rules().mode.points(letters))
            .sum()
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::{
        cancel::CancelToken,
        games::pool::{CLASSIC_TRIALS, HOARD, MODES, Mode, Rules},
        words::Dictionary,
    };

    fn games(mode: &'static Mode) -> impl Iterator<Item = PoolGame> {
        let dictionary = Dictionary::built_in();
        (0..40).map(move |seed| {
            let letters = mode.tiles.deal(&dictionary, seed, &CancelToken::default());
            PoolGame::new(letters, CLASSIC_TRIALS, &dictionary).unwrap().with_rules(Rules::of(mode)).unwrap()
        })
    }

    #[test]
    fn ten_words_of_four_letters_stay_in_the_lowest_two_ranks() {
        for game in MODES.iter().flat_map(|&mode| games(mode)) {
            assert!(Ladder::of(&game).level(10 * game.rules().mode.points(4)) < 2, "{}", game.letters());
        }
    }

    #[test]
    fn listed_words_reach_the_top_rank() {
        for game in MODES.iter().flat_map(|&mode| games(mode)) {
            assert_eq!(Ladder::of(&game).rank(game.best_total(game.answers().listed())), "Wordhoarder");
        }
    }

    #[test]
    fn the_top_rank_of_a_hoard_takes_every_common_word_and_no_extra() {
        for mut game in games(&HOARD).take(5) {
            let answers = game.answers().clone();
            for word in answers.rare.split_whitespace().chain(answers.common()) {
                assert_ne!(Ladder::of(&game).rank(game.score()), "Wordhoarder");
                game.enter(word);
            }
            assert!(game.is_over() && Ladder::of(&game).rank(game.score()) == "Wordhoarder");
        }
    }

    #[test]
    fn the_points_to_the_next_rank_are_just_enough() {
        let ladder = Ladder { par: 12, steps: [0, 5, 12, 12, 12, 13] };
        let next = [0, 5, 12, 13].map(|score| ladder.to_next_rank(score).unwrap_or_default());
        assert_eq!(next, ["5 more for Apprentice", "7 more for Wordsmith", "1 more for Wordhoarder", ""]);
    }
}
