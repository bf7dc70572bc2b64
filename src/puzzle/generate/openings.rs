//! Finds where a word could lie on a crowded board, trying hundreds of starts at once with one bit a cell.

use super::board::{Board, Placement};
use crate::puzzle::{
    Direction,
    alphabet::{EMPTY, Letter, WALL},
};

/// How many bits of a 64-bit read are usable, after it is shifted to start at any bit of its first byte.
const LANES: usize = 56;
/// How many such reads cover a 20×20 board. They are made together, which the compiler vectorises.
const READS: usize = 8;
/// How many starts one search covers.
const WINDOW: usize = LANES * READS;
/// Letters beyond this many share a set of bits, so the caller must check each opening against the board.
const KINDS: usize = 64;
/// A board that needs more windows is searched only around one cell, so that a step costs little at any size.
const MOST_WINDOWS: usize = 6;

type Lanes = [u64; READS];

#[derive(Clone)]
struct Bits(Vec<u8>);

impl Bits {
    fn set(&mut self, index: usize, on: bool) {
        let byte = &mut self.0[index / 8];
        *byte = *byte & !(1 << (index % 8)) | u8::from(on) << (index % 8);
    }

    fn window_at(&self, index: usize) -> Lanes {
        let bytes = &self.0[index / 8..][..WINDOW / 8 + 1];
        let read = |read: usize| bytes[read * LANES / 8..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        std::array::from_fn(|at| read(at) >> (index % 8))
    }
}

pub(super) struct Openings {
    inside: Bits,
    empty: Bits,
    holding: Vec<Bits>,
    /// The first start of each window that is searched.
    windows: Vec<usize>,
    is_whole: bool,
}

impl Openings {
    /// Starts tracking a board, which must be empty.
    pub(super) fn new(board: &Board) -> Self {
        // A word may be tried from the last cell, and run its whole length past the end.
        let reach = board.cells.len() + board.width.max(board.height) * board.step(1) + WINDOW;
        let blank = Bits(vec![0; reach / 8 + 2]);
        let mut inside = blank.clone();
        board.indices().for_each(|index| inside.set(index, board.cells[index] != WALL));
        let windows: Vec<usize> = board.indices().step_by(WINDOW).collect();
        let is_whole = windows.len() <= MOST_WINDOWS;
        Self { empty: inside.clone(), inside, holding: vec![blank; KINDS], windows, is_whole }
    }

    /// Records that a cell took or lost `letter`, and now holds `now`.
    pub(super) fn update(&mut self, index: usize, letter: Letter, now: Letter) {
        self.empty.set(index, now == EMPTY);
        self.holding[usize::from(letter) % KINDS].set(index, now != EMPTY);
    }

    pub(super) fn look_around(&mut self, board: &Board, index: usize) {
        if !self.is_whole {
            let (cells, span) = (board.indices(), MOST_WINDOWS * WINDOW);
            let first = index.saturating_sub(span / 2).clamp(cells.start, cells.end - span);
            self.windows.clear();
            self.windows.extend((first..first + span).step_by(WINDOW));
        }
    }

    pub(super) fn windows(&self) -> usize {
        self.windows.len()
    }

    /// Adds to `found` each place where fewer than `CLASHES` cells hold another letter.
    pub(super) fn find<const CLASHES: usize>(
        &self,
        board: &Board,
        word: &[Letter],
        direction: Direction,
        found: &mut Vec<Placement>,
    ) {
        let (step, anywhere) = (board.step(direction.axis()), Placement::new(0, direction, word.len()));
        for &first in &self.windows {
            // `within[n]` has a bit for each start with at most n clashes so far.
            let mut within = [[(1_u64 << LANES) - 1; READS]; CLASHES];
            for offset in 0..word.len() {
                let index = first + offset * step;
                let holding = self.holding[usize::from(anywhere.letter(word, offset)) % KINDS].window_at(index);
                let (empty, inside) = (self.empty.window_at(index), self.inside.window_at(index));
                for read in 0..READS {
                    let agrees = holding[read] | empty[read];
                    for clashes in (1..CLASHES).rev() {
                        within[clashes][read] =
                            within[clashes][read] & agrees | within[clashes - 1][read] & inside[read];
                    }
                    within[0][read] &= agrees;
                }
                if offset >= 2 + CLASHES && within[CLASHES - 1].iter().fold(0, |any, starts| any | starts) == 0 {
                    break;
                }
            }
            for (read, mut starts) in within[CLASHES - 1].into_iter().enumerate() {
                while starts != 0 {
                    let start = first + read * LANES + starts.trailing_zeros() as usize;
                    found.push(Placement::new(start, direction, word.len()));
                    starts &= starts - 1;
                }
            }
        }
    }
}
