//! A [`RowView`] is a row as the guesses see it: its text without any bullet, and its role so far.

use crate::lists::{
    Role, Sheet,
    document::{DocumentRow, Markup},
    line::{fields, split_clue},
    markers::unmarked,
};

pub(super) struct RowView<'a> {
    pub(super) row: &'a DocumentRow,
    /// The index of the row in its sheet.
    pub(super) index: usize,
    /// The row's text without a bullet or number, if it is a line or has only a first cell.
    pub(super) text: Option<&'a str>,
    /// Whether the row is numbered or bulleted.
    pub(super) is_item: bool,
    pub(super) after_gap: bool,
    /// This is `None` until a guess settles it. A row that is never settled is read as words.
    pub(super) role: Option<Role>,
}

/// How a row is laid out, which tells one block of a file from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowShape {
    Heading,
    Item,
    WithClue,
    Separated,
    Plain,
}

impl<'a> RowView<'a> {
    /// Makes a view of each row that the format does not itself leave out.
    pub(super) fn all(sheet: &'a Sheet, has_bare_numbers: bool) -> Vec<Self> {
        let rows = || sheet.rows.iter().enumerate().filter(|(_, row)| !matches!(row.mark, Markup::LeftOut(_)));
        let first_column = rows().filter(|(_, row)| !row.is_line).map(|(_, row)| row.cells[0].column).min();
        let view = |(index, row): (usize, &'a DocumentRow)| {
            let is_alone = row.is_line || (row.cells.len() == 1 && Some(row.cells[0].column) == first_column);
            let written = is_alone.then(|| &*row.cells[0].text);
            let text = written.map(|text| unmarked(text, has_bare_numbers));
            let role = match row.mark {
                Markup::Heading => Some(Role::Heading),
                Markup::Clue => Some(Role::Clues),
                _ => None,
            };
            Self {
                row,
                index,
                text,
                is_item: row.mark == Markup::Item || text != written,
                after_gap: row.after_gap,
                role,
            }
        };
        rows().map(view).collect()
    }

    /// The row's text, if it has no bullet or number and no role yet.
    pub(super) fn open_text(&self) -> Option<&'a str> {
        self.text.filter(|_| self.role.is_none() && !self.is_item)
    }

    pub(super) fn first_text(&self) -> &'a str {
        self.text.unwrap_or(&self.row.cells[0].text)
    }

    pub(super) fn is_heading(&self) -> bool {
        matches!(self.role, Some(Role::Heading | Role::Title))
    }

    pub(super) fn is_left_out(&self) -> bool {
        matches!(self.role, Some(Role::LeftOut(_)))
    }

    /// Whether the row has cells beyond the first column.
    pub(super) fn is_wide(&self) -> bool {
        self.text.is_none()
    }

    pub(super) fn shape(&self) -> RowShape {
        match self.text {
            _ if self.is_heading() => RowShape::Heading,
            _ if self.is_item => RowShape::Item,
            Some(text) if split_clue(text).is_some() => RowShape::WithClue,
            Some(text) if fields(text).nth(1).is_none() => RowShape::Plain,
            _ => RowShape::Separated,
        }
    }
}
