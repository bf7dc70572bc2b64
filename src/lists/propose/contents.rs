//! Classifies each column by a sample of its cells: as numbers, words, phrases and so on.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    looks::{counts_up, mostly},
    view::RowView,
};
use crate::lists::{
    Form, Sheet,
    line::{alternatives, fields, has_letters, split_clue, word_count},
    markers::after_marker,
};

/// How many cells are looked at to tell what a column holds.
pub(in crate::lists) const SAMPLE: usize = 200;

/// What most cells of a column hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Numbering,
    Numbers,
    TickBoxes,
    /// A few values that repeat, such as parts of speech.
    Labels,
    Words,
    Phrases,
}

/// Chooses a column's form. A named column's cells are taken whole, unless most are lists or are written like lines,
/// with bullets, slashes or clues.
pub(super) fn form_of(cells: &[&str], is_named: bool, has_clues: bool) -> Form {
    let is_list = |cell: &&str| cell.contains('\n') || (split_clue(cell).is_none() && fields(cell).nth(2).is_some());
    if !is_named {
        return if !has_clues && cells.iter().any(is_list) { Form::List } else { Form::Entry };
    }
    let are_like_lines = mostly(cells, |cell| after_marker(cell).is_some())
        || mostly(cells, |cell| alternatives(cell).len() > 1)
        || (!has_clues && mostly(cells, |cell| has_own_clue(cell)));
    if mostly(cells, is_list) {
        Form::List
    } else if are_like_lines {
        Form::Entry
    } else {
        Form::Whole
    }
}

/// Whether a cell includes a clue, as "otter: it swims" does. "Star Wars: A New Hope" does not, being in title case.
pub(super) fn has_own_clue(cell: &str) -> bool {
    split_clue(cell).is_some_and(|(entry, clue)| {
        let has_small_word =
            clue.split_whitespace().any(|word| word.len() > 4 && !word.starts_with(char::is_uppercase));
        has_small_word || !entry.starts_with(char::is_uppercase) || !clue.trim().starts_with(char::is_uppercase)
    })
}

/// Samples the first cells of each column. Unless `is_table`, rows that have only a first cell are skipped.
pub(super) fn samples<'a>(body: &[RowView<'a>], is_table: bool) -> BTreeMap<usize, Vec<&'a str>> {
    let mut samples = BTreeMap::<usize, Vec<&str>>::new();
    for cell in table_rows(body, is_table).flat_map(|view| &view.row.cells) {
        let sample = samples.entry(cell.column).or_default();
        if sample.len() < SAMPLE {
            sample.push(&cell.text);
        }
    }
    samples
}

fn table_rows<'a, 'b>(body: &'b [RowView<'a>], is_table: bool) -> impl Iterator<Item = &'b RowView<'a>> {
    body.iter().filter(move |view| view.is_wide() || (is_table && !view.row.is_line && !view.is_heading()))
}

/// Classifies each column that is not empty.
pub(super) fn contents(sheet: &Sheet, body: &[RowView], is_table: bool) -> BTreeMap<usize, Holds> {
    let (samples, rows) = (samples(body, is_table), table_rows(body, is_table).take(SAMPLE).count());
    let with_letters: Vec<_> = samples.iter().filter(|(_, cells)| mostly(*cells, |cell| has_letters(cell))).collect();
    let holds = |(&column, cells): (&usize, &Vec<&str>)| {
        // A clue may be as short as two words, but only beside one column, and not where commas could be a list's own.
        let is_second_of_two = matches!(with_letters[..], [_, (&second, _)] if second == column);
        let least = if is_second_of_two && !sheet.has_commas { 2 } else { 3 };
        let is_phrase = |cell: &&str| {
            word_count(cell) >= least && after_marker(cell).is_none() && (column > 0 || split_clue(cell).is_none())
        };
        let is_tick = |cell: &&str| ["true", "false"].iter().any(|value| value.eq_ignore_ascii_case(cell));
        let holds = if !mostly(cells, |cell| has_letters(cell)) {
            if counts_up(cells) { Holds::Numbering } else { Holds::Numbers }
        } else if cells.len() > 1 && mostly(cells, is_tick) {
            Holds::TickBoxes
        } else if mostly(cells, is_phrase) && 2 * cells.len() >= rows {
            Holds::Phrases
        } else if cells.len() > 2 && 2 * cells.iter().collect::<BTreeSet<_>>().len() <= cells.len() {
            Holds::Labels
        } else {
            Holds::Words
        };
        (column, holds)
    };
    samples.iter().map(holds).collect()
}
