//! The [`Progress`] trait, which each game implements so that the rest of the program can treat them alike.

#[derive(Clone, Copy)]
pub(crate) enum Clock {
    None,
    /// The clock counts up, and shows the time taken.
    Up,
    /// The game ends after this many seconds.
    Down(u64),
}

/// How far a game has come. Code that has a [`Play`](super::Play) asks this, and need not know which game it is.
pub(crate) trait Progress {
    /// What the game is about, for its title: "Animals".
    fn subject(&self) -> Option<&str>;

    /// A little of its content, to tell it from other saved games with the same title. It must give nothing away.
    fn glimpse(&self) -> Option<String>;

    /// A short count of progress: "Trial 2 of 10" or "Found 1 of 12".
    fn counter(&self) -> String;

    /// The seed that would deal it again.
    fn seed(&self) -> Option<u64>;

    fn clock(&self) -> Clock;

    /// A number for each move so far, in order. Two copies of a game have gone the same way if these are the same.
    fn moves(&self) -> Vec<u64>;

    /// A number that every game with the same answers has.
    fn puzzle_id(&self) -> u64;

    /// Whether the player has done anything in it.
    fn is_begun(&self) -> bool;

    /// Whether no move is left, whatever the clock says.
    fn is_played_out(&self) -> bool;

    /// Whether it has been played well enough for a daily puzzle to count.
    fn is_enough_for_a_streak(&self) -> bool;

    /// The result, in two lines that give away no letter: one of words, and one that starts with a picture.
    fn result_to_share(&self, seconds: u64) -> [String; 2];
}
