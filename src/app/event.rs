//! What comes into the state machine.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    config::{Action, Key},
    game::Play,
};

pub(crate) enum Event {
    /// A key, before the keymap has said what it means.
    Key(Key),
    Input(Input),
    /// Time went by with the program running.
    Passed(Duration),
    Today(Date),
    /// A new game, or why there is none.
    Dealt(Result<Play, String>),
    /// Where a PDF was saved, or why it was not.
    Printed(String),
    Note(String),
    /// Only the first of these is shown.
    CannotSave(String),
}

/// What a screen or an overlay is asked to do.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Action(Action),
    /// The player was asked whether to go ahead with this action, and said yes.
    Confirmed(Action),
    /// A key that is no action here, such as a typed letter.
    Key(Key),
    Paste(String),
    /// A whole entry, from plain play.
    Line(String),
    Mouse(Mouse, Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Press,
    Drag,
    Release,
    /// By this many rows.
    Wheel(isize),
    /// By this many columns.
    WheelAcross(isize),
}

/// A column and a row of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: u16,
    pub(crate) y: u16,
}
