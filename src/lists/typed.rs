//! Converts between an outline and the text of a list as it is typed on screen, which is also how it is saved.
//!
//! A line that starts with `#` is a heading, and any other holds entries. An entry in quotes is taken as it stands, so
//! whatever [`written`] gives is read back unchanged.

use std::collections::BTreeMap;

use super::{
    Form, ListFile, Outline,
    line::{self, LineContext, Piece, in_csv_quotes, word_count},
    propose,
    saved::Saved,
    section::Item,
};
use crate::text::ReadError;

/// Reads typed text. Each item's `line` is its line in `text`.
pub(crate) fn read(title: &str, text: &str) -> Result<Outline, ReadError> {
    ListFile::of_saved(&Saved { options: None, title: title.to_owned(), text: text.to_owned() })?.outline()
}

/// Returns the lines that would be typed to give an outline's sections.
pub(crate) fn written(outline: &Outline) -> Vec<String> {
    let (mut lines, mut items) = (Vec::new(), BTreeMap::new());
    for section in &outline.sections {
        if let Some(heading) = &section.heading {
            if !lines.is_empty() {
                lines.push(String::new());
            }
            lines.push(format!("# {heading}"));
        }
        items.extend((lines.len()..).zip(&section.items));
        lines.extend(section.items.iter().map(line_of));
    }
    // The user has accepted these entries, so quotes keep them from being doubted again.
    let typed = read("", &lines.join("\n")).unwrap_or_default();
    for index in typed.doubts.iter().map(|doubt| typed.document.row_at(doubt.place).line - 1) {
        if let Some(item) = items.get(&index) {
            lines[index] = quoted_line(item);
        }
    }
    lines
}

/// Writes an item as a line, and quotes the entry if it could otherwise be misread.
fn line_of(item: &Item) -> String {
    let plain = with_clue(&item.text, item);
    let own = [Piece { text: item.text.clone(), clue: item.clue.clone() }];
    let reads_back = line::pieces(&plain, &Form::List, LineContext::default()) == own;
    let is_safe = !plain.starts_with('#') && reads_back && word_count(&item.text) <= 3;
    if is_safe && propose::of_typed(&[&plain, &plain]) == Form::List { plain } else { quoted_line(item) }
}

fn quoted_line(item: &Item) -> String {
    with_clue(&in_csv_quotes(&item.text), item)
}

fn with_clue(entry: &str, item: &Item) -> String {
    item.clue.as_ref().map_or(entry.to_owned(), |clue| format!("{entry}: {clue}"))
}
