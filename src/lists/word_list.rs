//! A [`WordList`] is the end of reading a list: entries that are ready for a grid, with notes on everything that was
//! merged or left out.

use super::{
    CellAddress, Choices, ListFile, Outline,
    entry_filter::EntryFilter,
    fate::Why,
    section::{Item, Section},
};
use crate::{
    text::{
        MOST_ENTRIES, ReadError, one_line,
        wording::{listing, quoted},
    },
    words::{Accents, Entry, Lettering, topics::Topic},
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
    /// The items of its outline that are not among the entries.
    pub(crate) dropped: Vec<(Item, Why)>,
}

impl WordList {
    /// Reads all the words of a file, whatever sections it has. It may be text, CSV, Markdown, JSON, a
    /// workbook or a Word document.
    ///
    /// # Errors
    ///
    /// If the bytes are in no such format, or hold no words or too many.
    pub fn read(bytes: &[u8], accents: Accents) -> Result<Self, ReadError> {
        let mut outline = ListFile::read(bytes, &Choices::default())?.outline()?;
        outline.notes.extend(outline.doubts.iter().take(3).map(ToString::to_string));
        Self::whole(&outline, accents.into())
    }

    /// A list of exactly these words, each with its clue if it has one. Nothing is guessed, so a comma, a
    /// colon or a bracket stays part of its word. Repeats are merged, with a note.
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
        Self::lettered(words, accents.into())
    }

    pub(crate) fn lettered<'a>(
        words: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
        lettering: Lettering,
    ) -> Result<Self, ReadError> {
        let item = |(text, clue): (&str, Option<&str>)| Item {
            text: one_line(text),
            clue: clue.map(one_line),
            place: CellAddress::default(),
            line: None,
        };
        let items: Vec<_> = words.into_iter().take(MOST_ENTRIES + 1).map(item).collect();
        if items.len() > MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        Self::whole(
            &Outline {
                sections: vec![Section { items, ..Section::default() }],
                is_literal: true,
                ..Outline::default()
            },
            lettering,
        )
    }

    pub(crate) fn of_topic(topic: Topic) -> Self {
        Self::of(Some(topic.title), topic.entries().map(|(word, clue)| (word, Some(clue))))
    }

    /// A list that is known to be sound, such as a topic.
    pub(crate) fn of<'a>(title: Option<&str>, words: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Self {
        let list = Self::from_words(words, Accents::Keep).unwrap_or(Self {
            title: None,
            entries: Vec::new(),
            notes: Vec::new(),
            dropped: Vec::new(),
        });
        Self { title: title.map(str::to_owned), ..list }
    }

    /// All the sections of an outline, as one list.
    pub(crate) fn whole(outline: &Outline, lettering: Lettering) -> Result<Self, ReadError> {
        let mut filter = EntryFilter::new(outline, lettering);
        let entries = filter.entries(outline.items());
        if entries.is_empty() {
            return Err(filter.why_empty(outline));
        }
        Ok(Self { title: outline.title.clone(), entries, notes: filter.notes(outline), dropped: filter.dropped })
    }

    /// Each section as a list of its own, titled by its heading. The first list has the notes of them all.
    pub(crate) fn sections(outline: &Outline, lettering: Lettering) -> Result<Vec<Self>, ReadError> {
        let (mut lists, mut filter, mut empty) =
            (Vec::new(), EntryFilter::new(outline, lettering), outline.empty_headings.clone());
        for section in &outline.sections {
            let title = section.heading.clone().or(outline.title.clone());
            match filter.entries(section.items.iter()) {
                entries if entries.is_empty() => empty.extend(title),
                entries => lists.push(Self { title, entries, notes: Vec::new(), dropped: Vec::new() }),
            }
        }
        let Some(first) = lists.first_mut() else { return Err(filter.why_empty(outline)) };
        first.notes = filter.notes(outline);
        let empty = empty.iter().map(|text| quoted(text)).collect();
        first.notes.extend(listing("Headings with no words, so no puzzle", empty, ""));
        first.dropped = filter.dropped;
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

    /// Sentences that say what was merged or left out, how an ambiguous file was read, and where it may be misread.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
