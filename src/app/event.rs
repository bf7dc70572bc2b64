//! What comes into the state machine, and what goes out.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{Extent, Pane, Record, Session};
use crate::{
    config::{Action, Key, Setting},
    search::{Cell, Puzzle},
};

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Key(Key),
    /// Something asked for without a key, as a signal does.
    Action(Action),
    Paste(String),
    /// A whole entry, from plain play.
    Line(String),
    Press(Target),
    Drag(Cell),
    /// The button came up, over this cell if any.
    Release(Option<Cell>),
    Scroll(Pane, isize),
    /// Time went by with the program running.
    Passed(Duration),
    Today(Date),
    /// How much of each scrolling pane the last frame could show.
    Measured(Vec<(Pane, Extent)>),
    Note(String),
    /// Only the first of these is shown.
    CannotSave(String),
}

/// What the pointer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Action(Action),
    Row(usize),
    /// One of the arrows beside a row's value.
    Step(usize, Action),
    Tile(usize),
    Cell(Cell),
    Nothing,
}

pub(crate) enum Effect {
    Save(Box<Session>),
    /// Adds a game to the history, and then drops its save.
    Finish(u64, Record),
    Discard(u64),
    WriteSetting(Setting),
    Print {
        puzzle: Arc<Puzzle>,
        clues: bool,
    },
    Suspend,
    Quit,
}
