//! A [`Note`] tells the user one thing about how their list was read, and perhaps how to change that.

use std::{collections::BTreeSet, fmt};

use crate::text::wording::sampled;

/// A one-line note. The screen leaves out the remedy, since a key does there what the remedy's flag would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub(crate) text: String,
    pub(super) remedy: &'static str,
}

impl Note {
    pub(super) fn new(text: impl Into<String>, remedy: &'static str) -> Self {
        Self { text: text.into(), remedy }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(format!("{} {}", self.text, self.remedy).trim_end())
    }
}

/// Makes a note that lists some texts without repeats, or `None` if there are none.
pub(super) fn listing(about: &str, mut texts: Vec<String>, remedy: &'static str) -> Option<Note> {
    let mut seen = BTreeSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    (!texts.is_empty()).then(|| Note::new(format!("{about}: {}.", sampled(texts)), remedy))
}
