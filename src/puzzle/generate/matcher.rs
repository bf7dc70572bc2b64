//! Finds listed and offensive words along a line of cells.
//!
//! Every puzzle is scanned in full, so this sets the generator's speed. One table look-up on the next
//! four cells rules out nearly every start, and only the rest walk a trie.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::puzzle::alphabet::Letter;

/// The table sees only this many kinds of letter. Letters that share a kind just walk the trie more often.
const KINDS: usize = 32;
/// How many cells the table looks at.
pub(super) const LOOKAHEAD: usize = 4;
/// How many starts a scan takes at once.
pub(super) const BATCH: usize = 64;

const TRIPLES: usize = KINDS * KINDS * KINDS;
/// The bit of a step in the trie that says that a word ends there. The other bits are the next node.
const END: u32 = 1;

pub(super) struct Matcher {
    /// For each three kinds of letter, a bit for each fourth kind that completes the start of some word.
    prefixes: Box<[u32; TRIPLES]>,
    /// Whether three kinds of letter stand together anywhere in any word.
    triples_in_words: Box<[bool; TRIPLES]>,
    /// The trie: each node's step for the letters below `KINDS`, or 0 for none.
    dense_steps: Vec<[u32; KINDS]>,
    /// The steps for all other letters, of which there may be thousands.
    sparse_steps: FxHashMap<(u32, Letter), u32>,
    /// The length of the shortest word.
    shortest: usize,
}

impl Matcher {
    /// Builds a matcher that finds each word both forwards and backwards.
    pub(super) fn new(words: impl Iterator<Item = Vec<Letter>>) -> Self {
        let (prefixes, triples_in_words) = (Box::new([0; _]), Box::new([false; _]));
        let mut matcher = Self {
            prefixes,
            triples_in_words,
            dense_steps: vec![[0; _]],
            sparse_steps: FxHashMap::default(),
            shortest: usize::MAX,
        };
        for mut word in words {
            matcher.insert(&word);
            word.reverse();
            matcher.insert(&word);
        }
        matcher
    }

    fn insert(&mut self, word: &[Letter]) {
        self.shortest = self.shortest.min(word.len());
        let first = word.iter().take(3).fold(0, |index, &letter| index * KINDS + kind(letter));
        // A short word matches whatever follows it.
        let spread = KINDS.pow(3_usize.saturating_sub(word.len()) as u32);
        for fourth in &mut self.prefixes[first * spread..][..spread] {
            *fourth |= word.get(3).map_or(u32::MAX, |&letter| 1 << kind(letter));
        }
        word.array_windows().for_each(|&[a, b, c]| self.triples_in_words[usize::from(triple(a, b, c))] = true);
        let mut node = 0;
        for (index, &letter) in word.iter().enumerate() {
            let fresh = self.dense_steps.len() as u32;
            let step = match self.dense_steps[node as usize].get_mut(usize::from(letter)) {
                Some(step) => step,
                None => self.sparse_steps.entry((node, letter)).or_default(),
            };
            if *step == 0 {
                *step = fresh << 1;
            }
            if index + 1 == word.len() {
                *step |= END;
            }
            node = *step >> 1;
            if node == fresh {
                self.dense_steps.push([0; _]);
            }
        }
    }

    /// Whether a longer word may start with this one, which must be among the matcher's words.
    pub(super) fn may_go_on(&self, word: impl Iterator<Item = Letter>) -> bool {
        let node = word.fold(0, |node, letter| self.step(node, letter) >> 1);
        self.dense_steps[node as usize] != [0; KINDS] || !self.sparse_steps.is_empty()
    }

    fn step(&self, node: u32, letter: Letter) -> u32 {
        let step =
            self.dense_steps[node as usize].get(usize::from(letter)).or_else(|| self.sparse_steps.get(&(node, letter)));
        step.copied().unwrap_or(0)
    }

    /// Whether the three cells from `start` could all be in one word.
    pub(super) fn may_hold(&self, cells: &[Letter], start: usize, step: usize) -> bool {
        self.triples_in_words[usize::from(triple(cells[start], cells[start + step], cells[start + 2 * step]))]
    }

    /// The length of the longest word that starts at `start`, or 0. Shorter ones lie inside it.
    pub(super) fn length_at(&self, cells: &[Letter], start: usize, step: usize) -> usize {
        let at = |index: usize| cells[start + index * step];
        if self.may_start(triple(at(0), at(1), at(2)), at(3)) { self.walk(cells, start, step) } else { 0 }
    }

    /// Calls `found` with each axis and cell from which a word could start. [`Self::walk`] tells whether one does.
    pub(super) fn scan(
        &self,
        cells: &[Letter],
        starts: Range<usize>,
        steps: [usize; 4],
        mut found: impl FnMut(usize, usize),
    ) {
        // These are computed once for all four axes, since a different shift for each cell is slow in bulk.
        let bits: Vec<_> = cells.iter().map(|&letter| 1_u32 << kind(letter)).collect();
        for (axis, step) in steps.into_iter().enumerate() {
            // No word fits into the last rows.
            let end = starts.end.saturating_sub(self.shortest.saturating_sub(1).saturating_mul(step));
            for base in (starts.start..end).step_by(BATCH) {
                let mut hits = self.starts_in_batch(&cells[base..], &bits[base + 3 * step..], step);
                while hits != 0 {
                    found(axis, base + hits.trailing_zeros() as usize);
                    hits &= hits - 1;
                }
            }
        }
    }

    /// A bit for each cell of a batch at which a word could start, judging by four letters.
    fn starts_in_batch(&self, cells: &[Letter], fourths: &[u32], step: usize) -> u64 {
        // The board's margin makes every batch whole, so that these loops have no branch.
        let ([a, b, c], fourths) = ([0, 1, 2].map(|index| &cells[index * step..][..BATCH]), &fourths[..BATCH]);
        let triples: [u16; BATCH] = std::array::from_fn(|at| triple(a[at], b[at], c[at]));
        let hits: [u8; BATCH] =
            std::array::from_fn(|at| u8::from(self.prefixes[usize::from(triples[at]) % TRIPLES] & fourths[at] != 0));
        // The multiplication gathers the low bits of eight bytes into one.
        let packed = |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        hits.as_chunks().0.iter().rfold(0, |hits, eight| hits << 8 | packed(eight))
    }

    fn may_start(&self, triple: u16, fourth: Letter) -> bool {
        self.prefixes[usize::from(triple) % TRIPLES] >> kind(fourth) & 1 != 0
    }

    /// The length of the longest word from a cell, or 0.
    pub(super) fn walk(&self, cells: &[Letter], start: usize, step: usize) -> usize {
        let (mut node, mut read, mut longest) = (0, 0, 0);
        loop {
            let next = self.step(node, cells[start + read * step]);
            if next == 0 {
                return longest;
            }
            (node, read) = (next >> 1, read + 1);
            longest = if next & END != 0 { read } else { longest };
        }
    }
}

fn kind(letter: Letter) -> usize {
    usize::from(letter) % KINDS
}

fn triple(first: Letter, second: Letter, third: Letter) -> u16 {
    ((kind(first) * KINDS + kind(second)) * KINDS + kind(third)) as u16
}
