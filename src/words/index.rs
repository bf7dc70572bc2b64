//! The layout of an indexed dictionary. The build script shares this file.
//!
//! Words of the same length in bytes form a *shelf*. The shelves are stored longest first, each in alphabetical order
//! with nothing between its words, so `counts` is enough to find any word. Each word has a mask of the letters that it
//! uses, which rules most words out quickly. The top bits of the mask say what kind of word it is.

/// The most bytes in a word, which is enough for the largest pool's tiles in any alphabet.
pub(crate) const LONGEST: usize = 26 * 3;

/// The bits of a mask that stand for letters.
pub(crate) const LETTERS: u32 = (1 << 26) - 1;
pub(crate) const UNCOMMON: u32 = 1 << 26;
/// A rare word is uncommon too.
pub(crate) const RARE: u32 = 1 << 27;
pub(crate) const AMERICAN_ONLY: u32 = 1 << 28;
pub(crate) const BRITISH_ONLY: u32 = 1 << 29;
/// No pool is built on the word: it is not well known, or is an inflection other than a plain plural.
pub(crate) const NOT_DEALT: u32 = 1 << 30;

pub(crate) struct Builder {
    pub(crate) text: String,
    pub(crate) masks: Vec<[u8; 4]>,
    /// How many words there are of each length.
    pub(crate) counts: [usize; LONGEST + 1],
}

impl Builder {
    pub(crate) fn new() -> Self {
        Self { text: String::new(), masks: Vec::new(), counts: [0; LONGEST + 1] }
    }

    /// Words must come in the index's order, in capitals.
    pub(crate) fn push(&mut self, word: &str, kind: u32) {
        if let Some(count) = self.counts.get_mut(word.len()) {
            *count += 1;
            self.text.push_str(word);
            self.masks.push((mask(word) | kind).to_le_bytes());
        }
    }
}

/// A word's letters as bits. Each of A to Z has its own. Other letters share them, so the mask rules out fewer words.
pub(crate) fn mask(word: &str) -> u32 {
    word.chars().fold(0, |mask, letter| mask | 1 << (u32::from(letter) % 26))
}
