//! The layout of an indexed dictionary. The build script shares this file.
//!
//! Words stand longest first, then alphabetically, with nothing between them, so `counts` is enough to
//! find any of them. Each has a mask of the letters it uses, which rules most words out at a glance.

/// No pool has more tiles, so no longer word can be played.
pub(crate) const LONGEST: usize = 26;
/// The bit of a mask that marks a common word.
pub(crate) const COMMON: u32 = 1 << 31;

#[derive(Default)]
pub(crate) struct Builder {
    pub(crate) letters: Vec<u8>,
    pub(crate) masks: Vec<[u8; 4]>,
    /// How many words there are of each length.
    pub(crate) counts: [usize; LONGEST + 1],
}

impl Builder {
    /// Words must come in the index's order, in capitals A–Z.
    pub(crate) fn push(&mut self, word: &[u8], common: bool) {
        if let Some(count) = self.counts.get_mut(word.len()) {
            *count += 1;
            self.letters.extend(word);
            let flag = if common { COMMON } else { 0 };
            self.masks.push((mask(word) | flag).to_le_bytes());
        }
    }
}

pub(crate) fn mask(word: &[u8]) -> u32 {
    word.iter().fold(0, |mask, letter| mask | 1 << (letter - b'A'))
}
