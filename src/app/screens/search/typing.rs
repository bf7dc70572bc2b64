//! Handles typed answers in a word search, such as `12 7 comet`, and stray letters typed with the entry line closed.

use std::time::Duration;

use super::SearchScreen;
use crate::{
    app::{
        Effect, Transition,
        parts::{EntryLine, Status, Tone},
    },
    config::Key,
    games::search::Claim,
};

const HOW_TO_TYPE: &str = "Type a row, a column and the word, as in 12 7 comet";
/// A letter that quits waits this long, in case it starts a word such as "queen".
const PAUSE_BEFORE_QUITTING: Duration = Duration::from_millis(1500);

/// Whether letters are being typed with the entry line closed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stray {
    No,
    /// The only letter so far is the one that quits, and this much of the pause is left.
    Quitting(Duration),
    Yes,
}

impl SearchScreen {
    /// Carries out a typed entry.
    fn claim(&mut self, entry: &str) -> Result<(), String> {
        let claim = Claim::parse(entry, self.play.cursor, &self.play.game.puzzle)?;
        self.move_to(claim.cell);
        if claim.rest.is_empty() {
            let letter = self.play.game.puzzle.at(claim.cell).unwrap_or("empty");
            let place = format!("Row {}, column {}: {letter}", claim.cell.row + 1, claim.cell.column + 1);
            self.status = self.play.anchor.is_none().then(|| Status::new(Tone::Plain, place));
        } else {
            self.play.anchor = None;
            self.judge(claim.cell, claim.other_end(&self.play.game)?);
        }
        Ok(())
    }

    pub(super) fn submit(&mut self, entry: &str) {
        self.status = None;
        if !entry.trim().is_empty()
            && let Err(reason) = self.claim(entry)
        {
            self.status = Some(Status::new(Tone::Bad, reason));
        }
    }

    pub(super) fn open_entry(&mut self, text: &str) {
        self.entry = Some(EntryLine::new(text));
        self.status = None;
    }

    pub(super) fn take_stray_letter(&mut self, key: Key) -> Transition {
        match (self.stray, self.quit_keys.contains(&key)) {
            (Stray::Quitting(_), true) => return Transition::Leave(Effect::Quit),
            (Stray::No, true) => {
                self.stray = Stray::Quitting(PAUSE_BEFORE_QUITTING);
                self.status = Some(Status::new(Tone::Plain, "Quitting… any other key stays"));
            }
            _ => self.remind_how_to_type(),
        }
        Transition::Stay
    }

    pub(super) fn remind_how_to_type(&mut self) {
        self.stray = Stray::Yes;
        self.status = Some(Status::new(Tone::Plain, HOW_TO_TYPE));
    }
}
