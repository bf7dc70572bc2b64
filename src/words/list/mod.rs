//! A word list, ready for a grid, with a note of everything that was merged or left out.

mod layout;
mod line;
mod outline;
mod read;
mod table;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub(crate) use outline::LONGEST_TITLE;

use self::{
    outline::{Item, Outline},
    read::read_outline,
};
use super::{Accents, cells};
use crate::text::{
    self, ReadError,
    wording::{listed, quoted},
};

/// How documents start that are text, but whose markup would be taken for words.
const MARKUP: [&str; 5] = ["%PDF-", "{\\rtf", "<!doctype html", "<html", "<?xml"];

/// One word or phrase of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) text: String,
    pub(crate) letters: String,
    pub(crate) clue: Option<String>,
    /// Where it stood in its file, for errors.
    pub(crate) line: Option<usize>,
    /// A puzzle hides it without listing it.
    pub(crate) is_secret: bool,
}

impl Entry {
    /// The entry as it was written: "ice cream".
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What goes in the grid, one grapheme a cell: "ICECREAM".
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// The clue that came with it.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// How many cells it takes.
    pub(crate) fn length(&self) -> usize {
        if self.letters.is_ascii() { self.letters.len() } else { cells::split(&self.letters).count() }
    }

    /// How a puzzle lists it: in capitals, or as its clue with a letter count.
    pub(crate) fn label(&self, as_clue: bool) -> String {
        match &self.clue {
            Some(clue) if as_clue => {
                let kept = cells::letters(&self.text, Accents::Keep) == self.letters;
                let accents = if kept { Accents::Keep } else { Accents::Fold };
                format!("{clue} ({})", cells::enumeration(&self.text, accents))
            }
            _ => cells::capitals(&self.text, Accents::Keep),
        }
    }
}

/// The words of a puzzle, read from a file as people really save them.
///
/// ```
/// use wordhoard::{Accents, WordList};
///
/// let list = WordList::read(b"# Treats\n1. ice cream: cold and sweet\n2. fudge\n", Accents::Keep)?;
/// assert_eq!(list.title(), Some("Treats"));
/// assert_eq!(list.entries()[0].letters(), "ICECREAM");
/// assert_eq!(list.entries()[0].clue(), Some("cold and sweet"));
/// # Ok::<(), wordhoard::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordList {
    title: Option<String>,
    entries: Vec<Entry>,
    notes: Vec<String>,
}

impl WordList {
    /// Reads all the words of a file, whatever sections it has.
    ///
    /// # Errors
    ///
    /// If the bytes are not text, or hold no words or too many.
    pub fn read(bytes: &[u8], accents: Accents) -> Result<Self, ReadError> {
        let (outline, mut notes) = outline(bytes)?;
        let headings: Vec<&str> = outline.sections.iter().filter_map(|section| section.heading.as_deref()).collect();
        // A first heading that has words under it, and others like it, is a section's and not the file's.
        let title = outline.sections.first().filter(|first| first.items.is_empty() || headings.len() == 1);
        let title = title.and_then(|first| first.heading.clone());
        let sections = &headings[usize::from(title.is_some())..];
        let remedy = "(to make a word of it, put a bullet before it)";
        if let Some(title) = &title {
            notes.push(format!("{} is the title, not a word {remedy}.", quoted(title)));
        }
        if !sections.is_empty() {
            notes.push(format!("Headings, not words: {}.", listed(sections.iter().map(|heading| quoted(heading)))));
        }
        let items = outline.sections.into_iter().flat_map(|section| section.items);
        let mut changes = Changes::default();
        let entries = changes.entries(items, accents);
        notes.extend(changes.notes());
        if entries.is_empty() { Err(ReadError::NoWords) } else { Ok(Self { title, entries, notes }) }
    }

