//! The instructions on a puzzle, which are worded the same on paper and in a browser.
//!
//! Languages other than English get a label and a number, which needs no rules for plurals.

use crate::{
    puzzle::{Direction, Puzzle},
    text::wording::counted,
};

/// Says how many words there are to find, and in which directions they run.
pub(super) fn words(puzzle: &Puzzle) -> String {
    let arrows = arrows(puzzle.directions());
    let (listed, secrets) = (puzzle.listed().count(), puzzle.secrets().count());
    if let Some(own) = puzzle.language().own_labels() {
        let secrets = if secrets > 0 { format!("{}: {secrets}.  ", own.secret) } else { String::new() };
        return format!("{}: {listed}.  {secrets}{}:{arrows}", own.find, own.directions);
    }
    let words = match (listed, secrets) {
        (_, 0) => counted(listed, "word"),
        (0, _) => counted(secrets, "secret word"),
        _ => format!("{}, and {}", counted(listed, "word"), counted(secrets, "secret word")),
    };
    let task = if puzzle.shows_clues() { "Solve the clues and find" } else { "Find" };
    format!("{task} {words}.  Directions:{arrows}")
}

/// Lists the directions as arrows. No-break spaces come before each, so that none is left alone on a line.
pub(super) fn arrows(directions: impl Iterator<Item = Direction>) -> String {
    directions.map(|direction| format!("\u{a0}\u{a0}{}", direction.arrow())).collect()
}

/// Says how to read the hidden message.
pub(super) fn message(puzzle: &Puzzle) -> String {
    let letters = puzzle.message_length();
    match puzzle.language().own_labels() {
        None if puzzle.is_exact() => format!("The {letters} letters left over, read row by row, spell a message:"),
        None => format!("Then read the first {letters} letters left over, row by row, for a hidden message:"),
        Some(own) => format!("{} ({letters}):", own.message),
    }
}
