//! Stops a command whose word list may have been misread, with a message that names the cause and the way on.

use std::path::Path;

use crate::{
    lists::{Doubt, Outline},
    store::{FileError, files},
    text::wording::counted,
};

const MOST_QUOTED: usize = 3;

pub(super) fn stop_for_any(path: &Path, outline: &Outline) -> Result<(), FileError> {
    if outline.doubts.is_empty() {
        return Ok(());
    }
    let quoted = one_of_each_kind_first(&outline.doubts);
    let mut lines = vec!["this list may have been misread, so nothing was made of it.".to_owned()];
    lines.extend(quoted.iter().map(|doubt| format!("  {}", located(doubt, outline))));
    if let more @ 1.. = outline.doubts.len() - quoted.len() {
        lines.push(format!("  `wordhoard words` shows {}.", counted(more, "more place")));
    }
    let mut flags: Vec<_> = quoted.iter().map(|doubt| doubt.flags).filter(|flags| !flags.is_empty()).collect();
    flags.sort_unstable();
    flags.dedup();
    if !flags.is_empty() {
        lines.push(format!("To say how to read it, give {}.", flags.join(", and ")));
    }
    let name = if files::is_standard_stream(path) { "FILE".into() } else { path.to_string_lossy() };
    let name = if name.contains(' ') { format!("\"{name}\"") } else { name.into_owned() };
    lines.push(format!("To put it right on screen, run `wordhoard edit {name}`. To use it as it is, give --as-read."));
    Err(FileError::new(path, lines.join("\n")))
}

/// The doubt, after its line and, in a workbook of several sheets, its sheet.
pub(super) fn located(doubt: &Doubt, outline: &Outline) -> String {
    let sheets = &outline.document.sheets;
    let sheet = if sheets.len() > 1 { format!("{}, ", sheets[doubt.place.sheet].name) } else { String::new() };
    format!("{sheet}line {}: {doubt}", outline.document.row_at(doubt.place).line)
}

/// Chooses the doubts to quote, so that many of one kind do not hide another.
fn one_of_each_kind_first(doubts: &[Doubt]) -> Vec<&Doubt> {
    let is_first_of_its_kind = |doubt: &Doubt| doubts.iter().find(|other| other.why == doubt.why) == Some(doubt);
    let (mut chosen, others): (Vec<_>, Vec<_>) =
        doubts.iter().take(1000).partition(|doubt| is_first_of_its_kind(doubt));
    chosen.extend(others);
    chosen.truncate(MOST_QUOTED);
    chosen.sort_by_key(|doubt| doubt.place);
    chosen
}
