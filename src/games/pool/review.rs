//! Picks the words that a letter pool shows as hints, in its answer key and in its final review. No offensive word is
//! shown, and a rare one only if the player found it.

use std::cmp::Reverse;

use super::{PoolGame, length};
use crate::words::{Offensive, Tier};

impl PoolGame {
    /// The most that any words could score.
    pub(crate) fn best_possible(&self) -> usize {
        self.best_total(self.answers().all())
    }

    /// Whether the player has scored, and has found every word that is not offensive.
    pub(crate) fn is_exhausted(&self, offensive: &Offensive) -> bool {
        self.score() > 0 && self.answers().all().all(|word| self.has_played(word) || offensive.contains(word))
    }

    /// The common words not played, longest first.
    pub(crate) fn hintable<'a>(&'a self, offensive: &'a Offensive) -> impl Iterator<Item = &'a str> {
        self.answers().common().filter(|word| !self.has_played(word) && !offensive.contains(word))
    }

    /// The same words, in the order that hints take them. In a hoard, that is the order of the blanks.
    pub(crate) fn words_to_hint<'a>(&'a self, offensive: &'a Offensive) -> Vec<&'a str> {
        let mut words: Vec<_> = self.hintable(offensive).collect();
        self.rules().mode.goal.sort_for_hints(&mut words);
        words
    }

    /// The longest of the player's words and the common ones, as many as a perfect game has.
    pub(crate) fn best_possible_words<'a>(&'a self, offensive: &'a Offensive) -> Vec<&'a str> {
        let is_known = |word: &&str| self.has_played(word) || self.answers().tier_of(word) == Some(Tier::Common);
        self.answers_best_first(offensive)
            .into_iter()
            .filter(is_known)
            .take(self.rules().words_in_a_game().unwrap_or(usize::MAX))
            .collect()
    }

    /// The player's words and the listed ones, longest first. Among words of one length, the player's come
    /// first and then the common ones.
    pub(crate) fn answers_best_first<'a>(&'a self, offensive: &'a Offensive) -> Vec<&'a str> {
        let scored = self.finds().map(|trial| trial.word.as_str());
        let missed = self.answers().listed().filter(|word| !self.has_played(word));
        let mut words: Vec<_> = scored.chain(missed).filter(|word| !offensive.contains(word)).collect();
        words.sort_by_cached_key(|word| Reverse(length(word)));
        words
    }

    /// The words of [`Self::answers_best_first`], grouped by length, with each group in alphabetical order.
    pub(crate) fn answer_key(&self, offensive: &Offensive) -> Vec<Vec<String>> {
        let mut words = self.answers_best_first(offensive);
        let groups = words.chunk_by_mut(|a, b| length(a) == length(b)).map(|group| {
            group.sort();
            group.iter().map(|&word| word.to_owned()).collect()
        });
        groups.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pool::{Answers, CLASSIC, Rules};

    fn game(entries: &[&str]) -> PoolGame {
        let [common, ordinary, rare] = ["SCRAP CARS CRAP ARC A", "SCARP", "SCAPR PACS"].map(String::from);
        let answers = Answers { common, ordinary, rare, ..Answers::default() };
        let mut game = PoolGame::with_answers(
            "SCRAP".parse().unwrap(),
            Rules { trials: Some(2), ..Rules::of(&CLASSIC) },
            answers.into(),
        )
        .unwrap();
        for entry in entries {
            game.enter(entry);
        }
        game
    }

    #[test]
    fn nothing_rare_or_offensive_is_suggested_and_long_words_lead() {
        let (game, offensive) = (game(&["pacs"]), Offensive::default());
        assert_eq!(game.hintable(&offensive).collect::<Vec<_>>(), ["SCRAP", "CARS", "ARC", "A"]);
        assert_eq!(game.answers_best_first(&offensive), ["SCRAP", "SCARP", "PACS", "CARS", "ARC", "A"]);
        assert_eq!(game.best_possible_words(&offensive), ["SCRAP", "PACS"]);
        assert_eq!(game.answer_key(&offensive)[..2], [["SCARP", "SCRAP"], ["CARS", "PACS"]]);
    }
}
