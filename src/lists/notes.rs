//! Writes the notes that tell the user what was left out of their list, and which guesses may be wrong. They are
//! derived from the fates of the cells, so no word is dropped silently.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Fate, Outline,
    fate::Why,
    reading::{Reading, Role},
    section::Item,
};
use crate::text::{
    one_line,
    wording::{listing, quoted},
};

pub(super) fn of_reading(outline: &Outline, readings: &[Reading]) -> Vec<String> {
    let mut notes = outline.document.remarks.clone();
    // A workbook's sheets are often alike, so of the notes that start with the same words, one is enough.
    let mut openings = BTreeSet::new();
    let on_guesses = readings.iter().filter(|reading| reading.left_out.is_none()).flat_map(|reading| &reading.notes);
    notes.extend(on_guesses.filter(|note| openings.insert(note.split([':', '"']).next())).cloned());
    notes.extend(left_out(outline, readings));
    notes.extend(split_at_a_comma(outline, readings));
    notes
}

fn left_out(outline: &Outline, readings: &[Reading]) -> Vec<String> {
    let (mut columns, mut sheets, mut guessed) = (Vec::new(), Vec::new(), Vec::new());
    let mut marked = BTreeMap::<Why, Vec<String>>::new();
    let (mut seen_columns, mut hidden_columns) = (BTreeSet::new(), BTreeSet::new());
    for (&place, &fate) in &outline.fates {
        let Fate::LeftOut(why) = fate else { continue };
        let text = outline.document.text_at(place);
        let column = readings[place.sheet].column_of(outline.document.row_at(place), place.column);
        match why {
            // What such a column holds may be private, so the note gives only its number.
            Why::Hidden if column.is_some_and(|column| column.role == Role::LeftOut(Why::Hidden)) => {
                hidden_columns.insert(place.column + 1);
            }
            Why::Column if seen_columns.insert((place.sheet, place.column)) => {
                columns.push(match readings[place.sheet].columns[&place.column].name.as_str() {
                    "" => (place.column + 1).to_string(),
                    name => quoted(name),
                });
            }
            Why::Sheet if place.row == 0 => sheets.push(quoted(&outline.document.sheets[place.sheet].name)),
            Why::Hidden | Why::NoValue => marked.entry(why).or_default().push(cited(text)),
            Why::Blank | Why::Remark | Why::NotListed | Why::Address | Why::Total | Why::NoWord | Why::OtherData => {
                guessed.push(cited(text));
            }
            Why::Numbering if text.chars().filter(|character| character.is_alphabetic()).count() > 1 => {
                guessed.push(cited(text));
            }
            // A header has a note of its own where it is in doubt, and the rest could not be words.
            _ => {}
        }
    }
    let mut notes = Vec::new();
    let mut add = |about: &str, texts: Vec<String>, remedy: &'static str| notes.extend(listing(about, texts, remedy));
    add("Columns left out", columns, "--column, --clue-column or --sections would use one.");
    let hidden_columns = hidden_columns.iter().map(|number| format!("column {number}")).collect();
    add("Left out, as hidden in the file", hidden_columns, "--column or --clue-column would use one.");
    add("Sheets left out, without the columns that were named", sheets, "");
    for (why, texts) in marked {
        add(&format!("Left out, as {why}"), texts, "");
    }
    add("Left out", guessed, "`wordhoard words --explain` says why.");
    notes
}

/// Among lines of one entry each, a single comma may be an entry's own.
fn split_at_a_comma(outline: &Outline, readings: &[Reading]) -> Option<String> {
    let items: Vec<_> = outline.items().collect();
    let cells: Vec<_> = items.chunk_by(|first, second| first.place == second.place).collect();
    let is_headed = |item: &Item| readings[item.place.sheet].rows[item.place.row] == Role::HeadedWords;
    let is_pair = |cell: &&&[&Item]| {
        cell.len() == 2 && !is_headed(cell[0]) && outline.document.text_at(cell[0].place).contains(',')
    };
    let pairs = cells.iter().filter(is_pair).map(|cell| cited(outline.document.text_at(cell[0].place))).collect();
    let are_single = 2 * cells.iter().filter(|cell| cell.len() == 1).count() > cells.len();
    listing("Split at a comma", pairs, "Quotes keep a line whole.").filter(|_| are_single)
}

fn cited(text: &str) -> String {
    quoted(&one_line(text))
}
