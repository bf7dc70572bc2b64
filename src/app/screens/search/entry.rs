//! Handles a whole line that is entered in a word search, such as `12 7 comet`: in the entry line, or in plain play.

use super::SearchScreen;
use crate::{
    app::parts::{EntryLine, Status, Tone},
    games::search::{Claim, TypedWord},
};

impl SearchScreen {
    pub(super) fn open_entry(&mut self, text: &str) {
        self.entry = Some(EntryLine::new(text));
        self.status = None;
    }

    pub(super) fn submit(&mut self, entry: &str) {
        self.status = None;
        if !entry.trim().is_empty()
            && let Err(reason) = self.claim(entry)
        {
            self.status = Some(Status::new(Tone::Bad, reason));
        }
    }

    fn claim(&mut self, entry: &str) -> Result<(), String> {
        let claim = Claim::parse(entry, self.play.cursor, &self.play.game.puzzle)?;
        self.move_to(claim.cell);
        if claim.rest.is_empty() {
            let letter = self.play.game.puzzle.at(claim.cell).unwrap_or("empty");
            let place = format!("Row {}, column {}: {letter}", claim.cell.row + 1, claim.cell.column + 1);
            self.status = self.play.anchor.is_none().then(|| Status::new(Tone::Plain, place));
            return Ok(());
        }
        self.play.anchor = None;
        let answer = TypedWord::new(claim.rest, &self.play).words().find(|&word| self.play.is_open_clue(word));
        match (claim.other_end(&self.play), answer) {
            (Ok(other_end), _) => self.claim_between(claim.cell, other_end),
            (Err(_), Some(word)) => self.confirm_answer(word),
            (Err(reason), None) => return Err(reason),
        }
        Ok(())
    }
}
