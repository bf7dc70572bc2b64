//! Reads text a line at a time, as in a plain list or Markdown.

use crate::{
    lists::{
        Why,
        document::{Document, Markup},
        line::{bare, split_clue},
        markers::after_marker,
    },
    text::{self, ReadError},
};

pub(super) fn read_lines(text: &str, keeps_whole: bool, document: &mut Document) -> Result<(), ReadError> {
    let lines: Vec<_> = text.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        if heads_a_nested_list(line, &lines[index + 1..]) {
            document.push_line(index + 1, Markup::Heading, line)?;
        } else {
            push_line(line, index + 1, keeps_whole, document)?;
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

/// Adds a single line, which may be a row of a Markdown table or may underline the line above.
pub(super) fn push_line(text: &str, line: usize, keeps_whole: bool, document: &mut Document) -> Result<(), ReadError> {
    let text = text.trim();
    if text.contains(char::is_alphanumeric) {
        return match text.strip_prefix('|') {
            Some(cells) => {
                document.sheet().has_ruled_tables = true;
                document.push_cells(line, Markup::None, cells.split('|').map(without_emphasis).enumerate())
            }
            None if text::is_wrapper(text) => document.push_line(line, Markup::LeftOut(Why::Setting), text),
            None if keeps_whole || !text.contains('\t') || split_clue(text).is_some() => {
                document.push_line(line, Markup::None, text)
            }
            None => document.push_cells(line, Markup::None, text.split('\t').enumerate()),
        };
    }
    let is_rule = text.len() >= 3 && text.chars().all(|character| "=-|: ".contains(character));
    match document.sheet().rows.last_mut().filter(|above| is_rule && above.line + 1 == line) {
        Some(above) if text.contains('|') => above.mark = Markup::Header,
        Some(above) if above.after_gap && above.is_line => above.mark = Markup::Heading,
        _ => document.gap(),
    }
    Ok(())
}

/// Strips the emphasis or link syntax from a cell of a Markdown table.
fn without_emphasis(cell: &str) -> String {
    let cell = cell.trim();
    let is_wrapped = cell.starts_with(['*', '_', '`']) && cell.ends_with(['*', '_', '`']);
    if is_wrapped || cell.starts_with('[') { bare(cell).to_owned() } else { cell.replace("**", "") }
}
