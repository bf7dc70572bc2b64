//! The ranks of the letter pool. A score is measured against par, the best total that the common words allow, and each
//! rank takes a share of par. `calibration.rs` shows how often each rank is reached.

use std::{array, cmp::Reverse};

use super::{PoolGame, length};
use crate::words::Offensive;

/// The names of the ranks, lowest first.
pub(crate) const RANKS: [&str; 6] = ["Beginner", "Apprentice", "Scribe", "Scholar", "Wordsmith", "Wordhoarder"];

/// A number for each rank, in the order of [`RANKS`].
pub(crate) type Steps = [usize; RANKS.len()];

/// Words this short are easy to find, so a game made only of them stays below the third rank, unless it reaches par.
const EASY_LENGTH: usize = 4;
/// How many such words count as a whole game, in a mode that has no trials.
const EASY_WORDS: usize = 10;
const TOP_RANK: usize = 5;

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
        let top = if game.requires_every_word() {
            // Bonus words count towards every rank but the top one, which is for finding every required word.
            par + game.bonus_finds().map(|find| find.points).sum::<usize>()
        } else {
            // No rank needs a word that the game would never show.
            let offensive = Offensive::default();
            steps[TOP_RANK].min(game.best_total(answers.listed().filter(|word| !offensive.contains(word)))).max(1)
        };
        let easy_total = rules.trials.unwrap_or(EASY_WORDS) * rules.mode.points(EASY_LENGTH);
        steps[2] = steps[2].max(par.min(easy_total + 1));
        for rank in 3..steps.len() {
            steps[rank] = steps[rank].max(steps[rank - 1] + 1);
        }
        steps = steps.map(|step| step.min(top));
        steps[TOP_RANK] = top;
        Self { par, steps }
    }

    /// The points that the top rank takes.
    pub(crate) fn top(&self) -> usize {
        self.steps[TOP_RANK]
    }

    /// The ladder on which each rank takes just these percentages of par.
    pub(crate) fn by_percents(par: usize, percents: Steps) -> Self {
        Self { par, steps: array::from_fn(|rank| par.max(1).saturating_mul(percents[rank]).div_ceil(100)) }
    }

    /// The score as a percentage of par, rounded down. It can exceed 100, with bonus words.
    pub(crate) fn percent(self, score: usize) -> usize {
        score.saturating_mul(100) / self.par.max(1)
    }

    /// The index in [`RANKS`] of the rank that a score earns.
    pub(crate) fn level(self, score: usize) -> usize {
        self.steps.iter().rposition(|&step| step <= score).unwrap_or(0)
    }

    pub(crate) fn rank(self, score: usize) -> &'static str {
        RANKS[self.level(score)]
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
        games::pool::{HOARD, MODES, Mode, Rules},
        words::Dictionary,
    };

    fn games(mode: &'static Mode) -> impl Iterator<Item = PoolGame> {
        let dictionary = Dictionary::built_in();
        (0..40).map(move |seed| {
            let letters = mode.tiles.deal(&dictionary, seed, &CancelToken::default());
            PoolGame::with_rules(letters, Rules::of(mode), &dictionary).unwrap()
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
}
