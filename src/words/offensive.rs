//! The offensive words, which are kept out of filler, tiles and suggestions. The settings can block or allow others.

use rustc_hash::FxHashSet;
use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

use crate::words::{Accents, cells};

const LISTS: [&str; 2] =
    [include_str!("../../assets/offensive/naughty-words.txt"), include_str!("../../assets/offensive/additions.txt")];

static BUILT_IN: LazyLock<FxHashSet<String>> =
    LazyLock::new(|| LISTS.iter().flat_map(|list| list.lines()).map(letters).collect());

/// More offensive words from the dictionary. They are never suggested, but are too obscure to keep out of grids.
static OBSCURE: LazyLock<FxHashSet<String>> =
    LazyLock::new(|| include_str!("../../assets/offensive/dictionary.txt").lines().map(letters).collect());

/// Words on those lists that are too mild to hide from a player, such as POOP. They are only kept out of grids.
static GRIDS_ONLY: LazyLock<FxHashSet<String>> =
    LazyLock::new(|| include_str!("../../assets/offensive/grids-only.txt").lines().map(letters).collect());

/// The built-in lists, with the user's changes. The lists are not parsed until they are first used.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Offensive {
    pub(crate) blocked: Arc<BTreeSet<String>>,
    pub(crate) allowed: Arc<BTreeSet<String>>,
}

impl Offensive {
    pub(crate) fn changed(block: &[String], allow: &[String]) -> Self {
        let forms = block.iter().flat_map(|word| [letters(word), cells::letters(word, Accents::Fold)]);
        Self {
            blocked: Arc::new(forms.filter(|form| !form.is_empty()).collect()),
            allowed: Arc::new(allow.iter().map(|word| letters(word)).collect()),
        }
    }

    /// Whether the whole of `word`, in capitals, is offensive: CLASS and SCRAP are not.
    pub(crate) fn contains(&self, word: &str) -> bool {
        let is_listed = (BUILT_IN.contains(word) || OBSCURE.contains(word)) && !GRIDS_ONLY.contains(word);
        (is_listed || self.blocked.contains(word)) && !self.allowed.contains(word)
    }

    /// The words that no grid or row of tiles may spell.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        BUILT_IN.iter().chain(&*self.blocked).filter(|word| !self.allowed.contains(*word)).map(String::as_str)
    }

    /// Whether a row of capitals contains an offensive word, forwards or backwards.
    pub(crate) fn is_spelt_in(&self, row: &str) -> bool {
        let backwards: String = row.chars().rev().collect();
        self.words().any(|word| row.contains(word) || backwards.contains(word))
    }
}

fn letters(word: &str) -> String {
    cells::letters(word, Accents::Keep)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn innocent_words_are_not_offensive() {
        for word in ["CLASS", "SCRAP", "COCKATOO", "BUTTER", "TITLE", "SHELL"] {
            assert!(!Offensive::default().contains(word), "{word}");
        }
    }

    #[test]
    fn slurs_and_sexual_words_are_offensive_and_nursery_words_are_only_kept_out_of_grids() {
        let offensive = Offensive::default();
        for word in ["MOLEST", "LYNCHING", "GYPSY", "MIDGET", "CRIPPLE", "FETISH", "ERECTION", "MOLESTED", "GYPSIES"] {
            assert!(offensive.contains(word) && offensive.is_spelt_in(word), "{word}");
        }
        assert!(!offensive.contains("POOP") && offensive.is_spelt_in("APOOPA"));
    }

    #[test]
    fn settings_add_and_allow_words() {
        let offensive = Offensive::default();
        assert!(offensive.contains("CRAP") && !offensive.contains("SPROUT"));
        let offensive = Offensive::changed(&["sprout".into()], &["crap".into()]);
        assert!(!offensive.contains("CRAP") && offensive.contains("SPROUT"));
        assert!(offensive.is_spelt_in("ATUORPSA") && !offensive.is_spelt_in("ACRAPA"));
    }
}
