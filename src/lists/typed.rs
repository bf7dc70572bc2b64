//! Converts between an outline and the text of a list as it is typed on screen, which is also how it is saved.
//!
//! A line that starts with `#` is a heading, and any other holds entries. An entry in quotes is taken as it stands, so
//! whatever [`written`] gives is read back unchanged.

use super::{
    Form, ListFile, Outline,
    line::{self, LineContext, Piece, word_count},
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
    let mut lines = Vec::new();
    for section in &outline.sections {
        if let Some(heading) = &section.heading {
            if !lines.is_empty() {
                lines.push(String::new());
            }
            lines.push(format!("# {heading}"));
        }
        lines.extend(section.items.iter().map(line_of));
    }
    lines
}

/// Writes an item as a line, and quotes the entry if it could otherwise be misread.
fn line_of(item: &Item) -> String {
    let with_clue = |entry: &str| item.clue.as_ref().map_or(entry.to_owned(), |clue| format!("{entry}: {clue}"));
    let plain = with_clue(&item.text);
    let own = [Piece { text: item.text.clone(), clue: item.clue.clone() }];
    let reads_back = line::pieces(&plain, &Form::List, LineContext::default()) == own;
    let is_safe = !plain.starts_with('#') && reads_back && word_count(&item.text) <= 3;
    if is_safe && propose::of_typed(&[&plain, &plain]) == Form::List {
        plain
    } else {
        with_clue(&format!("\"{}\"", item.text.replace('"', "\"\"")))
    }
}
