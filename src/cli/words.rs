//! `wordhoard words`: shows how a word list is read, as a table, as JSON or cell by cell.

use std::path::Path;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{args::ReadingArgs, doubts, error::Result, explain, inputs, output};
use crate::{
    config::Settings,
    lists::{Doubt, ListFile, Outline, Why, WordList},
    print::Format,
    store::FileError,
    text::wording::counted,
    words::Entry,
};

/// A column of the table is padded to its widest cell, up to this width.
const WIDEST: usize = 30;

pub(super) fn run(path: &Path, reading: &ReadingArgs, format: Format, explains: bool, settings: &Settings) -> Result {
    let mut search = settings.search.clone();
    let (file, outline) = inputs::list(path, reading, &mut search)?;
    let sections =
        WordList::sections(&outline, search.options().lettering()).map_err(|error| FileError::new(path, error))?;
    if format == Format::Json {
        return output::print_lines([as_json(&file, &outline, &sections)]);
    }
    let lines = if explains { explain::lines(&outline, &sections[0]) } else { as_text(&file, &outline, &sections) };
    output::print_lines(lines.into_iter().chain(doubt_lines(&outline)))
}

fn as_json(file: &ListFile, outline: &Outline, sections: &[WordList]) -> serde_json::Value {
    let entry = |entry: &Entry| json!({ "entry": entry.text(), "letters": entry.letters(), "clue": entry.clue() });
    let section = |list: &WordList| json!({ "title": list.title(), "entries": list.entries().iter().map(entry).collect::<Vec<_>>() });
    let left_out = |(text, why): (String, Why)| json!({ "text": text, "why": why.to_string() });
    let doubt = |doubt: &Doubt| json!({ "text": doubt.text, "why": doubt.why.to_string() });
    json!({
        "title": outline.title,
        "reading": file.flags(),
        "sections": sections.iter().map(section).collect::<Vec<_>>(),
        "notes": sections[0].notes(),
        "doubts": outline.doubts.iter().map(doubt).collect::<Vec<_>>(),
        "left_out": explain::left_out(outline, &sections[0]).into_iter().map(left_out).collect::<Vec<_>>(),
    })
}

fn as_text(file: &ListFile, outline: &Outline, sections: &[WordList]) -> Vec<String> {
    let entries = || sections.iter().flat_map(WordList::entries);
    let widest = |text: fn(&Entry) -> &str| {
        entries().map(|entry| text(entry).width()).fold("Letters".len(), usize::max).min(WIDEST)
    };
    let (entry_width, letters_width) = (widest(Entry::text), widest(Entry::letters));
    let row = |number: &str, entry: &str, letters: &str, clue: &str| {
        let padded = |text: &str, width: usize| format!("{text}{}", " ".repeat(width.saturating_sub(text.width())));
        format!("{number:>4}  {}  {}  {clue}", padded(entry, entry_width), padded(letters, letters_width))
            .trim_end()
            .to_owned()
    };

    let mut lines: Vec<_> = outline.title.as_ref().map(|title| format!("Title: {title}")).into_iter().collect();
    let size = format!("{} in {}", counted(entries().count(), "word"), counted(sections.len(), "section"));
    let flags = file.flags();
    lines.push(if flags.is_empty() { size } else { format!("{size}, read as with {flags}") });
    for (number, list) in (1..).zip(sections) {
        lines.push(String::new());
        if sections.len() > 1 {
            lines.push(format!("Section {number}: {}", list.title().unwrap_or("no heading")));
        }
        lines.push(row("", "Entry", "Letters", if entries_have_clues(list) { "Clue" } else { "" }));
        for (number, entry) in (1_usize..).zip(list.entries()) {
            lines.push(row(&number.to_string(), entry.text(), entry.letters(), entry.clue().unwrap_or_default()));
        }
    }
    if let notes @ [_, ..] = sections[0].notes() {
        lines.push(String::new());
        lines.extend(notes.iter().map(|note| format!("Note: {note}")));
    }
    lines
}

fn doubt_lines(outline: &Outline) -> impl Iterator<Item = String> {
    let gap = outline.doubts.first().map(|_| String::new());
    gap.into_iter().chain(outline.doubts.iter().map(|doubt| format!("Doubt, {}", doubts::located(doubt, outline))))
}

fn entries_have_clues(list: &WordList) -> bool {
    list.entries().iter().any(|entry| entry.clue().is_some())
}
