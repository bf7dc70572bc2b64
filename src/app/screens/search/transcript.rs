//! What a word search prints in plain play, where the game is played line by line.

use super::SearchScreen;
use crate::{
    app::{
        Input,
        screens::{HINT_ENTRY, Transcript},
    },
    text::wording::counted,
};

impl SearchScreen {
    /// The puzzle is printed at the start, and again after an empty line.
    pub(super) fn transcript_after(&self, after: Option<&Input>) -> Transcript {
        let mut lines: Vec<_> = after.and(self.message()).map(|message| message.text).into_iter().collect();
        if after.is_none_or(|input| matches!(input, Input::Line(entry) if entry.trim().is_empty())) {
            lines.extend(self.puzzle_lines());
        }
        lines.push(self.play.game.counter());
        Transcript { tip: None, lines, prompt: Some("Enter row, column and way or word: ") }
    }

    /// The grid with its rows numbered, the words still to find, and how to play.
    fn puzzle_lines(&self) -> Vec<String> {
        let puzzle = &self.play.game.puzzle;
        let (rows, columns) = (counted(puzzle.height(), "row"), counted(puzzle.width(), "column"));
        let mut lines = vec![format!("{}: {rows} and {columns}", self.game().title())];
        let digits = puzzle.height().to_string().len();
        for row in 1..=puzzle.height() {
            let letters: Vec<_> =
                (1..=puzzle.width()).map(|column| puzzle.letter(row, column).unwrap_or(".")).collect();
            lines.push(format!("Row {row:>digits$}: {}", letters.join(" ")));
        }
        lines.push("Still to find:".to_owned());
        lines.extend(self.list.items.iter().filter(|item| !item.is_found).map(|item| item.label.clone()));
        if self.list.secrets > 0 {
            lines.push(format!("({})", counted(self.list.secrets, "secret word")));
        }
        lines.push(format!(
            "Claim a word as 12 7 se or 12 7 comet. Enter {HINT_ENTRY} for a hint, or an empty line to see this again."
        ));
        lines
    }
}
