//! The rules of one game of the letter pool: its [`Mode`], and its limits on trials and time.
//!
//! A mode has usual limits, which flags and settings may change. A save therefore stores its own.

use super::Mode;

/// Par in a race allows this long to find and type each word.
const SECONDS_A_WORD: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) mode: &'static Mode,
    /// If there are no trials, a miss costs nothing.
    pub(crate) trials: Option<usize>,
    /// The time limit, if the game is a race.
    pub(crate) seconds: Option<u64>,
}

impl Rules {
    /// The rules of a mode with its usual limits.
    pub(crate) fn of(mode: &'static Mode) -> Self {
        Self { mode, trials: mode.trials, seconds: mode.seconds }
    }

    /// Whether the mode is all about the clock, as a sprint is. A time limit on any other mode only makes it harder.
    pub(crate) fn is_race(&self) -> bool {
        self.mode.seconds.is_some() && self.seconds.is_some()
    }

    /// Whether the mode is a race, and these rules give it another time limit or none.
    pub(crate) fn changes_the_race(&self) -> bool {
        self.mode.seconds.is_some() && self.seconds != self.mode.seconds
    }

    /// How many words a perfect game has. `None` means all that the tiles make.
    pub(crate) fn words_in_a_game(&self) -> Option<usize> {
        let in_the_time = self.seconds.map(|seconds| seconds.div_ceil(SECONDS_A_WORD) as usize);
        self.trials.or(self.mode.goal.words_in_a_game(in_the_time))
    }
}
