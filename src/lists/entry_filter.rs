//! Turns the items of an outline into entries that can be hidden in a grid. It drops repeats, single letters and items
//! with no letters, and writes notes that say so.

use std::collections::HashMap;

use super::{Fate, Outline, fate::Why, line::has_letters, section::Item};
use crate::{
    text::{
        ReadError,
        wording::{listing, quoted},
    },
    words::{Entry, Lettering, Unhidden, cells},
};

const PUNCTUATION: &str = " -‐‑–'‘’ʼ\"“”„«».:!?¡¿";

pub(super) struct EntryFilter {
    lettering: Lettering,
    is_literal: bool,
    pub(super) dropped: Vec<(Item, Why)>,
    with_symbols: Vec<String>,
    with_part_in_brackets: Vec<String>,
}

impl EntryFilter {
    pub(super) fn new(outline: &Outline, lettering: Lettering) -> Self {
        Self {
            lettering,
            is_literal: outline.is_literal,
            dropped: Vec::new(),
            with_symbols: Vec::new(),
            with_part_in_brackets: Vec::new(),
        }
    }

    pub(super) fn entries<'a>(&mut self, items: impl Iterator<Item = &'a Item>) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut seen: HashMap<String, usize> = HashMap::new();
        for item in items {
            let unhidden = self.unhidden(&item.text);
            let word = unhidden.removed_from(&item.text);
            let letters = cells::letters(&word, self.lettering);
            if !has_letters(&word) || !has_letters(&letters) {
                self.dropped.push((item.clone(), Why::NoLetters));
            } else if cells::split(&letters).nth(1).is_none() {
                self.dropped.push((item.clone(), Why::TooShort));
            } else if let Some(&first) = seen.get(&letters) {
                entries[first].clue = entries[first].clue.take().or(item.clue.clone());
                self.dropped.push((item.clone(), Why::Repeat));
            } else {
                // Nobody expects to find punctuation in a grid, but they may miss the & of "R&D".
                if cells::split(&word)
                    .any(|cell| !cells::takes_a_cell(cell) && !cell.starts_with(|c| PUNCTUATION.contains(c)))
                {
                    self.with_symbols.push(quoted(&word));
                }
                if unhidden.cuts_a_word(&item.text) {
                    self.with_part_in_brackets.push(quoted(&item.text));
                }
                seen.insert(letters.clone(), entries.len());
                entries.push(Entry {
                    text: item.text.clone(),
                    unhidden,
                    letters,
                    clue: item.clue.clone(),
                    has_built_in_clue: false,
                    line: item.line,
                    is_secret: false,
                    language: self.lettering.language,
                });
            }
        }
        entries
    }

    fn unhidden(&self, text: &str) -> Unhidden {
        let Lettering { language, skips_articles, .. } = self.lettering;
        if self.is_literal {
            return Unhidden::default();
        }
        Unhidden::of(text, |word| skips_articles && language.is_article(word))
    }

    pub(super) fn why_empty(&self, outline: &Outline) -> ReadError {
        if outline.fates.values().any(|&fate| fate == Fate::LeftOut(Why::Hidden)) {
            let cause = "it has no words but those that are hidden in the file. Unhide them, or give --column.";
            return ReadError::Missing(cause.to_owned());
        }
        if outline.fates.len() > 1 && outline.fates.values().all(|&fate| fate == Fate::Heading) {
            return ReadError::Missing(
                "it has no words, as every line is a heading. One that starts with # or ends in a colon is.".to_owned(),
            );
        }
        let has_numbers = self.dropped.iter().any(|(_, why)| *why == Why::NoLetters);
        if has_numbers { ReadError::OnlyNumbers } else { ReadError::NoWords }
    }

    /// Returns the outline's notes, followed by the filter's own.
    pub(super) fn notes(&self, outline: &Outline) -> Vec<String> {
        let dropped =
            |why: Why| self.dropped.iter().filter(|(_, own)| *own == why).map(|(item, _)| quoted(&item.text)).collect();
        let own = [
            listing("Repeats, hidden only once", dropped(Why::Repeat), ""),
            listing("Left out, as one letter is too short to hide", dropped(Why::TooShort), ""),
            listing("Left out, with no letters to hide", dropped(Why::NoLetters), ""),
            listing("Hidden without the letters in brackets", self.with_part_in_brackets.clone(), ""),
            listing("Hidden without their symbols", self.with_symbols.clone(), ""),
        ];
        let language = self.lettering.language;
        let no_articles = (self.lettering.skips_articles && !language.has_articles()).then(|| {
            "No articles were skipped, as none are known for the list's language. --language names it.".to_owned()
        });
        outline.notes.iter().chain(&no_articles).chain(own.iter().flatten()).cloned().collect()
    }
}

impl Outline {
    /// The items that would not be hidden, and why. A word may be in two sections if they `are_apart`.
    pub(crate) fn dropped(&self, lettering: Lettering, are_apart: bool) -> Vec<(Item, Why)> {
        let mut filter = EntryFilter::new(self, lettering);
        if are_apart {
            for section in &self.sections {
                filter.entries(section.items.iter());
            }
        } else {
            filter.entries(self.items());
        }
        filter.dropped
    }
}
