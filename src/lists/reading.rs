//! A [`Reading`] says what each row, column and cell of a sheet is: words, clues, a heading and so on. It is plain
//! data, which `propose` guesses and the user may then change.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use super::{CellAddress, ClueAfter, Form, document::DocumentRow, fate::Why};
use crate::text::{one_line, wording::quoted};

/// What a row, a column or a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Entries to hide. In a row with this role, each cell takes the role of its column.
    Words,
    /// A row of clues belongs to the words above it, and a column to the words beside it.
    Clues,
    /// A row with this role is one heading. In a column with it, each cell is the heading of its row.
    Heading,
    /// Each cell is the heading of the words below it.
    ColumnHeadings,
    /// A heading, a colon and its words: "Week 3: cat, dog".
    HeadedWords,
    Title,
    LeftOut(Why),
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub(crate) role: Role,
    pub(super) form: Form,
    /// The column's header, which is empty if it has none.
    pub(super) name: String,
    /// Whether nothing but its contents speak for its role: no header, no flag, and no choice on screen.
    pub(super) is_guessed: bool,
}

/// The reading of one sheet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// Why the whole sheet is left out, if it is.
    pub(crate) left_out: Option<Why>,
    /// The role of each row.
    pub(crate) rows: Vec<Role>,
    /// The columns that have a cell or a name, by their number from 0.
    pub(crate) columns: BTreeMap<usize, Column>,
    /// The roles of single cells, by row and column. They overrule those of the row and the column.
    pub(crate) cells: BTreeMap<(usize, usize), Role>,
    /// The rows whose role the user has given on screen.
    pub(super) marked_rows: BTreeSet<usize>,
    /// The form of the rows that are lines of text, and so belong to no column.
    pub(crate) lines: Form,
    /// Whether a bare number or letter before an entry is numbering, and not part of it as in "7 dwarfs".
    pub(super) has_bare_numbers: bool,
    /// Notes for the user on the guesses that could well be wrong.
    pub(super) notes: Vec<String>,
}

impl Reading {
    /// Returns a cell's own role, or else its row's, or else its column's.
    pub(super) fn role_of(&self, index: usize, row: &DocumentRow, column: usize) -> Role {
        if let Some(why) = self.left_out {
            return Role::LeftOut(why);
        }
        if let Some(&role) = self.cells.get(&(index, column)) {
            return role;
        }
        match self.column_of(row, column) {
            // A hidden cell is no part of its row's heading or clue.
            Some(column) if self.rows[index] == Role::Words || column.role == Role::LeftOut(Why::Hidden) => column.role,
            _ => self.rows[index],
        }
    }

    /// Whether the user has said on screen what this cell or its row is.
    pub(super) fn is_marked(&self, place: CellAddress) -> bool {
        self.marked_rows.contains(&place.row) || self.cells.contains_key(&(place.row, place.column))
    }

    pub(super) fn column_of(&self, row: &DocumentRow, column: usize) -> Option<&Column> {
        if row.is_line { None } else { self.columns.get(&column) }
    }

    pub(super) fn columns_with(&self, role: Role) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |(_, column)| column.role == role).map(|(&number, _)| number)
    }
}

/// Shows the reading as the flags that would ask for it.
impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_row = |role: Role| self.rows.contains(&role);
        let mut flags = Vec::new();
        if has_row(Role::LeftOut(Why::Header)) || has_row(Role::ColumnHeadings) {
            flags.push("--header".to_owned());
        }
        let is_set_aside = |column: &Column| matches!(column.role, Role::Clues | Role::LeftOut(Why::Column));
        let is_named = |column: &Column| !column.name.is_empty();
        if !has_row(Role::ColumnHeadings)
            && self.columns.values().any(|column| is_set_aside(column) || is_named(column))
        {
            flags.extend(self.columns_with(Role::Words).map(|column| format!("--column {}", column + 1)));
        }
        if let Some(column) = self.columns_with(Role::Clues).next() {
            flags.push(format!("--clue-column {}", column + 1));
        }
        match &self.lines {
            Form::ClueAfter(ClueAfter::Text(text)) => flags.push(format!("--clue-after {}", quoted(&one_line(text)))),
            Form::ClueAfter(ClueAfter::Space) => flags.push("--clue-after space".to_owned()),
            Form::ClueAfter(ClueAfter::Line) => flags.push("--clue-after line".to_owned()),
            _ => {}
        }
        match self.columns_with(Role::Heading).next() {
            _ if has_row(Role::ColumnHeadings) => flags.push("--sections columns".to_owned()),
            Some(0) if !self.columns.values().any(is_named) => flags.push("--sections rows".to_owned()),
            Some(column) => flags.push(format!("--sections {}", column + 1)),
            None => {}
        }
        formatter.write_str(&flags.join(" "))
    }
}