    /// Reads each section as a list of its own, titled by its heading. The first list has all the notes.
    pub(crate) fn read_sections(bytes: &[u8], accents: Accents) -> Result<Vec<Self>, ReadError> {
        let (outline, mut notes) = outline(bytes)?;
        let (mut lists, mut empty, mut changes) = (Vec::new(), Vec::new(), Changes::default());
        for section in outline.sections {
            match changes.entries(section.items, accents) {
                entries if entries.is_empty() => empty.extend(section.heading),
                entries => lists.push(Self { title: section.heading, entries, notes: Vec::new() }),
            }
        }
        if !empty.is_empty() {
            notes.push(format!(
                "Headings with no words, so no puzzle: {}.",
                listed(empty.iter().map(|text| quoted(text)))
            ));
        }
        if matches!(lists[..], [_]) {
            notes.push("The file has only one section; put # before a line to start another.".to_owned());
        }
        notes.extend(changes.notes());
        lists.first_mut().ok_or(ReadError::NoWords)?.notes = notes;
        Ok(lists)
    }

    /// A list of entries that need no reading, each with its clue.
    pub(crate) fn of<'a>(title: Option<&str>, entries: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Self {
        let mut changes = Changes::default();
        let item =
            |(text, clue): (&str, Option<&str>)| Item { text: text.into(), clue: clue.map(String::from), line: None };
        let entries = changes.entries(entries.map(item), Accents::Keep);
        Self { title: title.map(str::to_owned), entries, notes: changes.notes().collect() }
    }

    /// The file's own title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The entries in the file's order, each once.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Sentences that say what was merged or left out, and how an ambiguous file was read.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

fn outline(bytes: &[u8]) -> Result<(Outline, Vec<String>), ReadError> {
    let decoded = text::decode(bytes)?;
    let start = decoded.text.trim_start();
    if MARKUP.iter().any(|mark| start.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))) {
        return Err(ReadError::NotText);
    }
    let mut outline = read_outline(&text::clean(&decoded.text))?;
    let mut notes = std::mem::take(&mut outline.notes);
    if decoded.encoding.output_encoding() != encoding_rs::UTF_8 {
        let name = decoded.encoding.name();
        notes.push(format!("The file was read as {name}; if letters look wrong, save it as UTF-8."));
    }
    if decoded.text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        notes.push("Control characters and escape codes were left out.".to_owned());
    }
    if !outline.skipped.is_empty() {
        notes
            .push(format!("Rows left out, with no word: {}.", listed(outline.skipped.iter().map(|text| quoted(text)))));
    }
    Ok((outline, notes))
}

/// The entries that did not go into a list as they were written.
#[derive(Default)]
struct Changes {
    repeats: Vec<String>,
    too_short: Vec<String>,
    numbers: Vec<String>,
    with_symbols: Vec<String>,
}

impl Changes {
    fn entries(&mut self, items: impl IntoIterator<Item = Item>, accents: Accents) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut seen: HashMap<String, usize> = HashMap::new();
        for Item { text, clue, line } in items {
            let letters = cells::letters(&text, accents);
            if !letters.contains(char::is_alphabetic) {
                self.numbers.push(text);
            } else if cells::split(&letters).nth(1).is_none() {
                self.too_short.push(text);
            } else if let Some(&first) = seen.get(&letters) {
                let first = &mut entries[first];
                first.clue = first.clue.take().or(clue);
                self.repeats.push(text);
            } else {
                let is_symbol =
                    |cell: &str| !cells::takes_a_cell(cell) && !cell.starts_with(|c| " -‐‑–'’ʼ".contains(c));
                if cells::split(&text).any(is_symbol) {
                    self.with_symbols.push(text.clone());
                }
                seen.insert(letters.clone(), entries.len());
                entries.push(Entry { text, letters, clue, line, is_secret: false });
            }
        }
        entries
    }

    fn notes(self) -> impl Iterator<Item = String> {
        let kinds = [
            ("Repeats, hidden only once", self.repeats),
            ("Left out, as one letter is too short to hide", self.too_short),
            ("Left out, with no letters", self.numbers),
            ("Hidden without their punctuation or symbols", self.with_symbols),
        ];
        kinds.into_iter().filter(|(_, texts)| !texts.is_empty()).map(|(what, mut texts)| {
            texts.dedup();
            format!("{what}: {}.", listed(texts.iter().map(|text| quoted(text))))
        })
    }
}
