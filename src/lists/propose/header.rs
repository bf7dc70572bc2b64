//! Finds the header of a table: the row, if any, that names its columns.

use std::collections::BTreeMap;

use super::{
    contents::{Holds, SAMPLE, contents},
    looks::{is_blank_to_fill, is_label, is_lower_case, mostly},
    names::{Named, are_plainly_a_header, named, names_words, names_words_or_clues},
    view::RowView,
};
use crate::{
    lists::{
        Choices, LONGEST_TITLE, Reading, Role, Sections, Sheet, Why,
        document::Markup,
        line::{bare, fields},
    },
    text::{
        one_line,
        wording::{quoted, sampled, shortened},
    },
};

/// How many lines of title and instructions may stand above a header.
const MOST_ABOVE: usize = 8;

/// What each column is called, by its number from 0.
pub(super) type Names = BTreeMap<usize, String>;

pub(super) struct HeaderRow {
    /// The row's index among the views, or `None` if the format names the columns without a row.
    pub(super) at: Option<usize>,
    pub(super) names: Names,
    /// Whether its cells are the headings of sections, as in "Week 1, Week 2".
    pub(super) heads_sections: bool,
}

pub(super) fn find(sheet: &Sheet, views: &[RowView], choices: &Choices) -> Option<HeaderRow> {
    if !sheet.names.is_empty() {
        let names = sheet.names.iter().cloned().enumerate().collect();
        return Some(HeaderRow { at: None, names, heads_sections: false });
    }
    let at = top_row(views, choices)?;
    let names = names_in(&views[at]);
    let is_implied =
        choices.named_columns().any(|name| name.number().is_none()) || choices.sections == Some(Sections::Columns);
    let is_one = choices.header.unwrap_or_else(|| is_implied || is_header(sheet, &views[at..], &names, choices));
    let heads_sections = match choices.sections {
        Some(ref sections) => *sections == Sections::Columns,
        None => are_labels(names.values().map(String::as_str)),
    };
    is_one.then_some(HeaderRow { at: Some(at), names, heads_sections })
}

impl HeaderRow {
    /// Sets the role of the header's row, and of each row that repeats it or is marked as another header.
    pub(super) fn settle(&self, views: &mut [RowView], choices: &Choices, reading: &mut Reading) {
        let Some(at) = self.at else { return };
        let role = if self.heads_sections { Role::ColumnHeadings } else { Role::LeftOut(Why::Header) };
        views[at].role = Some(role);
        let top = views[at].row;
        for view in views[at + 1..].iter_mut().filter(|view| view.role.is_none()) {
            let is_repeat = self.names.len() > 1 && view.row.texts().eq(top.texts());
            if self.heads_sections && are_labels(view.row.texts()) {
                view.role = Some(Role::ColumnHeadings);
            } else if is_repeat || view.row.mark == Markup::Header {
                view.role = Some(role);
            }
        }
        let is_plainly_one = are_plainly_a_header(&self.names.values().map(String::as_str).collect::<Vec<_>>());
        if choices.header.is_none() && !choices.wants_table() && !self.heads_sections && !is_plainly_one {
            let names = sampled(self.names.values().map(|name| quoted(name)));
            reading.notes.push(format!("A header, not words: {names}. --header=false keeps it."));
        }
    }
}

/// Finds the row that is most likely to be a header. There may be a title above it.
pub(super) fn top_row(views: &[RowView], choices: &Choices) -> Option<usize> {
    let could_be_it = |view: &RowView| !view.is_heading() && !view.row.texts().all(is_blank_to_fill);
    let near_top = || views.iter().enumerate().filter(|(_, view)| could_be_it(view)).take(MOST_ABOVE + 1);
    let first_that = |test: &dyn Fn(&RowView) -> bool| near_top().find(|(_, view)| test(view)).map(|(at, _)| at);
    let has_chosen_name = |view: &RowView| {
        let names: Vec<_> = names_in(view).into_values().collect();
        choices.named_columns().any(|name| name.number().is_none() && name.find(&names, "").is_ok())
    };
    let first = first_that(&|_| true);
    let marked = views.iter().position(|view| matches!(view.row.mark, Markup::Header | Markup::SetApart));
    // A first line of just "Word" is the header, even if the rows below it have several columns.
    let is_word = |view: &RowView| view.text.is_some_and(is_the_name_word);
    let below_a_title = first_that(&|view| choices.is_csv && view.after_gap && is_word(view));
    let alone = first.filter(|&first| is_word(&views[first])).or(below_a_title);
    marked
        .or(first_that(&has_chosen_name))
        .or(alone)
        .or(first_that(&|view| names_in(view).len() > 1 && is_surely_header(&names_in(view))))
        .or(first_that(&|view| view.row.cells.len() > 1 && are_labels(view.row.texts())))
        .or(first_that(&|view| names_in(view).len() > 1))
        .or(first)
}

