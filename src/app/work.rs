//! Slow work, which runs on another thread so that keys are still answered.
//!
//! Each [`Request`] goes out with a [`Ticket`], and its [`Reply`] comes back with the same one. Whoever asked keeps the
//! ticket, and so can recognise a reply that is no longer wanted.

use std::path::PathBuf;

use super::OpenedList;
use crate::{
    cancel::CancelToken,
    games::{Deal, Game, Session},
    print::job::{Job, Order},
    puzzle::{FitError, Puzzle},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone)]
pub(crate) enum Request {
    Deal(Box<DealRequest>),
    /// Saves puzzles to a file. `stem` is its path without the extension.
    Print {
        order: Box<Order>,
        stem: String,
        if_taken: IfTaken,
    },
    SaveList {
        name: String,
        text: String,
        may_replace: bool,
    },
    ReadFile(PathBuf),
    ListFolder(PathBuf),
    Preview(Box<Order>),
}

/// What to do if there is a file of that name already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum IfTaken {
    /// Adds a number to the name.
    Number,
    /// Replaces these files, which the player has agreed to, and asks about any other.
    Replace(Vec<PathBuf>),
}

pub(crate) enum Reply {
    /// The new game, and the id of any game to give up now that the new one exists.
    Dealt(Box<Game>, Option<u64>),
    Printed(Printed),
    Preview(Box<Preview>),
    ListSaved {
        name: String,
        text: String,
    },
    File(OpenedList),
    /// A folder and its entries. Each entry is a path, and whether that is a folder too.
    Folder(PathBuf, Vec<(PathBuf, bool)>),
    /// Nothing was saved, since that would replace a file.
    NameTaken {
        question: String,
        if_yes: Request,
    },
    /// The work failed, and this note says why.
    Failed(String),
}

#[derive(Default)]
pub(crate) struct Printed {
    /// The path of the first file that was saved. There may be others beside it.
    pub(crate) path: PathBuf,
    /// A sentence that says what was saved.
    pub(crate) summary: String,
    /// Any warnings about the output.
    pub(crate) notes: Vec<String>,
}

impl Request {
    /// Returns the notice that is shown while the work runs.
    pub(super) fn notice(&self) -> &'static str {
        match self {
            Self::Deal(_) => "Making a new game…",
            Self::Print { .. } => "Saving…",
            Self::SaveList { .. } => "Saving the list…",
            Self::Preview(_) => "Making a preview…",
            Self::ReadFile(_) | Self::ListFolder(_) => "Reading…",
        }
    }
}

#[derive(Clone)]
pub(crate) struct DealRequest {
    pub(super) session: Session,
    pub(super) deal: Deal,
    pub(super) give_up: Option<u64>,
}

impl DealRequest {
    pub(crate) fn deal(self, cancel: &CancelToken) -> Reply {
        match self.deal.run(cancel) {
            Ok(play) => Reply::Dealt(Box::new(Game { session: self.session, play }), self.give_up),
            Err(error) => Reply::Failed(format!("No new game: {error}")),
        }
    }
}

/// The first puzzle that an order would print.
pub(crate) struct Preview {
    /// How many words its list has.
    pub(super) words: usize,
    /// The puzzle or the reason that it does not fit, or `None` if there are no words.
    pub(super) puzzle: Option<Result<Puzzle, FitError>>,
}

impl Preview {
    pub(crate) fn of(order: Order, cancel: &CancelToken) -> Self {
        let seed = order.seed;
        let Ok(recipe) = Job::new(order).map(Job::into_first_recipe) else { return Self { words: 0, puzzle: None } };
        Self { words: recipe.supply().map_or(0, |(words, _)| words), puzzle: Some(recipe.make(seed, cancel)) }
    }
}
