//! The ways to play. A [`Mode`] is only the name of some [`Rules`], and of a way to deal; the game reads those.

use super::{Draw, TileDraw};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Hoard,
    Sprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) mode: Mode,
    /// `None` if a miss costs nothing.
    pub(crate) trials: Option<usize>,
    /// The time limit.
    pub(crate) seconds: Option<u64>,
    /// The fewest letters that a word may have.
    pub(crate) shortest: usize,
    scoring: Scoring,
    /// The game is to find every common word, and not to pick the best of them.
    pub(crate) wants_every_word: bool,
    /// The percentage of par that earns each rank.
    pub(super) ladder: &'static [usize; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scoring {
    /// A point for each letter.
    Length,
    /// 1 for the shortest word, and then 3, 6, 10 and so on.
    Rising,
}

pub(crate) const CLASSIC_TILES: usize = 10;
pub(crate) const CLASSIC_TRIALS: usize = 10;
/// Par in a race allows this long to find and type each word.
const SECONDS_A_WORD: u64 = 6;

impl Mode {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Classic => "Letter pool",
            Self::Hoard => "Hoard",
            Self::Sprint => "Sprint",
        }
    }

    /// A few words for a menu.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Classic => "make words from tiles",
            Self::Hoard => "find every word",
            Self::Sprint => "race the clock",
        }
    }

    /// The rules in full, for the help.
    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Classic => {
                "Type words made from the tiles, using each tile once at most. A word scores its length, and \
                 a wrong one costs the trial. Your rank is measured against par, the best total of common \
                 words."
            }
            Self::Hoard => {
                "Find every common word of four letters or more, using each tile once at most. The blanks \
                 are in alphabetical order, and a miss costs nothing. Four letters score 1, five 3, six 6, \
                 seven 10 and eight 15. Less common words score as extras, and are never needed."
            }
            Self::Sprint => {
                "Score all you can before the time is up, with words of four letters or more. Four letters \
                 score 1, five 3, six 6, seven 10, eight 15, and so on. A miss costs nothing, and a word \
                 that is typed when the time ends still counts."
            }
        }
    }

    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules {
                mode: self,
                trials: Some(CLASSIC_TRIALS),
                seconds: None,
                shortest: 1,
                scoring: Scoring::Length,
                wants_every_word: false,
                ladder: &[0, 40, 70, 82, 95, 108],
            },
            Self::Hoard => Rules {
                mode: self,
                trials: None,
                seconds: None,
                shortest: 4,
                scoring: Scoring::Rising,
                wants_every_word: true,
                ladder: &[0, 10, 25, 45, 80, 100],
            },
            Self::Sprint => Rules {
                mode: self,
                trials: None,
                seconds: Some(120),
                shortest: 4,
                scoring: Scoring::Rising,
                wants_every_word: false,
                ladder: &[0, 6, 20, 40, 70, 100],
            },
        }
    }

    pub(crate) fn dealing(self) -> TileDraw {
        let shortest = self.rules().shortest;
        match self {
            Self::Classic => TileDraw::for_trials(CLASSIC_TILES, Draw::Playable, CLASSIC_TRIALS),
            // With an S, half the words would be plurals of the rest.
            Self::Hoard => TileDraw { size: 8, draw: Draw::Anagram, shortest, words: 20..=60, without: &['S'] },
            Self::Sprint => TileDraw { size: 10, draw: Draw::Playable, shortest, words: 60..=usize::MAX, without: &[] },
        }
    }
}

impl Rules {
    /// With another number of trials, if it has any.
    pub(crate) fn with_trials(self, trials: usize) -> Self {
        Self { trials: self.trials.and(Some(trials)), ..self }
    }

    pub(crate) fn with_seconds(self, seconds: Option<u64>) -> Self {
        Self { seconds, ..self }
    }

    /// What a word of this many letters scores.
    pub(crate) fn points(&self, letters: usize) -> usize {
        let steps = (letters + 1).saturating_sub(self.shortest);
        match self.scoring {
            Scoring::Length => letters,
            Scoring::Rising => steps * (steps + 1) / 2,
        }
    }

    /// How many words a perfect game has.
    pub(crate) fn words_in_a_game(&self) -> usize {
        match (self.trials, self.seconds) {
            (Some(trials), _) => trials,
            (None, Some(seconds)) if !self.wants_every_word => seconds.div_ceil(SECONDS_A_WORD) as usize,
            (None, _) => usize::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_rise_faster_than_length_in_a_hoard_and_a_sprint() {
        let points = |mode: Mode| [4, 5, 6, 7, 8, 9, 10].map(|letters| mode.rules().points(letters));
        assert_eq!(points(Mode::Classic), [4, 5, 6, 7, 8, 9, 10]);
        assert_eq!([Mode::Hoard, Mode::Sprint].map(points), [[1, 3, 6, 10, 15, 21, 28]; 2]);
    }
}
