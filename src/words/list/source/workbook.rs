//! Workbooks, by calamine: .xlsx, .ods and .xls.

use std::{fmt, io::Cursor};

use calamine::{Data, Ods, Reader, SheetVisible, Xls, XlsError, Xlsx};

use super::archive::{Archive, Xml, attribute, damaged};
use crate::{
    text::{MOST_BYTES, ReadError, wording::quoted},
    words::list::rows::{Document, Mark},
};

const ODS_BODY: &str = "content.xml";
/// calamine holds an .ods sheet as a rectangle, so its empty cells take memory too.
const MOST_ODS_CELLS: usize = 4_000_000;

pub(super) fn read_zipped(bytes: &[u8], archive: &mut Archive, document: &mut Document) -> Result<(), ReadError> {
    if archive.has(ODS_BODY) {
        check_repeats(archive)?;
        return read_ranges(Ods::new(Cursor::new(bytes)).map_err(damaged)?, document);
    }
    // Cell by cell, since one stray cell far out would make a rectangle of billions.
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in visible_sheets(&workbook, document) {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut sheet = Cells::open(&name, document);
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheet.end_row()?;
    }
    Ok(())
}

/// The container of an .xls file, which is also that of a .doc file and of any newer file that is locked.
pub(super) fn read_old(bytes: &[u8], document: &mut Document) -> Result<(), ReadError> {
    let name = Vec::from_iter("EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes));
    let is_locked = bytes.windows(name.len()).any(|window| window == name);
    match Xls::new(Cursor::new(bytes)) {
        Ok(workbook) => read_ranges(workbook, document),
        Err(error) if is_locked || matches!(error, XlsError::Password) => {
            Err(ReadError::Unopenable("it is locked with a password".to_owned()))
        }
        Err(_) => Err(ReadError::Unopenable("it is damaged, or is an old Word file".to_owned())),
    }
}

fn read_ranges<'a>(
    mut workbook: impl Reader<Cursor<&'a [u8]>, Error: fmt::Display>,
    document: &mut Document,
) -> Result<(), ReadError> {
    for name in visible_sheets(&workbook, document) {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Cells::open(&name, document);
        for (row, column, value) in range.used_cells() {
            sheet.add(top as usize + row, left as usize + column, value)?;
        }
        sheet.end_row()?;
    }
    Ok(())
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>, document: &mut Document) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet) {
        if sheet.visible == SheetVisible::Visible {
            names.push(sheet.name.clone());
        } else {
            document
                .notes
                .push(format!("The hidden sheet {} was left out.", quoted(&crate::text::one_line(&sheet.name))));
        }
    }
    names
}

/// Gathers a sheet's cells, which come in reading order, into rows.
struct Cells<'a> {
    document: &'a mut Document,
    row: usize,
    cells: Vec<String>,
}

impl<'a> Cells<'a> {
    fn open(name: &str, document: &'a mut Document) -> Self {
        document.open_sheet(name);
        Self { document, row: 0, cells: Vec::new() }
    }

    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ReadError> {
        const MOST_COLUMNS: usize = 1 << 14;
        if matches!(value, Data::Empty | Data::Error(_)) {
            return Ok(());
        } else if row != self.row {
            self.end_row()?;
            if row != self.row + 1 {
                self.document.gap();
            }
            self.row = row;
        }
        let text = value.to_string();
        if column >= MOST_COLUMNS || text.len() > MOST_BYTES / MOST_COLUMNS * 8 {
            return Err(ReadError::TooLarge);
        }
        self.cells.resize(column.max(self.cells.len()), String::new());
        self.cells.push(text);
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        self.document.push(self.row + 1, Mark::None, self.cells.drain(..))
    }
}

/// An .ods file can say that a row, a cell or a space is repeated, which unpacks it a second time.
fn check_repeats(archive: &mut Archive) -> Result<(), ReadError> {
    let (mut row, mut column, mut widest, mut cells, mut bytes) = (0_usize, 0_usize, 0, 0_usize, 0_usize);
    let (mut rows_alike, mut cells_alike, mut earlier_sheets) = (1_usize, 1_usize, 0_usize);
    archive.walk(ODS_BODY, |xml| {
        let mut length = if let Xml::Text(text) = xml { text.trim().len() } else { 0 };
        if let Xml::Open(element) = xml {
            let count = |name| attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1);
            match element.local_name().as_ref() {
                "table" => (row, widest, earlier_sheets) = (0, 0, cells),
                "table-row" => {
                    rows_alike = count("number-rows-repeated");
                    row = row.saturating_add(rows_alike);
                    column = 0;
                }
                "table-cell" | "covered-table-cell" => {
                    cells_alike = count("number-columns-repeated");
                    column = column.saturating_add(cells_alike);
                    length = ["value-type", "formula"].iter().filter_map(|name| attribute(element, name)).count()
                        + attribute(element, "string-value").map_or(0, |text| text.len());
                }
                "s" => length = count("c"),
                _ => {}
            }
        }
        if length > 0 {
            widest = widest.max(column);
            cells = earlier_sheets.saturating_add(row.saturating_mul(widest));
            bytes = bytes.saturating_add(length.saturating_mul(rows_alike).saturating_mul(cells_alike));
        }
        if cells > MOST_ODS_CELLS || bytes > MOST_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
    })
}
