//! What comes into the state machine.

use std::{path::PathBuf, time::Duration};

use jiff::civil::Date;

use crate::{
    config::{Action, Key},
    game::Play,
    search::{FitError, Puzzle},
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
    /// Slow work for the open screen is done.
    Reply(Reply),
    Note(String),
    /// Only the first of these is shown.
    CannotSave(String),
}

pub(crate) enum Reply {
    Preview(Result<Puzzle, FitError>),
    File(Vec<u8>),
    /// A folder, and each thing in it with whether that is a folder too.
    Folder(PathBuf, Vec<(PathBuf, bool)>),
    /// No PDF was saved, since there is a file of its name.
    NameTaken,
    /// With a note that says where.
    Printed(String),
    /// With a note that says why.
    Failed(String),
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
