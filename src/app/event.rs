//! The state machine's input. The runtime sends an [`Event`], and the app gives an [`Input`] to a screen or overlay.

use std::{collections::BTreeMap, time::Duration};

use jiff::civil::Date;

use super::{ChosenWords, Draft, OpenedList, ReplaceOrAdd, Reply, Request, Start, Ticket};
use crate::{
    config::{Action, Key},
    games::{Conduct, Record},
    lists::{Form, Marking, Sectioning},
};

pub(crate) enum Event {
    /// A key, before the keymap has said what it means.
    Key(Key),
    Input(Input),
    /// All the input that was waiting has been given, and a frame is about to be drawn.
    InputDrained,
    /// This much time has passed while the program was running.
    Tick(Duration),
    /// The program has been stopped for a while, and is running again.
    Resumed,
    Today(Date),
    Reply(Ticket, Reply),
    Note(String),
    /// The answer to [`Effect::Reload`](super::Effect::Reload). `lists` maps each saved list's name to its text.
    Reloaded {
        draft: Option<Box<Draft>>,
        lists: BTreeMap<String, String>,
    },
    /// What other windows have done: the help that puzzles have had, by their ids, and the history if it has grown.
    News {
        help: Vec<(u64, Conduct)>,
        history: Option<Vec<Record>>,
    },
    /// The result of storing a change. `failure` says why it could not be stored.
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
    /// A key that is not an action here, such as a typed letter.
    Key(Key),
    Paste(String),
    /// A whole line that was entered in plain play.
    Line(String),
    Mouse(Mouse, Point),
}

/// An instruction that no key is bound to. Most come from the answer to a question, and go to the open screen.
#[derive(Clone)]
pub(crate) enum Command {
    /// Starts a game, and gives up the one whose id is `give_up`. The app handles this itself.
    Start {
        start: Start,
        give_up: Option<u64>,
    },
    /// Asks for slow work. The app handles this itself.
    Request(Request),
    /// Starts a game that is waiting for the player to be ready.
    Begin,
    ShowAnswers,
    EndGame,
    /// Saves the puzzle that is being played as a PDF.
    Print {
        with_key: bool,
    },
    /// Gives up the saved game with this id.
    GiveUp(u64),
    ClearDraft,
    /// Tells the maker that its draft has been saved as a list with this name.
    NameDraft(String),
    /// Plays the selected saved list. `EditList` and `DeleteList` also act on that list.
    PlayList(Sectioning),
    EditList,
    DeleteList,
    /// Offers the maker a file that has been read. The maker asks first if replacing its words would lose any.
    OfferFile(OpenedList),
    /// Offers the maker the saved list of this name, in the same way.
    OfferList(String),
    OpenFile(OpenedList, ReplaceOrAdd),
    TakeWords(Box<ChosenWords>),
    /// Takes the words of the file screen in spite of its doubts.
    UseAsRead,
    /// Leaves the file screen without taking the file's words.
    DropFile,
    /// Sets the role of a row, column, cell or sheet on the file screen.
    Mark(Marking),
    /// Gives the same role to the rows that are like the one just marked.
    MarkTwins(Vec<Marking>),
    /// Reads the file again with its lines split in this form, or in the guessed form for `None`.
    Split(Option<Form>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Press,
    Drag,
    Release,
    /// The wheel scrolled by this many rows.
    Wheel(isize),
    /// The wheel scrolled sideways by this many columns.
    WheelAcross(isize),
}

/// A column and a row of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: u16,
    pub(crate) y: u16,
}
