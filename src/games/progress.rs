//! The questions that every game answers for itself.

#[derive(Clone, Copy)]
pub(crate) enum Clock {
    None,
    /// It shows the time taken.
    Up,
    /// The game ends after this many seconds.
    Down(u64),
}

/// How far a game has come. Code that has a [`Play`](super::Play) asks this, and need not know which game it is.
pub(crate) trait Progress {
    /// What it is about, for its title: "Animals".
    fn subject(&self) -> Option<&str>;

    /// A glimpse of it, to tell it from other saved games that have the same title. It gives nothing away.
    fn glimpse(&self) -> Option<String>;

    /// "Trial 2 of 10", "Found 1 of 12".
    fn counter(&self) -> String;

    /// The seed that would deal it again.
    fn seed(&self) -> Option<u64>;

    fn clock(&self) -> Clock;

    /// Whether the player has done anything in it.
    fn is_begun(&self) -> bool;

    /// Whether no move is left, whatever the clock says.
    fn is_played_out(&self) -> bool;

    /// How it went, in a line or a few that give away no letter.
    fn result_to_share(&self, seconds: u64) -> Vec<String>;
}
