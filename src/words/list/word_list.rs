//! A word list, ready for a grid, with a note of everything that was merged or left out.

use std::collections::HashMap;

use super::{
    Choices, Entry, Outline,
    notes::{Notes, Reason},
    reader::{Item, Section},
};
use crate::{
    text::{MOST_ENTRIES, ReadError, one_line},
    words::{Accents, Lettering, cells},
};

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
    /// Reads all the words of a file, whatever sections it has. It may be text, CSV, Markdown, JSON, a
    /// workbook or a Word document.
    ///
    /// # Errors
    ///
    /// If the bytes are in no such format, or hold no words or too many.
    pub fn read(bytes: &[u8], accents: Accents) -> Result<Self, ReadError> {
        Self::whole(&Outline::read(bytes, &Choices::default())?, accents.into())
    }

    /// A list of exactly these words, each with its clue if it has one. Nothing is guessed, so a comma or a
    /// colon stays part of its word. Repeats are merged, with a note.
    ///
    /// ```
    /// use wordhoard::{Accents, WordList};
    ///
    /// let list = WordList::from_words([("Paris, France", None), ("Week 3", Some("seven days"))], Accents::Keep)?;
    /// assert_eq!(list.entries()[0].letters(), "PARISFRANCE");
    /// assert_eq!(list.entries()[1].clue(), Some("seven days"));
    /// # Ok::<(), wordhoard::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are too many, or none has two letters or more.
    pub fn from_words<'a>(
        words: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
        accents: Accents,
    ) -> Result<Self, ReadError> {
        let item =
            |(text, clue): (&str, Option<&str>)| Item { text: one_line(text), clue: clue.map(one_line), line: None };
        let items = Vec::from_iter(words.into_iter().take(MOST_ENTRIES + 1).map(item));
        if items.len() > MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        Self::whole(&Outline { sections: vec![Section { heading: None, items }], ..Outline::default() }, accents.into())
    }

    /// The words of a list that was typed on screen.
    pub(crate) fn typed(text: &str, lettering: Lettering) -> Result<Self, ReadError> {
        Self::whole(&Outline::typed(text)?, lettering)
    }

    /// The list as it would be typed.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(|entry| {
            let word = if entry.text.contains([',', ';']) { format!("\"{}\"", entry.text) } else { entry.text.clone() };
            entry.clue().map_or(word.clone(), |clue| format!("{word}: {clue}"))
        })
    }

    /// A list that is known to be sound, such as a topic.
    pub(crate) fn of<'a>(title: Option<&str>, words: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Self {
        let list = Self::from_words(words, Accents::Keep).unwrap_or(Self {
            title: None,
            entries: Vec::new(),
            notes: Vec::new(),
        });
        Self { title: title.map(str::to_owned), ..list }
    }

    /// All the sections of an outline, as one list.
    pub(crate) fn whole(outline: &Outline, lettering: Lettering) -> Result<Self, ReadError> {
        let mut notes = outline.notes.clone();
        for heading in outline.sections.iter().filter_map(|section| section.heading.as_deref()) {
            notes.add(Reason::Heading, heading);
        }
        let entries = entries(outline.sections.iter().flat_map(|section| &section.items), lettering, &mut notes);
        if entries.is_empty() {
            return Err(why_empty(&notes));
        }
        Ok(Self { title: outline.title.clone(), entries, notes: notes.into_sentences() })
    }

    /// Each section as a list of its own, titled by its heading. The first list has all the notes.
    pub(crate) fn sections(outline: &Outline, lettering: Lettering) -> Result<Vec<Self>, ReadError> {
        let (mut lists, mut notes) = (Vec::new(), outline.notes.clone());
        for section in &outline.sections {
            let title = section.heading.clone().or(outline.title.clone());
            match entries(section.items.iter(), lettering, &mut notes) {
                entries if entries.is_empty() => notes.add(Reason::EmptySection, &title.unwrap_or_default()),
                entries => lists.push(Self { title, entries, notes: Vec::new() }),
            }
        }
        let Some(first) = lists.first_mut() else { return Err(why_empty(&notes)) };
        first.notes = notes.into_sentences();
        Ok(lists)
    }

    pub(crate) fn retain(&mut self, is_kept: impl FnMut(&Entry) -> bool) {
        self.entries.retain(is_kept);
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

fn why_empty(notes: &Notes) -> ReadError {
    if notes.texts.contains_key(&Reason::Number) { ReadError::OnlyNumbers } else { ReadError::NoWords }
}

/// Each item that can be hidden, once.
fn entries<'a>(items: impl Iterator<Item = &'a Item>, lettering: Lettering, notes: &mut Notes) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut seen: HashMap<String, usize> = HashMap::new();
    for Item { text, clue, line } in items {
        let letters = cells::letters(text, lettering);
        if !letters.contains(char::is_alphabetic) {
            notes.add(Reason::Number, text);
        } else if cells::split(&letters).nth(1).is_none() {
            notes.add(Reason::TooShort, text);
        } else if let Some(&first) = seen.get(&letters) {
            entries[first].clue = entries[first].clue.take().or(clue.clone());
            notes.add(Reason::Repeat, text);
        } else {
            let is_symbol = |cell: &str| !cells::takes_a_cell(cell) && !cell.starts_with(|c| " -‐‑–'’ʼ".contains(c));
            if cells::split(text).any(is_symbol) {
                notes.add(Reason::Symbols, text);
            }
            seen.insert(letters.clone(), entries.len());
            entries.push(Entry {
                text: text.clone(),
                letters,
                clue: clue.clone(),
                has_wordnet_clue: false,
                line: *line,
                is_secret: false,
                language: lettering.language,
            });
        }
    }
    entries
}
