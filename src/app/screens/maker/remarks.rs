//! The maker's warnings about lines of the list, such as a word that looks misspelt.

use crate::{
    app::parts::{EntryLine, TextArea},
    lists::Remark,
};

#[derive(Default)]
pub(crate) struct Remarks {
    pub(super) all: Vec<Remark>,
    /// The row that is being typed. Its remarks are hidden, since an unfinished word is not a mistake.
    pub(super) unfinished: Option<usize>,
}

impl Remarks {
    /// Returns the remarks to show, each with its row in the pane of words.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Remark)> {
        self.all.iter().map(|remark| (remark.line - 1, remark)).filter(|&(row, _)| Some(row) != self.unfinished)
    }

    /// Returns the remark nearest to the cursor's row, which is the one whose text is shown.
    pub(crate) fn nearest_to(&self, cursor: usize) -> Option<(usize, &Remark)> {
        self.shown().min_by_key(|(row, _)| row.abs_diff(cursor))
    }

    /// Replaces the misspelt word of the nearest remark with its suggested spelling.
    pub(super) fn mend(&self, words: &mut TextArea) {
        let Some((row, Remark { slip: Some((word, nearest)), .. })) = self.nearest_to(words.row) else { return };
        let mut text = words.lines[row].text().to_owned();
        let is_whole = |&at: &usize| {
            !text[..at].ends_with(char::is_alphabetic) && !text[at + word.len()..].starts_with(char::is_alphabetic)
        };
        if let Some(at) = text.match_indices(word).map(|(at, _)| at).find(is_whole) {
            text.replace_range(at..at + word.len(), nearest);
            words.lines[row] = EntryLine::new(&text);
        }
    }
}
