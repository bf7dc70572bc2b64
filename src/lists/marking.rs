//! Lets the user overrule the guesses on screen, by saying what a cell, a row, a column or a sheet is.

use super::{
    CellAddress, ListFile,
    document::DocumentRow,
    fate::Why,
    reading::{Reading, Role},
};

/// How much of a file a marking covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Cell,
    Row,
    Column,
    Sheet,
}

/// A role that the user has given to a part of their file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marking {
    pub(crate) place: CellAddress,
    pub(crate) extent: Extent,
    pub(crate) role: Role,
}

impl ListFile {
    /// Applies a marking. It is ignored if the file has no such row.
    pub(crate) fn mark(&mut self, Marking { place, extent, role }: Marking) {
        let Some(row) = self.document.sheets.get(place.sheet).and_then(|sheet| sheet.rows.get(place.row)) else {
            return;
        };
        let reading = &mut self.readings[place.sheet];
        // Marking any part of a sheet that was left out brings the sheet back.
        reading.left_out = None;
        match (extent, role) {
            (Extent::Sheet, Role::LeftOut(why)) => reading.left_out = Some(why),
            (Extent::Sheet, _) => {}
            (Extent::Cell, _) => _ = reading.cells.insert((place.row, place.column), role),
            (Extent::Row, _) => {
                reading.cells.retain(|&(row, _), _| row != place.row);
                reading.rows[place.row] = role;
                reading.marked_rows.insert(place.row);
                if role == Role::LeftOut(Why::Header) {
                    name_columns(reading, row);
                }
            }
            (Extent::Column, _) => {
                reading.cells.retain(|&(_, column), _| column != place.column);
                let is_hidden_again =
                    matches!(role, Role::LeftOut(_)) && self.document.sheets[place.sheet].hides(place.column);
                let role = if is_hidden_again { Role::LeftOut(Why::Hidden) } else { role };
                reading
                    .columns
                    .entry(place.column)
                    .and_modify(|column| (column.role, column.is_guessed) = (role, false));
            }
        }
    }

    /// The other rows, on any sheet, that are still in use and differ from this one only in their numbers.
    pub(crate) fn twins(&self, place: CellAddress) -> Vec<CellAddress> {
        let own = without_numbers(self.document.row_at(place));
        let mut twins = Vec::new();
        for (sheet, reading) in self.readings.iter().enumerate().filter(|(_, reading)| reading.left_out.is_none()) {
            for (index, row) in self.document.sheets[sheet].rows.iter().enumerate() {
                let is_other = (sheet, index) != (place.sheet, place.row);
                if is_other && !matches!(reading.rows[index], Role::LeftOut(_)) && without_numbers(row) == own {
                    twins.push(CellAddress { sheet, row: index, column: row.cells[0].column });
                }
            }
        }
        twins
    }
}

/// Names the columns from a header row. A column of headings needs its name to turn a bare 3 into "Week 3".
fn name_columns(reading: &mut Reading, header: &DocumentRow) {
    for (&number, column) in &mut reading.columns {
        column.name = crate::text::one_line(header.cell(number));
    }
}

fn without_numbers(row: &DocumentRow) -> String {
    row.joined().to_lowercase().replace(|character: char| character.is_ascii_digit(), "")
}
