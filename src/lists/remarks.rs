//! Remarks on single lines of a list that is being typed: a doubt, a likely misspelling, or why an entry will not be hidden.

use std::collections::BTreeMap;

use super::Outline;
use crate::{
    text::wording::{listing, quoted},
    words::{Language, Lettering, misspellings},
};

pub(crate) struct Remark {
    /// The line of the list's text, counted from 1.
    pub(crate) line: usize,
    pub(crate) text: String,
    /// A word that looks misspelt, and the nearest that is not.
    pub(crate) slip: Option<(String, String)>,
}

impl Outline {
    /// Returns the remarks in the order of their lines. A word may be in two sections if they `are_apart`.
    pub(crate) fn remarks(&self, lettering: Lettering, are_apart: bool) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let mut add = |line: Option<usize>, text: String, slip: Option<(String, String)>| {
            remarks.extend(line.map(|line| Remark { line, text, slip }));
        };
        for (item, why) in self.dropped(lettering, are_apart) {
            add(item.line, format!("{} is {why}.", quoted(&item.text)), None);
        }
        let misspellings = self.misspellings(lettering.language);
        for doubt in &self.doubts {
            let text = format!("This {}. If it is right, put it in quotes.", doubt.why);
            add(Some(self.document.row_at(doubt.place).line), text, None);
        }
        for item in self.items() {
            for (word, nearest) in
                misspellings::words_of(&item.text).filter_map(|word| misspellings.get_key_value(word))
            {
                add(item.line, format!("{word} → {nearest}?"), Some((word.to_string(), nearest.clone())));
            }
        }
        remarks.sort_by_key(|remark| remark.line);
        remarks
    }

    /// Adds a note that names the likely misspellings, if there are any.
    pub(crate) fn note_misspellings(&mut self, language: Language) {
        let misspellings =
            self.misspellings(language).into_iter().map(|(word, nearest)| format!("{} ({nearest}?)", quoted(word)));
        self.notes.extend(listing("Kept, though perhaps misspelt", misspellings.collect(), ""));
    }

    fn misspellings(&self, language: Language) -> BTreeMap<&str, String> {
        misspellings::find(
            self.items().filter(|_| language.may_be_english() && !self.is_foreign).map(|item| item.text.as_str()),
        )
    }
}
