//! Reads Excel workbooks, .xlsx and .xls, with the calamine crate.

use std::{collections::BTreeMap, io::Cursor};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::{
    archive::{Archive, Xml, attribute, damaged, is_on},
    number_formats::{self, NumberFormat},
    xls_records::Records,
};
use crate::{
    lists::{
        Why,
        document::{CellMarkup, Document, Markup},
    },
    text::{MOST_BYTES, ReadError, wording::thousands},
};

/// calamine holds an .xls sheet as a rectangle, so its empty cells take memory too.
const MOST_XLS_CELLS: usize = 3_000_000;
const HIDDEN: Markup = Markup::LeftOut(Why::Hidden);

/// Reads an .xlsx workbook. `main` is the part of the archive that lists the sheets.
pub(super) fn read_zipped(
    bytes: &[u8],
    archive: &mut Archive,
    main: &str,
    document: &mut Document,
) -> Result<(), ReadError> {
    archive.check_size()?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (parts, styles) = (parts_of_sheets(archive, main)?, number_formats::of_styles(archive, main)?);
    for (name, is_visible) in sheets(&workbook) {
        let mut sheet = SheetCells::open(&name, is_visible, document)?;
        if !is_visible {
            continue;
        }
        let mut formats = Vec::new().into_iter();
        if let Some(part) = parts.get(&name) {
            sheet.find_tables(archive, part)?;
            formats = sheet.find_looks(archive, part, &styles)?.into_iter();
        }
        // Read cell by cell, since one distant stray cell would make a rectangle of billions.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            match (Data::from(cell.value), cell.formula, formats.next().unwrap_or_default()) {
                (Data::Empty, Some(formula), _) => sheet.leave_out(row, &format!("={formula}"), Why::NoValue)?,
                (value, _, NumberFormat::Blank) => sheet.leave_out(row, &value.to_string(), Why::Hidden)?,
                (value, _, format) => sheet.add(row, column, &value, format == NumberFormat::Other)?,
            }
        }
        sheet.end_row()?;
    }
    Ok(())
}

/// Reads an .xls workbook. A .doc file and a newer file with a password use the same container, and are refused here.
pub(super) fn read_old(bytes: &[u8], document: &mut Document) -> Result<(), ReadError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| why_not(bytes, &error))?;
    let records = Records::of(bytes);
    for (name, is_visible) in sheets(&workbook) {
        let mut sheet = SheetCells::open(&name, is_visible, document)?;
        if !is_visible {
            continue;
        }
        if let (Some(records), Some(number)) =
            (&records, workbook.sheets_metadata().iter().position(|sheet| sheet.name == name))
        {
            sheet.markups = records.hidden_rows(number).map(|row| (row, HIDDEN)).collect();
            sheet.document.sheet().hidden_columns = records.hidden_columns(number);
        }
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            // The formats of this kind of file are not read, so any fraction is taken to have one.
            let has_format = matches!(value, Data::Float(number) if number.fract() != 0.0);
            sheet.add(top as usize + row, left as usize + column, value, has_format)?;
        }
        sheet.end_row()?;
    }
    Ok(())
}

fn why_not(bytes: &[u8], error: &XlsError) -> ReadError {
    let name: Vec<_> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let is_locked = bytes.windows(name.len()).any(|window| window == name);
    ReadError::Unopenable(match error {
        XlsError::CellLimitExceeded { .. } => format!(
            "its sheets span more than {} cells, which is the limit for .xls; a stray cell may lie far from the rest",
            thousands(MOST_XLS_CELLS)
        ),
        _ if is_locked || matches!(error, XlsError::Password) => "it is locked with a password".to_owned(),
        _ => "it is damaged, or is an old Word file".to_owned(),
    })
}

/// The name of each worksheet, and whether it is visible.
fn sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<(String, bool)> {
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible)).collect()
}

/// Maps each sheet's name to its part of the archive.
fn parts_of_sheets(archive: &mut Archive, main: &str) -> Result<BTreeMap<String, String>, ReadError> {
    let (related, mut parts) = (archive.related(main, "worksheet")?, BTreeMap::new());
    if !related.is_empty() {
        archive.walk(main, &[], |xml| {
            if let Xml::Open(element) = xml
                && element.local_name().as_ref() == "sheet"
                && let Some(part) = attribute(element, "id").and_then(|id| related.get(&id))
            {
                parts.insert(attribute(element, "name").unwrap_or_default(), part.clone());
            }
            Ok(())
        })?;
    }
    Ok(parts)
}

/// Gathers a sheet's cells, which come in reading order, into rows.
struct SheetCells<'a> {
    document: &'a mut Document,
    /// The markup of the rows that have any, by their number from 0.
    markups: BTreeMap<usize, Markup>,
    row: usize,
    cells: BTreeMap<usize, String>,
    /// The columns of those cells that are not shown as their text.
    formatted: Vec<usize>,
    /// The total length of the text in `cells`.
    bytes: usize,
}

