//! Keeps a workbook's hidden columns out of the guesses. They may hold private notes, so the sheet is read as it looks
//! in a spreadsheet program. A hidden column is used only if the user names it.

use std::collections::BTreeSet;

use crate::lists::{Choices, Form, Name, Reading, Role, Sheet, Why, document::DocumentRow, reading::Column};

/// The hidden columns that have something in them, and that no choice names.
pub(super) fn unwanted_columns(sheet: &Sheet, choices: &Choices) -> BTreeSet<usize> {
    if sheet.hidden_columns.is_empty() {
        return BTreeSet::new();
    }
    let mut columns: BTreeSet<usize> = table_rows(sheet).flat_map(|row| &row.cells).map(|cell| cell.column).collect();
    columns.retain(|&column| sheet.hides(column));
    for column in choices.named_columns().filter_map(|name| column_called(name, sheet)) {
        columns.remove(&column);
    }
    columns
}

/// Where a hidden column and a visible one have the same header, the name means the visible one.
fn column_called(name: &Name, sheet: &Sheet) -> Option<usize> {
    if let Some(number) = name.number() {
        return number.checked_sub(1);
    }
    table_rows(sheet).find_map(|row| {
        let called = row.cells.iter().filter(|cell| name.is(&super::header::tidied(&cell.text)));
        called.map(|cell| cell.column).min_by_key(|&column| sheet.hides(column))
    })
}

fn table_rows(sheet: &Sheet) -> impl Iterator<Item = &DocumentRow> {
    sheet.rows.iter().filter(|row| !row.is_line)
}

/// Copies a workbook's sheet without some columns. A row that has nothing else becomes a gap.
pub(super) fn without(sheet: &Sheet, columns: &BTreeSet<usize>) -> Sheet {
    let (mut rows, mut is_below_gap) = (Vec::new(), false);
    for mut row in sheet.rows.iter().cloned() {
        row.cells.retain(|cell| row.is_line || !columns.contains(&cell.column));
        row.after_gap |= is_below_gap;
        is_below_gap = row.cells.is_empty();
        if !row.cells.is_empty() {
            rows.push(row);
        }
    }
    Sheet { rows, ..Sheet::default() }
}

/// Extends the reading of a copy made by `without` to the whole sheet, with those columns left out as hidden.
pub(super) fn put_back(mut reading: Reading, sheet: &Sheet, columns: &BTreeSet<usize>) -> Reading {
    let mut roles = reading.rows.into_iter();
    let is_in_copy = |row: &DocumentRow| row.is_line || row.cells.iter().any(|cell| !columns.contains(&cell.column));
    let role_of =
        |row: &DocumentRow| if is_in_copy(row) { roles.next() } else { None }.unwrap_or(super::role_by_format(row));
    reading.rows = sheet.rows.iter().map(role_of).collect();
    let hidden = Column { role: Role::LeftOut(Why::Hidden), form: Form::Entry, name: String::new(), is_guessed: false };
    reading.columns.extend(columns.iter().map(|&column| (column, hidden.clone())));
    reading
}
