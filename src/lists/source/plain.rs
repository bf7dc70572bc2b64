//! Reads text a line at a time, as in a plain list or Markdown.

use super::markdown::ShownLines;
use crate::{
    lists::{
        Why,
        document::{Document, Markup},
        line::split_clue,
        markers::after_marker,
    },
    text::{self, ReadError},
};

/// Unless it `keeps_whole` each line, tabs part its cells.
pub(super) fn read(
    text: &str,
    shown: &ShownLines,
    keeps_whole: bool,
    document: &mut Document,
) -> Result<(), ReadError> {
    let lines: Vec<_> = text.lines().collect();
    for (index, &written) in lines.iter().enumerate() {
        let shown = shown.get(&index);
        let line = shown.and_then(|shown| shown.texts.first()).map_or(written, String::as_str);
        match shown {
            Some(row) if row.is_row => {
                document.sheet().has_ruled_tables = true;
                document.push_cells(index + 1, row.markup, row.texts.iter().enumerate())?;
            }
            Some(shown) if shown.markup != Markup::None => document.push_line(index + 1, shown.markup, line)?,
            _ if heads_a_nested_list(line, &lines[index + 1..]) => {
                document.push_line(index + 1, Markup::Heading, line)?
            }
            _ => push_line(line, index + 1, keeps_whole, document)?,
        }
    }
    Ok(())
}

/// Whether a bullet heads the indented bullets below it. It needs two of them, or one if it ends in a colon.
fn heads_a_nested_list(line: &str, below: &[&str]) -> bool {
    let depth = |line: &str| after_marker(line.trim()).map(|_| line.len() - line.trim_start().len());
    let is_deeper =
        |other: &&&str| other.contains(char::is_alphanumeric) && depth(other) > depth(line).map(|own| own + 1);
    let least = if line.trim_end_matches(['*', ' ']).ends_with(':') { 1 } else { 2 };
    depth(line).is_some() && below.iter().take(least).filter(is_deeper).count() == least
}

/// Adds a single line. One that starts with a bar is a row of a table, even if Markdown would not accept that table.
pub(super) fn push_line(text: &str, line: usize, keeps_whole: bool, document: &mut Document) -> Result<(), ReadError> {
    let text = text.trim();
    match text.strip_prefix('|') {
        Some(rule) if rule.contains("--") && !rule.contains(char::is_alphanumeric) => {
            document.sheet().rows.last_mut().into_iter().for_each(|above| above.mark = Markup::Header);
            Ok(())
        }
        Some(cells) => document.push_cells(line, Markup::None, cells.split('|').enumerate()),
        None if text::is_wrapper(text) => document.push_line(line, Markup::LeftOut(Why::Setting), text),
        None if keeps_whole || !text.contains('\t') || split_clue(text).is_some() => {
            document.push_line(line, Markup::None, text)
        }
        None => document.push_cells(line, Markup::None, text.split('\t').enumerate()),
    }
}