impl<'a> SheetCells<'a> {
    /// Starts a sheet. If it is hidden, only its name is recorded.
    fn open(name: &str, is_visible: bool, document: &'a mut Document) -> Result<Self, ReadError> {
        document.open_sheet(name);
        if !is_visible {
            document.push_line(1, HIDDEN, name)?;
        }
        Ok(Self { document, markups: BTreeMap::new(), row: 0, cells: BTreeMap::new(), formatted: Vec::new(), bytes: 0 })
    }

    /// Marks the header of each range that was formatted as a table. Its range is written as "B2:C9".
    fn find_tables(&mut self, archive: &mut Archive, part: &str) -> Result<(), ReadError> {
        for table in archive.related(part, "table")?.values() {
            archive.walk(table, &["autoFilter", "sortState"], |xml| {
                if let Xml::Open(element) = xml
                    && attribute(element, "headerRowCount").is_none_or(|count| count != "0")
                    && let Some(range) = attribute(element, "ref")
                    && let Some(top) =
                        range.split(|c: char| !c.is_ascii_digit()).find_map(|row| row.parse::<usize>().ok())
                {
                    self.markups.insert(top.saturating_sub(1), Markup::Header);
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Reads which rows and columns are hidden, and returns the format of every cell in order. calamine tells neither.
    /// The file counts rows and columns from 1.
    fn find_looks(
        &mut self,
        archive: &mut Archive,
        part: &str,
        styles: &[NumberFormat],
    ) -> Result<Vec<NumberFormat>, ReadError> {
        let (mut row, mut formats) = (0_usize, Vec::new());
        let has_formats = styles.iter().any(|&format| format != NumberFormat::Plain);
        archive.walk(part, &[], |xml| {
            let Xml::Open(element) = xml else { return Ok(()) };
            let number = |name: &str| attribute(element, name)?.parse::<usize>().ok();
            // Dragging a row or a column shut hides it too.
            let is_hidden = |size: &str| {
                attribute(element, "hidden").is_some_and(|value| is_on(&value))
                    || attribute(element, size).is_some_and(|size| size.parse() == Ok(0.0))
            };
            match element.local_name().as_ref() {
                "row" => {
                    row = number("r").unwrap_or(row.saturating_add(1));
                    self.markups.extend(is_hidden("ht").then_some((row.saturating_sub(1), HIDDEN)));
                }
                "col" if is_hidden("width") => {
                    let first = number("min").unwrap_or(1);
                    self.document.sheet().hidden_columns.push(first.saturating_sub(1)..number("max").unwrap_or(first));
                }
                "c" if has_formats => formats.push(styles.get(number("s").unwrap_or(0)).copied().unwrap_or_default()),
                _ => {}
            }
            Ok(())
        })?;
        Ok(formats)
    }

    fn go_to(&mut self, row: usize) -> Result<(), ReadError> {
        if row != self.row {
            self.end_row()?;
            if row != self.row + 1 {
                self.document.gap();
            }
            self.row = row;
        }
        Ok(())
    }

    fn add(&mut self, row: usize, column: usize, value: &Data, has_format: bool) -> Result<(), ReadError> {
        const MOST_COLUMNS: usize = 1 << 14;
        if column >= MOST_COLUMNS {
            return Err(damaged("no workbook is so wide"));
        } else if let Some(text) = text_of(value) {
            self.go_to(row)?;
            // One long text could stand in every cell of a row.
            self.bytes += text.len();
            if self.bytes > MOST_BYTES {
                return Err(ReadError::TooLarge);
            }
            // Even with no format, a sheet rounds a number to this many characters.
            let is_formatted = matches!(value, Data::Float(_) | Data::Int(_)) && (has_format || text.len() > 11);
            self.formatted.extend(is_formatted.then_some(column));
            self.cells.insert(column, text);
        }
        Ok(())
    }

    fn leave_out(&mut self, row: usize, text: &str, why: Why) -> Result<(), ReadError> {
        self.go_to(row)?;
        self.document.push_line(row + 1, Markup::LeftOut(why), text)
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        if self.cells.is_empty() {
            return Ok(());
        }
        self.bytes = 0;
        let mark = self.markups.get(&self.row).copied().unwrap_or_default();
        self.document.push_cells(self.row + 1, mark, std::mem::take(&mut self.cells))?;
        self.document.mark_cells(CellMarkup::Formatted, |cell| self.formatted.binary_search(&cell.column).is_ok());
        self.formatted.clear();
        Ok(())
    }
}

/// A date is written with the year first, which every country reads alike.
fn text_of(value: &Data) -> Option<String> {
    match value {
        Data::Empty | Data::Error(_) => None,
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            let is_a_day = time.as_f64() >= 1.0;
            Some(if is_a_day { format!("{year}-{month:02}-{day:02}") } else { format!("{hour:02}:{minute:02}") })
        }
        Data::DateTimeIso(time) => time.split('T').next().map(str::to_owned),
        other => Some(other.to_string()),
    }
}
