//! Reads a text as a table if it has a header, and otherwise line by line.

use super::{
    layout::{find_headings, lines, with_tabs},
    outline::Outline,
    table::Table,
};
use crate::text::ReadError;

pub(super) fn read_outline(text: &str) -> Result<Outline, ReadError> {
    let mut outline = Outline::default();
    let tabbed = with_tabs(text);
    if tabbed.is_some() {
        outline.note_once("Wide spaces were read as gaps between columns; use single ones inside a phrase.");
    }
    let text = tabbed.as_deref().unwrap_or(text);
    if let Some(table) = Table::find(text) {
        for line in outline.without_asides(lines(table.preamble)?) {
            outline.open_section(line.text);
        }
        table.read_into(&mut outline)?;
    } else {
        let mut lines = outline.without_asides(lines(text)?);
        find_headings(&mut lines);
        outline.note_doubts(&lines);
        outline.read_lines(&lines)?;
        outline.put_words_before_clues();
    }
    Ok(outline)
}
