//! Which lines are items, which are headings, and which are no part of the list.
//!
//! What the file marks comes first. Only where it marks nothing is a line judged by what it says, or by how it
//! stands out from the lines below.

use std::mem;

use super::{
    line::{
        bare, counts_up, fields, is_label, is_lower_case, mostly, names_a_list, split_clue, without_marker, word_count,
    },
    notes::{Notes, Reason},
    rows::{Mark, Row},
};

/// Turns the marks that are typed, such as `#`, `1.` and a closing colon, into those of the rows.
pub(super) fn read_marks(rows: &mut [Row]) {
    let lines = || rows.iter().filter(|row| row.mark == Mark::None).filter_map(Row::text);
    let doubtful = lines().filter(|line| without_marker(line, true) != without_marker(line, false));
    let markers = Vec::from_iter(doubtful.filter_map(|line| line.split([' ', '\t', '.']).next()));
    let is_numbered =
        markers.len() >= lines().count() / 2 && (counts_up(&markers) || mostly(&markers, |&marker| marker == "o"));
    for row in rows.iter_mut().filter(|row| row.mark == Mark::None) {
        let Some(text) = row.text() else { continue };
        let ends_in_colon =
            text.trim_end_matches(['*', '_', ' ', ',', ';', '"']).ends_with([':', '：']) && !text.contains(": ");
        if let Some(rest) = without_marker(text, is_numbered) {
            // Once more, for "- [ ] cat" and "1. • cat".
            row.cells[0] = without_marker(rest, false).unwrap_or(rest).to_owned();
            row.mark = Mark::Item;
        } else if text.starts_with('#') || (ends_in_colon && !is_blank_to_fill(text)) {
            row.mark = Mark::Heading;
        }
    }
}

/// Takes out what a worksheet has around its words, and marks the headings that nothing else has marked.
pub(super) fn settle(rows: &mut Vec<Row>, notes: &mut Notes) {
    // Where sentences are many, they are the entries.
    let has_few_sentences = 3 * rows.iter().filter(|row| is_instruction(row)).count() <= rows.len();
    let is_aside = |row: &Row| {
        row.mark == Mark::None && row.text().is_some_and(is_blank_to_fill) || has_few_sentences && is_instruction(row)
    };
    let asides = Vec::from_iter(rows.iter().map(is_aside));
    remove(rows, asides, notes);
    let asides = Vec::from_iter(rows.chunk_by_mut(|_, next| next.mark != Mark::Heading).flat_map(among_items));
    remove(rows, asides, notes);

    let has_capitalised_blocks = rows.array_windows().filter(|[row, next]| leads_lower_case(row, next)).count() > 1;
    // From the bottom up, since a title is told by the heading below it.
    for index in (0..rows.len()).rev() {
        let [row, below @ ..] = &rows[index..] else { continue };
        let (Mark::None, Some(next)) = (row.mark, below.first()) else { continue };
        if says_so(row, next, index == 0)
            || (has_capitalised_blocks && leads_lower_case(row, next))
            || stands_out(row, below)
            || (index == 0 && is_title(row, next))
        {
            rows[index].mark = Mark::Heading;
        }
    }
}

fn remove(rows: &mut Vec<Row>, asides: Vec<bool>, notes: &mut Notes) {
    let (mut asides, mut is_after_aside) = (asides.into_iter(), false);
    rows.retain_mut(|row| {
        let is_aside = asides.next() == Some(true);
        row.after_gap |= mem::replace(&mut is_after_aside, is_aside);
        if is_aside {
            notes.add(Reason::Aside, row.cell(0));
        }
        !is_aside
    });
}

