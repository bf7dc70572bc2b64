//! What comes into the state machine.

use std::{collections::BTreeMap, time::Duration};

use jiff::civil::Date;

use super::{ChosenWords, Draft, OpenedList, ReplaceOrAdd, Reply, Request, Start, Ticket};
use crate::{
    config::{Action, Key},
    lists::{Form, Marking, Sectioning},
};

pub(crate) enum Event {
    /// A key, before the keymap has said what it means.
    Key(Key),
    Input(Input),
    /// All the input that was waiting has been given, and a frame is about to be drawn.
    InputDrained,
    /// Time went by with the program running.
    Passed(Duration),
    Today(Date),
    Reply(Ticket, Reply),
    Note(String),
    /// The answer to [`Effect::Reload`](super::Effect::Reload). Each list's text is under its name.
    Reloaded {
        draft: Option<Box<Draft>>,
        lists: BTreeMap<String, String>,
    },
    /// A change was stored, or else `failure` says why not.
    Stored {
        notes: Vec<String>,
        failure: Option<String>,
    },
}

/// What a screen or an overlay is asked to do.
#[derive(Clone)]
pub(crate) enum Input {
    Action(Action),
    Command(Command),
    /// A key that is no action here, such as a typed letter.
    Key(Key),
    Paste(String),
    /// A whole entry, from plain play.
    Line(String),
    Mouse(Mouse, Point),
}

/// Something to do that no key means by itself. Most are the "yes" of a question, and are for the open screen.
#[derive(Clone)]
pub(crate) enum Command {
    /// Starts a game, and gives up the one with this id, if any. The app does this itself.
    Start {
        start: Start,
        give_up: Option<u64>,
    },
    /// Asks for slow work. The app does this itself.
    Request(Request),
    ShowAnswers,
    EndGame,
    /// Saves the puzzle that is being played as a PDF.
    Print {
        with_key: bool,
    },
    /// Gives up the saved game with this id.
    GiveUp(u64),
    ClearDraft,
    /// The draft has been saved as the list of this name.
    NameDraft(String),
    /// These three are about the saved list that is selected.
    PlayList(Sectioning),
    EditList,
    DeleteList,
    /// A file has been read. Its words may replace those of the draft, but perhaps only with leave.
    OfferFile(OpenedList),
    OpenFile(OpenedList, ReplaceOrAdd),
    TakeWords(Box<ChosenWords>),
    /// Leaves the file on screen without taking its words.
    DropFile,
    /// Says what a part of the file on screen is.
    Mark(Marking),
    /// Says the same of the rows that are like the one just marked.
    MarkTwins(Vec<Marking>),
    /// Reads the file on screen again with its lines in this form, or in the one that is proposed.
    Split(Option<Form>),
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
