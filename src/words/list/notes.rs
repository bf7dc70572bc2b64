//! What the reader has to say: each thing that it left out, and each guess that could be wrong.

use std::collections::BTreeMap;

use crate::text::wording::{listed, quoted};

/// Why some text is not in the list as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub(super) enum Reason {
    #[strum(to_string = "Headings, not words")]
    Heading,
    #[strum(to_string = "Headings with no words, so no puzzle")]
    EmptySection,
    #[strum(to_string = "Left out, as no part of the list (a bullet keeps one, and --clue-after line makes it a clue)")]
    Aside,
    #[strum(to_string = "Rows left out, with no word")]
    NoWord,
    #[strum(to_string = "Repeats, hidden only once")]
    Repeat,
    #[strum(to_string = "Left out, as one letter is too short to hide")]
    TooShort,
    #[strum(to_string = "Left out, with no letters")]
    Number,
    #[strum(to_string = "Hidden without their punctuation or symbols")]
    Symbols,
}

#[derive(Clone, Default)]
pub(super) struct Notes {
    remarks: Vec<String>,
    pub(super) texts: BTreeMap<Reason, Vec<String>>,
}

impl Notes {
    /// Each remark is made once.
    pub(super) fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub(super) fn add(&mut self, reason: Reason, text: &str) {
        let (texts, text) = (self.texts.entry(reason).or_default(), quoted(&crate::text::one_line(text)));
        if texts.last() != Some(&text) {
            texts.push(text);
        }
    }

    pub(super) fn into_sentences(self) -> Vec<String> {
        let texts = self.texts.into_iter().map(|(reason, texts)| format!("{reason}: {}.", listed(texts)));
        self.remarks.into_iter().chain(texts).collect()
    }
}
