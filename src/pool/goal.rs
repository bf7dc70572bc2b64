//! What a player can aim for. Every screen measures a score against one yardstick, which is par.

use super::{PoolGame, length};
use crate::words::{Offensive, Tier};

/// A rank's name, from the bottom up, and the percentage of par that earns it.
pub(crate) const RANKS: [(&str, usize); 6] =
    [("Beginner", 0), ("Apprentice", 35), ("Scribe", 55), ("Scholar", 70), ("Wordsmith", 85), ("Wordhoarder", 100)];

/// The best total with common words alone, so that the top rank needs nothing obscure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Par(pub(crate) usize);

impl Par {
    pub(crate) fn of(game: &PoolGame, offensive: &Offensive) -> Self {
        let common = game.answers().common().filter(|word| !offensive.contains(word));
        let rules = game.rules();
        Self(common.take(rules.words_in_a_game()).map(|word| rules.points(length(word))).sum())
    }

    /// Rounded down, so that only the top rank shows 100. Less common words can take it beyond that.
    pub(crate) fn percent(self, score: usize) -> usize {
        score.saturating_mul(100) / self.0.max(1)
    }

    pub(crate) fn rank(self, score: usize) -> &'static str {
        RANKS.iter().rfind(|&&(_, percent)| percent <= self.percent(score)).map_or(RANKS[0].0, |&(name, _)| name)
    }

    /// "6 more for Apprentice", unless the score has the top rank.
    pub(crate) fn to_next_rank(self, score: usize) -> Option<String> {
        let &(name, percent) = RANKS.iter().find(|&&(_, percent)| percent > self.percent(score))?;
        Some(format!("{} more for {name}", (self.0.max(1) * percent).div_ceil(100) - score))
    }
}

/// Par, and how many common words there are of each length.
pub(crate) struct Goal {
    pub(crate) par: Par,
    /// Longest first.
    pub(crate) lengths: Vec<Length>,
}

pub(crate) struct Length {
    pub(crate) letters: usize,
    pub(crate) found: usize,
    pub(crate) left: usize,
}

impl Goal {
    pub(crate) fn of(game: &PoolGame, offensive: &Offensive) -> Self {
        let lengths = Vec::from_iter(game.answers().common().filter(|word| !offensive.contains(word)).map(length));
        let lengths =
            lengths.chunk_by(usize::eq).map(|alike| Length { letters: alike[0], found: 0, left: alike.len() });
        let mut goal = Self { par: Par::of(game, offensive), lengths: lengths.collect() };
        for trial in game.played() {
            goal.count(&trial.word, game, offensive);
        }
        goal
    }

    /// Ticks off a word that has been played for the first time, if it is one of the common ones.
    pub(crate) fn count(&mut self, word: &str, game: &PoolGame, offensive: &Offensive) {
        let is_counted = game.answers().tier_of(word) == Some(Tier::Common) && !offensive.contains(word);
        if let Some(row) = self.lengths.iter_mut().find(|row| is_counted && row.letters == length(word)) {
            row.found += 1;
            row.left -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_percentage_and_the_rank_always_agree() {
        for (par, score) in (1..80).flat_map(|par| (0..90).map(move |score| (Par(par), score))) {
            assert_eq!(par.percent(score) >= 100, par.rank(score) == "Wordhoarder");
            if let Some((more, rank)) = par.to_next_rank(score).as_ref().and_then(|text| text.split_once(" more for "))
            {
                let needed = score + more.parse::<usize>().unwrap();
                assert!(par.rank(needed - 1) == par.rank(score) && par.rank(needed) != par.rank(score), "{rank}");
            }
        }
        assert_eq!(Par(57).to_next_rank(14).unwrap(), "6 more for Apprentice");
    }
}
