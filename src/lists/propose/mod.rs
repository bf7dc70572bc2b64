//! Guesses what the rows and columns of a sheet are, and returns that as a [`Reading`].
//!
//! It looks in turn at typed marks such as `#`, the [`header`], the [`columns`], the [`form`] of the lines, and then
//! which [`lines`] are headings or not part of the list. The file's markup is trusted before any guess, and the user's
//! choices before either. `docs/word-lists.md` lists every guess.

mod columns;
mod contents;
mod form;
mod header;
mod hidden;
mod lines;
mod looks;
mod names;
mod view;

pub(super) use contents::SAMPLE;
pub(super) use form::of_typed;
pub(super) use lines::has_bare_numbers;
pub(super) use looks::{is_english, is_lower_case, mostly, names_a_list};
pub(super) use names::{
    are_plainly_a_header, is_a_column_name, names_a_foreign_language, names_words, names_words_or_clues,
};

use self::view::RowView;
use super::{
    Choices, ClueAfter, Form,
    document::{DocumentRow, Markup, Sheet},
    reading::{Reading, Role},
};
use crate::text::ReadError;

/// Fails if the choices name a column that the sheet does not have.
pub(super) fn propose(sheet: &Sheet, choices: &Choices) -> Result<Reading, ReadError> {
    let unwanted = hidden::unwanted_columns(sheet, choices);
    if unwanted.is_empty() {
        return guess(sheet, choices);
    }
    let reading = guess(&hidden::without(sheet, &unwanted), choices)?;
    Ok(hidden::put_back(reading, sheet, &unwanted))
}

fn guess(sheet: &Sheet, choices: &Choices) -> Result<Reading, ReadError> {
    let lone_cells = sheet.rows.iter().filter(|row| row.mark == Markup::None && row.cells.len() == 1);
    let lone_cells: Vec<_> = lone_cells.map(|row| &*row.cells[0].text).collect();
    let mut reading = Reading { has_bare_numbers: has_bare_numbers(&lone_cells), ..Reading::default() };
    let mut views = RowView::all(sheet, reading.has_bare_numbers);
    lines::read_typed_marks(&mut views);

    let header = header::find(sheet, &views, choices);
    columns::propose(sheet, &views, header.as_ref(), choices, &mut reading)?;
    if let Some(header) = &header {
        header.settle(&mut views, choices, &mut reading);
    }
    form::propose(&views, header.is_some(), choices, &mut reading);
    if reading.lines == Form::ClueAfter(ClueAfter::Line) {
        lines::pair(&mut views);
    }
    lines::settle(sheet, &mut views, header.as_ref(), choices, &mut reading);

    reading.rows = sheet.rows.iter().map(role_by_format).collect();
    for view in views {
        reading.rows[view.index] = view.role.unwrap_or(Role::Words);
    }
    Ok(reading)
}

fn role_by_format(row: &DocumentRow) -> Role {
    if let Markup::LeftOut(why) = row.mark { Role::LeftOut(why) } else { Role::Words }
}
