//! The state that every game has, whatever its kind: its id, the time played, and how it has been played.

use std::time::Duration;

use jiff::civil::Date;

use super::Conduct;

#[derive(Clone, Copy, Default)]
pub(crate) struct Session {
    pub(crate) id: u64,
    /// The date of the puzzle, if it is a daily one.
    pub(crate) daily: Option<Date>,
    pub(crate) elapsed: Duration,
    pub(crate) conduct: Conduct,
    /// This daily puzzle has made its day count for the streak, and nothing can undo that.
    pub(crate) has_earned_its_day: bool,
    /// The answer key is on the screen.
    pub(crate) shows_key: bool,
    /// The player gave up this daily puzzle. It is not listed as unfinished, but keeps its moves if it is reopened.
    pub(crate) is_put_away: bool,
    /// The game is already in the history, and is only being looked at again.
    pub(crate) is_recorded: bool,
}

impl Session {
    /// Whether it is a daily puzzle whose answers have not been seen.
    pub(crate) fn can_be_spoiled(&self) -> bool {
        self.daily.is_some() && !self.conduct.assisted
    }

    /// How long until a clock that shows whole seconds changes.
    pub(crate) fn next_second(&self) -> Duration {
        Duration::from_secs(self.elapsed.as_secs() + 1) - self.elapsed
    }

    /// Adds to the time played, and says whether that changed the whole seconds.
    pub(crate) fn tick(&mut self, time: Duration) -> bool {
        let has_ticked = time >= self.next_second();
        self.elapsed = self.elapsed.saturating_add(time);
        has_ticked
    }
}
