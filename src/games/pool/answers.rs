//! Every word that a game's tiles make, grouped by how well known it is.

use std::cmp::Reverse;

use super::length;
use crate::words::{Dictionary, Language, Spelling, Tier};

/// A game keeps its own answers, so a save resumes exactly even if the dictionary has changed or gone. Each string
/// holds words separated by spaces: longest first, then alphabetically.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Answers {
    pub(crate) common: String,
    pub(crate) ordinary: String,
    pub(crate) rare: String,
    /// This and `british` hold words that do not score, because the player chose the other spelling.
    pub(crate) american: String,
    pub(crate) british: String,
    pub(crate) language: Language,
    /// The words are not English, so they must not be given English meanings.
    pub(crate) are_foreign: bool,
}

impl Answers {
    /// An offensive word scores, but is never common, since a player may be asked to find every common word.
    pub(crate) fn of(tiles: &str, dictionary: &Dictionary) -> Self {
        let mut answers = Self { language: dictionary.language, are_foreign: dictionary.is_foreign, ..Self::default() };
        for word in dictionary.made_from(tiles, Tier::OtherSpelling) {
            let words = match (word.tier, dictionary.spelling) {
                (Tier::Common, _) if !dictionary.offensive.contains(word.text) => &mut answers.common,
                (Tier::Common | Tier::Ordinary, _) => &mut answers.ordinary,
                (Tier::Rare, _) => &mut answers.rare,
                (Tier::OtherSpelling, Spelling::British) => &mut answers.american,
                (Tier::OtherSpelling, _) => &mut answers.british,
            };
            if !words.is_empty() {
                words.push(' ');
            }
            words.push_str(word.text);
        }
        answers
    }

    /// The same answers, with only the words that pass a test.
    pub(super) fn filtered(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let filter =
            |words: &str| words.split_ascii_whitespace().filter(|word| is_kept(word)).collect::<Vec<_>>().join(" ");
        Self {
            common: filter(&self.common),
            ordinary: filter(&self.ordinary),
            rare: filter(&self.rare),
            american: filter(&self.american),
            british: filter(&self.british),
            ..*self
        }
    }

    /// The same answers, with exactly these words as the common ones.
    pub(super) fn with_common(&self, common: &str) -> Self {
        let others = self.filtered(|word| !holds(common, word));
        let mut ordinary: Vec<&str> = others.listed().collect();
        ordinary.sort_by_key(|&word| (Reverse(length(word)), word));
        Self { common: common.to_owned(), ordinary: ordinary.join(" "), ..others }
    }

    pub(crate) fn common(&self) -> impl Iterator<Item = &str> {
        self.common.split_ascii_whitespace()
    }

    /// The words that the answer key and the review show: the common ones, then the ordinary ones.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &str> {
        self.common().chain(self.ordinary.split_ascii_whitespace())
    }

    /// Every word that scores.
    pub(crate) fn all(&self) -> impl Iterator<Item = &str> {
        self.listed().chain(self.rare.split_ascii_whitespace())
    }

    /// The tier of a word, or `None` if it does not score.
    pub(crate) fn tier_of(&self, word: &str) -> Option<Tier> {
        let tiers = [(&self.common, Tier::Common), (&self.ordinary, Tier::Ordinary), (&self.rare, Tier::Rare)];
        tiers.into_iter().find(|(words, _)| holds(words, word)).map(|(_, tier)| tier)
    }

    /// Returns "an American" or "a British" if the word is refused only for being such a spelling.
    pub(super) fn other_spelling(&self, word: &str) -> Option<&'static str> {
        let spellings = [(&self.american, "an American"), (&self.british, "a British")];
        spellings.into_iter().find(|(words, _)| holds(words, word)).map(|(_, name)| name)
    }

    /// The length of the longest word that scores.
    pub(super) fn longest(&self) -> usize {
        let firsts = [&self.common, &self.ordinary, &self.rare].map(|words| words.split(' ').next().map_or(0, length));
        firsts.into_iter().max().unwrap_or(0)
    }
}

/// Whether `word` is in `words`. One search of the whole string is many times quicker than comparing word by word.
fn holds(words: &str, word: &str) -> bool {
    words.contains(&format!(" {word} ")) || [words.split(' ').next(), words.rsplit(' ').next()].contains(&Some(word))
}
