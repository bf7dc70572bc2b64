//! The generator's grid under construction. It knows which words hold each cell, and finds *faults*: places where a
//! stray copy of a listed word, or an offensive word, can be read.
//!
//! The cells lie in one row-major vector with a border of `WALL`, so that a direction is a fixed step and no line needs
//! to check for an edge.

use std::ops::Range;

use super::matcher::{BATCH, LOOKAHEAD, Matcher};
use crate::puzzle::{
    Cell, Direction, Place,
    alphabet::{EMPTY, Letter, WALL},
};

/// A run of cells along an axis, from its lowest index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) start: usize,
    pub(super) axis: usize,
    pub(super) length: usize,
}

/// Where a word lies: a span, read from either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) span: Span,
    pub(super) backward: bool,
}

impl Placement {
    pub(super) fn new(start: usize, direction: Direction, length: usize) -> Self {
        Self { span: Span { start, axis: direction.axis(), length }, backward: direction.is_backward() }
    }

    /// The letter of `word` that lies `offset` cells into the span.
    pub(super) fn letter(self, word: &[Letter], offset: usize) -> Letter {
        word[std::hint::select_unpredictable(self.backward, word.len() - 1 - offset, offset)]
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) cells: Vec<Letter>,
    /// How many words, or letters of the message, hold each cell. Filler has none.
    pub(super) holders: Vec<u16>,
    /// For each cell and axis, the length of the word whose span starts there. There can be only
    /// one, since no word lies inside another.
    lengths: Vec<[u8; 4]>,
    /// For each cell, a bit for each axis along which a word runs through it.
    axes: Vec<u8>,
    steps: [usize; 4],
    /// How many cells are inside the shape and not held.
    pub(super) free: usize,
}

impl Board {
    pub(super) fn new(width: usize, height: usize, mask: &[bool]) -> Self {
        let stride = width + 1;
        let size = (height + 1 + LOOKAHEAD) * stride + LOOKAHEAD + BATCH;
        let mut board = Self {
            width,
            height,
            cells: vec![WALL; size],
            holders: vec![0; size],
            lengths: vec![[0; 4]; size],
            axes: vec![0; size],
            steps: [1, stride + 1, stride, stride - 1],
            free: mask.iter().filter(|&&inside| inside).count(),
        };
        for at in (0..mask.len()).filter(|&at| mask[at]) {
            let index = board.index(at / width, at % width);
            board.cells[index] = EMPTY;
        }
        board
    }

    pub(super) fn index(&self, row: usize, column: usize) -> usize {
        (row + 1) * (self.width + 1) + column + 1
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell { row: index / (self.width + 1) - 1, column: index % (self.width + 1) - 1 }
    }

    /// The indices from the first cell to the last, including the walls between rows.
    pub(super) fn indices(&self) -> Range<usize> {
        self.index(0, 0)..self.index(self.height - 1, self.width)
    }

    pub(super) fn step(&self, axis: usize) -> usize {
        self.steps[axis]
    }

    pub(super) fn along(&self, span: Span) -> impl Iterator<Item = usize> + use<> {
        let step = self.steps[span.axis];
        (0..span.length).map(move |offset| span.start + offset * step)
    }

    pub(super) fn place(&self, placement: Placement) -> Place {
        let Span { start, axis, length } = placement.span;
        let place = Place { start: self.cell(start), direction: Direction::ALL[axis], length };
        if placement.backward { place.reversed() } else { place }
    }

    /// The most cells in a row along each axis.
    pub(super) fn longest_lines(&self) -> [usize; 4] {
        self.steps.map(|step| {
            let mut runs = vec![0; self.cells.len()];
            for index in self.indices().filter(|&index| self.cells[index] != WALL) {
                runs[index] = runs[index - step] + 1;
            }
            runs.into_iter().max().unwrap_or(0)
        })
    }

    /// How many letters the word would share there, or `None` if it cannot lie there.
    pub(super) fn shared(&self, word: &[Letter], placement: Placement) -> Option<usize> {
        let (mut shared, mut clashes) = (0, false);
        for (offset, index) in self.along(placement.span).enumerate() {
            // This does not branch on the letters, since such a branch could not be predicted.
            let cell = *self.cells.get(index)?;
            let agrees = cell == placement.letter(word, offset);
            shared += usize::from(agrees);
            clashes |= !agrees & (cell != EMPTY);
        }
        (!clashes && (shared < 2 || !self.is_nested(placement.span))).then_some(shared)
    }

