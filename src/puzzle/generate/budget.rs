//! The generator's budget of work, which decides when it gives up on a list that will not fit.

use crate::cancel::CancelToken;

/// Work that may still be done. It is counted in steps of a nanosecond or two, and never by the
/// clock, so that a seed gives the same result on any machine.
pub(super) struct Budget {
    steps: u64,
    cancel: CancelToken,
}

impl Budget {
    /// The largest budget, which takes a few seconds.
    const FULL: u64 = 1_500_000_000;
    /// The budget of an exact puzzle, over all the sizes that it tries.
    pub(super) const EXACT: u64 = Self::FULL / 2;
    /// The cost of trying one place, of checking around one cell, and of scanning one.
    pub(super) const TRY: usize = 15;
    pub(super) const CHECK: usize = 70;
    pub(super) const SCAN: usize = 4;

    /// The budget for words with this many letters in all. The arithmetic is 64-bit, so every machine agrees.
    pub(super) fn new(letters: usize, budget_size: BudgetSize, cancel: &CancelToken) -> Self {
        let letters = letters as u64;
        let brief = Self::FULL / 100 + 2000 * letters;
        let steps = match budget_size {
            BudgetSize::Brief => brief,
            BudgetSize::Full => Self::FULL.min(brief + letters * Self::FULL / 200),
        };
        Self::of(steps, cancel)
    }

    pub(super) fn of(steps: u64, cancel: &CancelToken) -> Self {
        Self { steps, cancel: cancel.clone() }
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.steps = self.steps.saturating_sub(steps as u64);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.steps == 0 || self.is_cancelled()
    }

    /// Whether the work was cancelled. A pass that must finish whatever it costs checks this instead of the budget.
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

/// How large a budget an attempt at a grid gets. A brief attempt takes the same first steps as a full
/// one, so a size that works in a brief attempt is sure to work in a full one.
#[derive(Clone, Copy)]
pub(super) enum BudgetSize {
    Brief,
    Full,
}
