//! Explains a rank in points and words: what the next one needs, and which missed words would have reached it.

use std::cmp::Reverse;

use super::{Checklist, Ladder, PoolGame, RANKS, length};
use crate::{
    text::wording::{counted, sampled},
    words::{Offensive, Tier},
};

/// The rank above the one that a game has.
pub(crate) struct NextRank<'a> {
    game: &'a PoolGame,
    ladder: Ladder,
    name: &'static str,
    points: usize,
}

/// Words that the player missed, and that are enough for the next rank.
pub(crate) struct WayUp<'a> {
    /// The best comes first.
    pub(crate) words: Vec<&'a str>,
    /// How many of the player's own words would have had to make room for them, where the trials are limited.
    replaced: usize,
    score: usize,
}

impl Ladder {
    /// Returns `None` if the game has the top rank.
    pub(crate) fn next_rank(self, game: &PoolGame) -> Option<NextRank<'_>> {
        let &points = self.steps.iter().find(|&&step| step > game.score())?;
        Some(NextRank { game, ladder: self, name: self.rank(points), points })
    }
}

impl<'a> NextRank<'a> {
    /// "6 more points for Apprentice", or "2 more words for Wordhoarder".
    pub(crate) fn still_needed(&self) -> String {
        let more = match self.checklist() {
            Some(Checklist { found, all }) => counted(all - found, "more word"),
            None => counted(self.points - self.game.score(), "more point"),
        };
        format!("{more} for {}", self.name)
    }

    /// A line on what the game's own rank and this one need, and another on the words that would have reached it.
    pub(crate) fn explanation(&self, offensive: &Offensive) -> Vec<String> {
        let Self { name, points, game, ladder } = *self;
        let way = self.way_up(offensive);
        // The count of words still to find leaves out bonus words, so one that is needed here has to be named as such.
        let named = |&word: &&str| match game.answers().tier_of(word) {
            Some(Tier::Common) => word.to_owned(),
            _ => format!("{word} (a bonus word)"),
        };
        let words = |way: &WayUp| sampled(way.words.iter().map(named));
        let (need, way) = match self.checklist() {
            Some(Checklist { all, .. }) => {
                (format!("{name} needs all {all} words."), way.map(|way| format!("You missed {}.", words(&way))))
            }
            None => {
                let sentence = |way: WayUp| {
                    let instead = match way.replaced {
                        0 => String::new(),
                        1 => ", in place of your shortest word,".to_owned(),
                        several => format!(", in place of your {several} shortest words,"),
                    };
                    format!("{}{instead} would have made {}.", words(&way), way.score)
                };
                (
                    format!("{name} needs {}, which is {} more.", counted(points, "point"), points - game.score()),
                    way.map(sentence),
                )
            }
        };
        let own = match ladder.level(game.score()) {
            0 => String::new(),
            level => format!("{} starts at {}. ", RANKS[level], ladder.steps[level]),
        };
        [own + &need].into_iter().chain(way).collect()
    }

    /// The fewest missed words that reach the rank. They are common ones, unless those are not enough.
    pub(crate) fn way_up(&self, offensive: &Offensive) -> Option<WayUp<'a>> {
        let answers = self.game.answers();
        let is_missed = |word: &&str| !self.game.has_played(word) && !offensive.contains(word);
        self.way_up_with(answers.common().filter(is_missed).collect()).or_else(|| {
            // A bonus word is no help towards finding every word.
            let listed = answers.listed().filter(is_missed).filter(|_| self.checklist().is_none());
            self.way_up_with(listed.collect())
        })
    }

    fn way_up_with(&self, mut missed: Vec<&'a str>) -> Option<WayUp<'a>> {
        let (game, rules) = (self.game, self.game.rules());
        missed.sort_by_cached_key(|word| Reverse(length(word)));
        // These are the points of each trial, with 0 for a miss or an unused one. The weakest gives way first.
        let mut trials: Vec<usize> = game.finds().map(|find| find.points).collect();
        trials.resize(rules.trials.unwrap_or(trials.len() + missed.len()), 0);
        trials.sort_unstable();

        let mut way = WayUp { words: Vec::new(), replaced: 0, score: game.score() };
        for (word, weakest) in missed.into_iter().zip(trials) {
            way.score += rules.mode.points(length(word)).checked_sub(weakest)?;
            way.replaced += usize::from(weakest > 0);
            way.words.push(word);
            if way.score >= self.points {
                return Some(way);
            }
        }
        None
    }

    /// The words to find, if this is a rank that is won by finding them all and not by points.
    fn checklist(&self) -> Option<Checklist> {
        self.game.checklist().filter(|_| RANKS.last() == Some(&self.name))
    }
}

impl PoolGame {
    /// "9 words", or "20 of 22 words and 1 bonus word".
    pub(crate) fn words_found(&self) -> String {
        let bonus = self.bonus_finds().count();
        match (self.checklist(), bonus) {
            (None, _) => counted(self.finds().count(), "word"),
            (Some(Checklist { found, all }), 0) => format!("{found} of {all} words"),
            (Some(Checklist { found, all }), _) => {
                format!("{found} of {all} words and {}", counted(bonus, "bonus word"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cancel::CancelToken,
        games::pool::{MODES, Rules},
        random::Random,
        words::Dictionary,
    };

    #[test]
    fn the_missed_words_that_are_named_do_reach_the_next_rank() {
        let (dictionary, offensive) = (Dictionary::built_in(), Offensive::default());
        for (seed, &mode) in (0..90).zip(MODES.iter().cycle()) {
            let letters = mode.tiles.deal(&dictionary, seed, &CancelToken::default());
            let fresh = PoolGame::with_rules(letters, Rules::of(mode), &dictionary).unwrap();
            let (mut game, mut random) = (fresh.clone(), Random::new(seed, 0));
            let skill = 1 + random.below(10);
            fresh.answers().common().filter(|_| random.below(10) < skill).for_each(|word| _ = game.enter(word));
            let Some(next) = Ladder::of(&game).next_rank(&game) else { continue };
            let way = next.way_up(&offensive).unwrap();

            let mut own: Vec<&str> = game.finds().map(|find| find.word.as_str()).collect();
            own.sort_by_key(|word| length(word));
            let mut better = fresh.clone();
            own[way.replaced..].iter().chain(&way.words).for_each(|word| _ = better.enter(word));
            assert_eq!(better.score(), way.score, "{mode} {seed}");
            assert!(Ladder::of(&better).level(better.score()) > Ladder::of(&game).level(game.score()), "{mode} {seed}");
        }
    }
}