    /// Whether a word runs the same way on the next line. Diagonals lie closer together, so
    /// for them the next line but one counts too.
    pub(super) fn has_word_alongside(&self, span: Span) -> bool {
        let sideways: &[usize] = match span.axis {
            0 => &[self.steps[2]],
            2 => &[1],
            1 => &[1, self.steps[3]],
            _ => &[1, self.steps[1]],
        };
        let axes_at = |index: usize| self.axes.get(index).copied().unwrap_or(0);
        let mut beside = 0;
        for &step in sideways {
            for index in self.along(span) {
                beside |= axes_at(index + step) | axes_at(index.wrapping_sub(step));
            }
        }
        beside & 1 << span.axis != 0
    }

    /// Whether the span lies inside a word or holds one, so that one of the two would have no place of its own.
    fn is_nested(&self, span: Span) -> bool {
        let holds_word = |(offset, index): (usize, usize)| {
            (1..=span.length - offset).contains(&usize::from(self.lengths[index][span.axis]))
        };
        self.is_inside_word(span) || self.along(span).enumerate().any(holds_word)
    }

    fn is_inside_word(&self, span: Span) -> bool {
        let (mut index, mut needed) = (span.start, span.length);
        while self.holders[index] > 0 {
            match usize::from(self.lengths[index][span.axis]) {
                // No word lies inside another, so any word that starts earlier also ends earlier than this one.
                length @ 1.. => return length >= needed,
                0 => (index, needed) = (index - self.steps[span.axis], needed + 1),
            }
        }
        false
    }

    pub(super) fn lay(&mut self, word: &[Letter], placement: Placement) {
        for (offset, index) in self.along(placement.span).enumerate() {
            self.hold(index, placement.letter(word, offset));
            self.axes[index] |= 1 << placement.span.axis;
        }
        self.lengths[placement.span.start][placement.span.axis] = word.len() as u8;
    }

    pub(super) fn lift(&mut self, placement: Placement) {
        for index in self.along(placement.span) {
            self.release(index);
            self.axes[index] &= !(1 << placement.span.axis);
        }
        self.lengths[placement.span.start][placement.span.axis] = 0;
    }

    pub(super) fn hold(&mut self, index: usize, letter: Letter) {
        self.free -= usize::from(self.holders[index] == 0);
        self.holders[index] += 1;
        self.cells[index] = letter;
    }

    pub(super) fn release(&mut self, index: usize) {
        self.holders[index] -= 1;
        if self.holders[index] == 0 {
            self.free += 1;
            self.cells[index] = EMPTY;
        }
    }

    pub(super) fn filler_has(&self, letter: Letter) -> bool {
        // A whole batch is compared with no branch, which the compiler does several cells at a time.
        let is_in = |(cells, holders): (&[Letter; 32], &[u16; 32])| {
            cells.iter().zip(holders).fold(false, |found, (&cell, &holders)| found | ((cell ^ letter) | holders == 0))
        };
        self.cells[self.indices().start..]
            .as_chunks()
            .0
            .iter()
            .zip(self.holders[self.indices().start..].as_chunks().0)
            .any(is_in)
    }

    /// Every place where a listed or offensive word can be read, other than wholly inside a placed word. If
    /// `words_may_go_on` is false, no longer word starts with a listed one, so the starts of placed words are skipped.
    pub(super) fn faults(&self, matcher: &Matcher, words_may_go_on: bool) -> Vec<Span> {
        let mut faults = Vec::with_capacity(16);
        matcher.scan(&self.cells, self.indices(), self.steps, |axis, start| {
            if self.lengths[start][axis] > 0 && !words_may_go_on {
                return;
            }
            let span = Span { start, axis, length: matcher.walk(&self.cells, start, self.steps[axis]) };
            if span.length > 0 && !self.is_inside_word(span) {
                faults.push(span);
            }
        });
        faults
    }

    /// The longest fault that starts at a cell.
    pub(super) fn fault_from(&self, start: usize, axis: usize, matcher: &Matcher) -> Option<Span> {
        let span = Span { start, axis, length: matcher.length_at(&self.cells, start, self.steps[axis]) };
        (span.length > 0 && !self.is_inside_word(span)).then_some(span)
    }

    /// Whether some fault runs through a cell.
    pub(super) fn has_fault_at(&self, index: usize, matcher: &Matcher) -> bool {
        self.steps.iter().enumerate().any(|(axis, &step)| {
            let is_in_reach = |&(back, start): &(usize, usize)| {
                !matches!(self.cells[start], EMPTY | WALL) && (back < 2 || matcher.may_hold(&self.cells, start, step))
            };
            let mut starts = (0..).map(|back| (back, index - back * step)).take_while(is_in_reach);
            starts.any(|(back, start)| self.fault_from(start, axis, matcher).is_some_and(|fault| fault.length > back))
        })
    }
}
