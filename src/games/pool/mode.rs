//! The modes of the letter pool, such as classic and sprint, which differ in their goal, limits, scoring and tiles.
//!
//! Each is one constant of type [`Mode`], and the rest of the program reads what it needs from there. To add a mode,
//! write its constant and put it in [`MODES`].

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{
    draw::{Draw, TileDraw},
    goal::Goal,
};

/// Every mode, in the order that menus show them.
pub(crate) const MODES: &[&Mode] = &[&CLASSIC, &HOARD, &SPRINT];

pub(crate) const CLASSIC_TRIALS: usize = 10;

/// The words for daily tiles. No two in a list have the same letters, and each list lasts a mode more than two years.
const EIGHT_LETTERS: &str = include_str!("../../../assets/dictionary/daily-8.txt");
const TEN_LETTERS: &str = include_str!("../../../assets/dictionary/daily-10.txt");

pub(crate) static CLASSIC: Mode = Mode {
    name: "classic",
    title: "Letter pool",
    summary: "make words from tiles",
    about: "Type words made from the tiles, using each tile once at most. A word scores its length, and \
            a wrong one costs the trial. The bar shows your rank, and what the next one needs.",
    signs: ('●', '○'),
    goal: Goal::BestScore,
    trials: Some(CLASSIC_TRIALS),
    seconds: None,
    shortest: 1,
    scoring: Scoring::Length,
    rank_percents: [0, 40, 70, 82, 95, 108],
    tiles: TileDraw {
        size: 10,
        draw: Draw::Playable,
        words: 2 * CLASSIC_TRIALS..=usize::MAX,
        shortest: 3,
        without: &[],
    },
    daily: DailyWords { list: TEN_LETTERS, starts_halfway: false, summary: "ten trials" },
};

pub(crate) static HOARD: Mode = Mode {
    name: "hoard",
    title: "Hoard",
    summary: "find every word",
    about: "Find every common word of four letters or more, using each tile once at most. The blanks \
            are in alphabetical order, and a miss costs nothing. Four letters score 1, five 3, six 6, \
            seven 10 and eight 15. Less common words score as bonus words, and are never needed.",
    signs: ('◆', '◇'),
    goal: Goal::EveryWord,
    trials: None,
    seconds: None,
    shortest: 4,
    scoring: Scoring::Rising,
    rank_percents: [0, 10, 25, 45, 80, 100],
    // With an S, half the words would be plurals of the rest.
    tiles: TileDraw { size: 8, draw: Draw::Anagram, words: 20..=60, shortest: 4, without: &['S'] },
    daily: DailyWords { list: EIGHT_LETTERS, starts_halfway: false, summary: "find every word" },
};

pub(crate) static SPRINT: Mode = Mode {
    name: "sprint",
    title: "Sprint",
    summary: "race the clock",
    about: "Score all you can before the time is up, with words of four letters or more. Four letters \
            score 1, five 3, six 6, seven 10, eight 15, and so on. A miss costs nothing, and a word \
            that is typed when the time ends still counts.",
    signs: ('▲', '△'),
    goal: Goal::BestScore,
    trials: None,
    seconds: Some(120),
    shortest: 4,
    scoring: Scoring::Rising,
    rank_percents: [0, 6, 20, 40, 70, 100],
    tiles: TileDraw { size: 10, draw: Draw::Playable, words: 60..=usize::MAX, shortest: 4, without: &[] },
    daily: DailyWords { list: TEN_LETTERS, starts_halfway: true, summary: "two minutes" },
};

/// One way to play the letter pool. Two modes are equal if they have the same name.
pub(crate) struct Mode {
    /// Flags, settings, saves and the history all know the mode by this name, so it must never change.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// A few words about the mode, for a menu.
    pub(crate) summary: &'static str,
    /// The rules in full, for the help.
    pub(crate) about: &'static str,
    /// The calendar's signs for a daily puzzle that earned its day, and for one that was only played.
    pub(crate) signs: (char, char),
    pub(crate) goal: Goal,
    /// The usual number of trials. If there are none, a miss costs nothing.
    pub(super) trials: Option<usize>,
    /// The usual time limit.
    pub(super) seconds: Option<u64>,
    /// The fewest letters that a word may have.
    pub(crate) shortest: usize,
    scoring: Scoring,
    /// The percentage of par that earns each rank.
    pub(super) rank_percents: [usize; 6],
    pub(super) tiles: TileDraw,
    pub(crate) daily: DailyWords,
}

enum Scoring {
    /// A word scores a point for each letter.
    Length,
    /// The shortest word scores 1, and longer ones 3, 6, 10 and so on.
    Rising,
}

/// Where a mode's daily tiles come from. Each day's tiles are one word, shuffled.
pub(crate) struct DailyWords {
    pub(super) list: &'static str,
    /// Two modes can share a list if one of them starts halfway through it.
    pub(super) starts_halfway: bool,
    /// What a menu says of a daily puzzle that has not been begun.
    pub(crate) summary: &'static str,
}

impl Mode {
    /// What a word of this many letters scores.
    pub(crate) fn points(&self, letters: usize) -> usize {
        let steps = (letters + 1).saturating_sub(self.shortest);
        match self.scoring {
            Scoring::Length => letters,
            Scoring::Rising => steps * (steps + 1) / 2,
        }
    }
}

/// This lets flags, settings and menus treat the modes as they treat the variants of an enum.
impl strum::VariantArray for &'static Mode {
    const VARIANTS: &'static [Self] = MODES;
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mode {}

impl Hash for Mode {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_rise_faster_than_length_in_a_hoard_and_a_sprint() {
        let points = |mode: &Mode| [4, 5, 6, 7, 8, 9, 10].map(|letters| mode.points(letters));
        assert_eq!(points(&CLASSIC), [4, 5, 6, 7, 8, 9, 10]);
        assert_eq!([&HOARD, &SPRINT].map(points), [[1, 3, 6, 10, 15, 21, 28]; 2]);
    }
}