/// Reads a row as column names. A header may be typed with commas above rows that were pasted with tabs.
pub(super) fn names_in(view: &RowView) -> Names {
    let typed: Vec<_> = view.text.into_iter().flat_map(fields).take(SAMPLE).collect();
    if typed.len() > 1 && typed.iter().all(|name| named(name).is_some()) {
        typed.into_iter().map(tidied).enumerate().collect()
    } else {
        view.row.cells.iter().map(|cell| (cell.column, tidied(&cell.text))).collect()
    }
}

/// The text of a header's cell, as the name of its column.
pub(super) fn tidied(text: &str) -> String {
    shortened(&one_line(bare(text)), LONGEST_TITLE)
}

/// Whether the first of some rows is a header.
fn is_header(sheet: &Sheet, views: &[RowView], names: &Names, choices: &Choices) -> bool {
    let (top, body) = (&views[0], &views[1..views.len().min(SAMPLE)]);
    match top.row.mark {
        Markup::Header => return true,
        Markup::SetApart if !is_lower_case(top.first_text()) => return true,
        _ if top.is_item => return false,
        _ => {}
    }
    if names.len() == 1 {
        // A single column's header must be "Word" or the like. In small letters, "word" is as likely to be an entry.
        return names.values().all(|name| is_the_name_word(name) && (name != "word" || choices.is_csv));
    }
    let is_over_a_table = body.first().is_some_and(|next| next.is_wide());
    if are_labels(names.values().map(String::as_str)) {
        return is_over_a_table && (!body[0].after_gap || !sheet.has_commas);
    }
    // "English, French" may also start a list of languages.
    let is_language = |text: &str| matches!(named(text), Some(Named::Language(_)));
    if body.first().is_some_and(|next| next.row.texts().any(is_language))
        && !names.values().any(|name| is_the_name_word(name))
    {
        return false;
    }
    let names_words_and_more = names.values().any(|name| names_words(name))
        && names.values().filter(|name| names_words_or_clues(name)).count() > 1;
    is_surely_header(names)
        || (names_words_and_more && is_over_a_table)
        || names_a_column_and_stands_out(sheet, body, names)
}

/// Whether every cell is a known column name, as in "Word, Clue" or "Deutsch, English".
fn is_surely_header(names: &Names) -> bool {
    let could_be_words = |name: &String| named(name) == Some(Named::Other) && is_lower_case(name);
    names.values().all(|name| named(name).is_some()) && !names.values().all(could_be_words)
}

/// Whether a row such as "Word, Origin" stands over rows that are in small letters or are not all single words.
fn names_a_column_and_stands_out(sheet: &Sheet, body: &[RowView], names: &Names) -> bool {
    let last = names.last_key_value().map_or(0, |(&column, _)| column);
    let fits = mostly(body, |view| view.row.cells.iter().all(|cell| cell.column <= last));
    // A clue with a comma and no quotes spills into cells that the header does not have.
    let may_spill = named(&names[&last]) == Some(Named::Clues);
    let is_capitalised =
        names.values().all(|name| !is_lower_case(name)) && mostly(body, |view| view.row.texts().any(is_lower_case));
    let has_other_than_words = contents(sheet, body, true).values().any(|&holds| holds != Holds::Words);
    names.values().any(|name| names_words_or_clues(name))
        && (is_capitalised || has_other_than_words)
        && (fits || may_spill)
}

/// Whether the cells are two or more labels such as "Week 1" and "Week 2". The first cell need not be one.
pub(super) fn are_labels<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<_> = cells.map(is_label).collect();
    labels.iter().filter(|&&is_one| is_one).count() > 1 && labels[1..].iter().all(|&is_one| is_one)
}

pub(super) fn is_the_name_word(text: &str) -> bool {
    ["word", "words"].iter().any(|name| name.eq_ignore_ascii_case(bare(text)))
}
