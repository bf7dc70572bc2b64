//! Writes the notes that tell the user what was left out of their list, and which guesses may be wrong. They are
//! derived from the fates of the cells, so no word is dropped silently.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Fate, Form, Outline,
    fate::Why,
    line::{has_letters, word_count},
    propose::oddities,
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
    notes.extend(on_entries(outline, readings, &notes));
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

/// Writes notes on the entries that were kept but may have been misread.
fn on_entries(outline: &Outline, readings: &[Reading], earlier: &[String]) -> Vec<String> {
    let items: Vec<_> = outline.items().collect();
    let form_of = |item: &Item| {
        let reading = &readings[item.place.sheet];
        let column = reading.column_of(outline.document.row_at(item.place), item.place.column);
        column.map_or(&reading.lines, |column| &column.form)
    };
    let is_long = |item: &&&Item| item.clue.is_none() && word_count(&item.text) >= 4 && *form_of(item) != Form::Whole;
    let long: Vec<_> = items.iter().filter(is_long).collect();
    if !long.is_empty() && 3 * long.len() >= items.len() {
        let text = format!("Entries such as {} look like clues, or like words joined to them.", quoted(&long[0].text));
        return vec![format!("{text} --clue-after TEXT, space or line says where a clue starts.")];
    }
    let could_be_three =
        |item: &&Item| item.clue.is_none() && word_count(&item.text) == 3 && *form_of(item) != Form::Whole;
    if items.len() > 1 && items.iter().all(could_be_three) {
        let text = format!("Each line is one entry, such as {}.", quoted(&items[0].text));
        return vec![format!("{text} `wordhoard edit` can split them at their spaces.")];
    }
    let odd = oddities(&items).into_iter().filter(|item| has_letters(&item.text)).map(|item| quoted(&item.text));
    let odd = odd.filter(|text| !earlier.iter().any(|note| note.starts_with(text)));
    let odd = listing("Kept, though unlike the rest", odd.collect(), "`wordhoard edit` can leave one out.");

    // Among lines of one entry each, a single comma may be an entry's own.
    let cells: Vec<_> = items.chunk_by(|first, second| first.place == second.place).collect();
    let is_headed = |item: &Item| readings[item.place.sheet].rows[item.place.row] == Role::HeadedWords;
    let is_pair = |cell: &&&[&Item]| {
        cell.len() == 2 && !is_headed(cell[0]) && outline.document.text_at(cell[0].place).contains(',')
    };
    let pairs = cells.iter().filter(is_pair).map(|cell| cited(outline.document.text_at(cell[0].place))).collect();
    let are_single = 2 * cells.iter().filter(|cell| cell.len() == 1).count() > cells.len();
    let split = listing("Split at a comma", pairs, "Quotes keep a line whole.").filter(|_| are_single);
    odd.into_iter().chain(split).collect()
}

fn cited(text: &str) -> String {
    quoted(&one_line(text))
}
