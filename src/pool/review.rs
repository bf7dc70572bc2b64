//! What a game was worth, beside what it could have been.

use std::cmp::Reverse;

use super::PoolGame;
use crate::words::Offensive;

/// A rank's name, from the top down, and the percentage of par that earns it.
const RANKS: [(&str, usize); 6] =
    [("Wordhoarder", 100), ("Wordsmith", 85), ("Scholar", 70), ("Scribe", 55), ("Apprentice", 35), ("Beginner", 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rank {
    pub(crate) name: &'static str,
    /// The rank above, and the score that would have earned it.
    pub(crate) next: Option<(&'static str, usize)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) best: usize,
    pub(crate) rank: Rank,
}

impl Review {
    pub(crate) fn of(game: &PoolGame, offensive: &Offensive) -> Self {
        // Par is the best with common words alone, so that the top rank needs nothing obscure.
        let common = game.answers().common().filter(|word| !offensive.contains(word));
        let par: usize = common.take(game.trials()).map(str::len).sum();
        let needed = |percent: usize| (par.max(1) * percent).div_ceil(100);
        let place = RANKS.iter().take_while(|&&(_, percent)| game.score() < needed(percent)).count();
        let next = place.checked_sub(1).map(|above| (RANKS[above].0, needed(RANKS[above].1)));
        Self { best: game.best_possible(), rank: Rank { name: RANKS[place].0, next } }
    }
}

impl PoolGame {
    /// The most that any words could score.
    pub(crate) fn best_possible(&self) -> usize {
        let mut lengths: Vec<usize> = self.answers().all().map(str::len).collect();
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        lengths.iter().take(self.trials()).sum()
    }

    /// The words not played that may be suggested: common ones first, each kind longest first.
    pub(crate) fn missed<'a>(&'a self, offensive: &'a Offensive) -> impl Iterator<Item = &'a str> {
        self.answers().all().filter(|word| !self.has_played(word) && !offensive.contains(word))
    }

    /// The words that may be shown, in groups of one length: longest first, then alphabetically.
    pub(crate) fn answer_key(&self, offensive: &Offensive) -> Vec<Vec<String>> {
        let mut words: Vec<&str> = self.answers().all().filter(|word| !offensive.contains(word)).collect();
        words.sort_by_key(|&word| (Reverse(word.len()), word));
        let groups = words.chunk_by(|a, b| a.len() == b.len());
        groups.map(|group| group.iter().map(|&word| word.to_owned()).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::pool::Answers;

    fn game(entries: &[&str]) -> PoolGame {
        let answers = Answers { common: "SCRAP CARS CRAP ARC".into(), rare: "SCARP".into() };
        let mut game = PoolGame::with_answers("SCRAP".parse().unwrap(), 2, Arc::new(answers)).unwrap();
        entries.iter().for_each(|entry| drop(game.enter(entry)));
        game
    }

    #[test]
    fn common_words_alone_reach_the_top_rank() {
        let review = Review::of(&game(&["scrap", "cars"]), &Offensive::default());
        assert_eq!((review.best, review.rank), (10, Rank { name: "Wordhoarder", next: None }));
        let review = Review::of(&game(&["arc"]), &Offensive::default());
        assert_eq!(review.rank, Rank { name: "Beginner", next: Some(("Apprentice", 4)) });
    }

    #[test]
    fn nothing_offensive_is_suggested() {
        let (game, offensive) = (game(&["cars"]), Offensive::default());
        assert_eq!(Vec::from_iter(game.missed(&offensive)), ["SCRAP", "ARC", "SCARP"]);
        assert_eq!(game.answer_key(&offensive), [vec!["SCARP", "SCRAP"], vec!["CARS"], vec!["ARC"]]);
    }
}