/// In a section that is mostly items, an unmarked line is no word. It is a heading if it opens the file or a
/// new run of items, and otherwise an aside. Returns which rows are asides.
fn among_items(section: &mut [Row]) -> Vec<bool> {
    let count = |mark: Mark| section.iter().filter(|row| row.mark == mark && row.text().is_some()).count();
    let mut asides = vec![false; section.len()];
    if count(Mark::Item) <= count(Mark::None).max(1) {
        return asides;
    }
    let first_item = section.iter().position(|row| row.mark == Mark::Item).unwrap_or(0);
    let is_headed = section[0].mark == Mark::Heading;
    for index in 0..section.len() {
        let (row, next) = (&section[index], section.get(index + 1));
        let (Mark::None, Some(text)) = (row.mark, row.text()) else { continue };
        let is_short = word_count(text) <= 4 && form(row) == Form::Plain;
        let opens_run = next.is_some_and(|next| next.mark == Mark::Item) && (row.after_gap || !is_lower_case(text));
        if is_label(text) || (index < first_item && !is_headed) || (opens_run && is_short) {
            section[index].mark = Mark::Heading;
        } else {
            asides[index] = true;
        }
    }
    asides
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Heading,
    Item,
    WithClue,
    Separated,
    Plain,
}

fn form(row: &Row) -> Form {
    match (row.mark, row.text()) {
        (Mark::Heading, _) => Form::Heading,
        (Mark::Item, _) => Form::Item,
        (_, Some(text)) if split_clue(text).is_some() => Form::WithClue,
        (_, Some(text)) if fields(text).nth(1).is_none() => Form::Plain,
        _ => Form::Separated,
    }
}

fn is_blank_to_fill(text: &str) -> bool {
    const LABELS: [&str; 6] = ["name", "date", "class", "period", "teacher", "score"];
    let mut words = text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
    [":", "__", "...", "…"].iter().any(|blank| text.contains(blank))
        && words.all(|word| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word)))
}

fn is_instruction(row: &Row) -> bool {
    let (Mark::None, Some(text)) = (row.mark, row.text()) else { return false };
    let is_sentence =
        !is_lower_case(text) && text.ends_with(['.', '!', '?']) && text.split(',').any(|part| word_count(part) >= 4);
    is_sentence
        && (split_clue(text).is_none() || ["Directions:", "Instructions:"].iter().any(|lead| text.starts_with(lead)))
}

/// "Week 3", or "Spelling words" at the top or above a word in small letters.
fn says_so(row: &Row, next: &Row, is_first: bool) -> bool {
    let text = bare(row.cell(0));
    match form(row) {
        Form::Separated => row.cells.iter().flat_map(|cell| fields(cell)).all(is_label),
        Form::WithClue => form(next) != Form::WithClue && is_label(text) && !text.contains(','),
        _ => {
            is_label(text) || (!is_lower_case(text) && names_a_list(text) && (is_first || is_lower_case(next.cell(0))))
        }
    }
}

/// "Birds", after a gap and above "robin".
fn leads_lower_case(row: &Row, next: &Row) -> bool {
    row.after_gap
        && !next.after_gap
        && form(row) == Form::Plain
        && !is_lower_case(row.cell(0))
        && is_lower_case(next.cell(0))
}

/// A capitalised line that opens a block of another form, or a phrase that is set apart from the block below it.
fn stands_out(row: &Row, below: &[Row]) -> bool {
    if !row.after_gap || form(row) != Form::Plain || is_lower_case(row.cell(0)) {
        return false;
    }
    let (is_phrase, is_apart) = (word_count(row.cell(0)) > 1, below[0].after_gap);
    let second = below.get(1).filter(|second| !second.after_gap);
    match form(&below[0]) {
        Form::Item => true,
        // One comma among plain lines may be an entry's own.
        Form::Separated => is_apart || second.is_none_or(|second| form(second) != Form::Plain),
        Form::WithClue => is_phrase || is_apart,
        Form::Plain => is_phrase && is_apart && second.is_some(),
        Form::Heading => false,
    }
}

/// A first line may hold a comma, a colon or a dash and still be the title: "Year 4, week 3".
fn is_title(row: &Row, next: &Row) -> bool {
    !is_lower_case(row.cell(0))
        && match (form(row), form(next)) {
            (Form::Plain, below) => below == Form::Heading,
            (Form::Separated, Form::Heading) => next.after_gap && is_label(&row.cells.join(" ")),
            (own, below) => own != below && next.after_gap,
        }
}
