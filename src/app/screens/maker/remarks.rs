//! The lines of the list that have something amiss.

use crate::{
    app::parts::{EntryLine, TextArea},
    lists::Remark,
};

#[derive(Default)]
pub(crate) struct Remarks {
    pub(super) all: Vec<Remark>,
    /// The row that is being typed. A word is not wrong for being unfinished.
    pub(super) unfinished: Option<usize>,
}

impl Remarks {
    /// Each with its row of the pane.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Remark)> {
        self.all.iter().map(|remark| (remark.line - 1, remark)).filter(|&(row, _)| Some(row) != self.unfinished)
    }

    /// The one that is spelt out, which is the nearest to the cursor's row.
    pub(crate) fn nearest_to(&self, cursor: usize) -> Option<(usize, &Remark)> {
        self.shown().min_by_key(|(row, _)| row.abs_diff(cursor))
    }

    /// Puts the nearest word in the place of the slip that is spelt out.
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
