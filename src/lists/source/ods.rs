//! Reads an OpenDocument workbook (.ods). The format gives a count for repeated rows and cells, so it is read as a
//! stream, without ever building the whole grid.

use std::mem;

use quick_xml::events::BytesStart;

use super::archive::{Archive, Xml, attribute, damaged};
use crate::{
    lists::{
        Why,
        document::{Document, Markup},
    },
    text::{MOST_BYTES, ReadError},
};

pub(super) const BODY: &str = "content.xml";
/// A repeated cell counts towards the limit as if it were written out, with about this much XML around it.
const BYTES_OF_A_CELL: usize = 32;
/// Comments and the text of drawings stand in a cell without being its value.
const SKIPPED: [&str; 3] = ["annotation", "frame", "custom-shape"];

pub(super) fn read(archive: &mut Archive, document: &mut Document) -> Result<(), ReadError> {
    let mut reader = OdsReader::default();
    archive.walk(BODY, &SKIPPED, |xml| {
        match xml {
            Xml::Open(element) => reader.open(element, document)?,
            Xml::Text(text) if reader.is_in_paragraph => reader.text.push_str(text),
            Xml::Text(_) => {}
            Xml::Close(name) => reader.close(name, document)?,
        }
        Ok(())
    })?;
    if reader.is_workbook { Ok(()) } else { Err(damaged("it is another kind of OpenDocument file")) }
}

#[derive(Default)]
struct OdsReader {
    is_workbook: bool,
    /// The name of the style that is being read.
    style: String,
    /// The names of the styles that hide a sheet.
    hiding_styles: Vec<String>,
    is_sheet_hidden: bool,
    /// How many of the sheet's columns have been described. The descriptions come before its rows.
    columns_described: usize,
    /// This field and the next three describe the row that is being read.
    line: usize,
    rows_alike: usize,
    mark: Markup,
    cells: Vec<(usize, String)>,
    /// This field and the next six describe the cell that is being read.
    column: usize,
    cells_alike: usize,
    text: String,
    /// The cell's stored value, which is used if it shows no text or `has_plain_value`.
    value: Option<String>,
    formula: Option<String>,
    /// Whether the cell is a date or a tick box, whose displayed text depends on the author's language.
    has_plain_value: bool,
    is_error: bool,
    is_in_paragraph: bool,
    unpacked: usize,
}

impl OdsReader {
    fn open(&mut self, element: &BytesStart, document: &mut Document) -> Result<(), ReadError> {
        let get = |name: &str| attribute(element, name);
        let count = |name: &str| get(name).and_then(|count| count.parse().ok()).unwrap_or(1);
        let is_hidden = || get("visibility").is_some_and(|visibility| visibility != "visible");
        match element.local_name().as_ref() {
            "spreadsheet" => self.is_workbook = true,
            "style" => self.style = get("name").unwrap_or_default(),
            "table-properties" if get("display").is_some_and(|shown| shown == "false") => {
                self.hiding_styles.push(self.style.clone());
            }
            "table" => {
                let name = get("name").unwrap_or_default();
                document.open_sheet(&name);
                (self.line, self.columns_described) = (0, 0);
                self.is_sheet_hidden = get("style-name").is_some_and(|style| self.hiding_styles.contains(&style));
                if self.is_sheet_hidden {
                    document.push_line(1, Markup::LeftOut(Why::Hidden), &name)?;
                }
            }
            "table-column" => {
                let first = self.columns_described;
                self.columns_described = first.saturating_add(count("number-columns-repeated"));
                document.sheet().hidden_columns.extend(is_hidden().then_some(first..self.columns_described));
            }
            "table-row" => {
                self.mark = if is_hidden() { Markup::LeftOut(Why::Hidden) } else { Markup::None };
                (self.rows_alike, self.column) = (count("number-rows-repeated"), 0);
            }
            "table-cell" | "covered-table-cell" => {
                let date = get("date-value").map(|date| date.chars().take_while(|&next| next != 'T').collect());
                self.has_plain_value = date.is_some() || get("boolean-value").is_some();
                self.value = date.or(get("boolean-value")).or(get("string-value")).or(get("value"));
                self.formula = get("formula").filter(|_| get("value-type").is_none());
                self.cells_alike = count("number-columns-repeated");
                // LibreOffice marks #N/A and its kin with a second attribute of this name.
                self.is_error = element
                    .attributes()
                    .flatten()
                    .any(|own| own.key.local_name().as_ref() == "value-type" && own.value == "error");
                self.text.clear();
            }
            "p" => self.is_in_paragraph = true,
            "s" | "tab" => self.text.push(' '),
            "line-break" => self.text.push('\n'),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, document: &mut Document) -> Result<(), ReadError> {
        match name {
            "p" => {
                self.is_in_paragraph = false;
                self.text.push('\n');
            }
            "table-cell" | "covered-table-cell" => self.end_cell(document)?,
            "table-row" => {
                let cells = mem::take(&mut self.cells);
                if cells.is_empty() {
                    document.gap();
                } else {
                    for line in (self.line.saturating_add(1)..=usize::MAX).take(self.rows_alike) {
                        document.push_cells(line, self.mark, cells.iter().map(|(column, text)| (*column, text)))?;
                    }
                }
                self.line = self.line.saturating_add(self.rows_alike);
            }
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self, document: &mut Document) -> Result<(), ReadError> {
        const MOST_COLUMNS: usize = 1 << 14;
        let shown = Some(self.text.trim()).filter(|text| !text.is_empty() && !self.has_plain_value);
        let columns = self.column..self.column.saturating_add(self.cells_alike).min(MOST_COLUMNS);
        self.column = columns.end;
        match (shown.or(self.value.as_deref()), &self.formula) {
            _ if self.is_sheet_hidden || self.is_error => {}
            (Some(text), _) => {
                let copies = columns.len().saturating_mul(self.rows_alike);
                self.unpacked = self.unpacked.saturating_add(copies.saturating_mul(text.len() + BYTES_OF_A_CELL));
                if self.unpacked > MOST_BYTES {
                    return Err(ReadError::TooLarge);
                }
                self.cells.extend(columns.map(|column| (column, text.to_owned())));
            }
            (None, Some(formula)) => {
                document.push_line(self.line.saturating_add(1), Markup::LeftOut(Why::NoValue), formula)?;
            }
            (None, None) => {}
        }
        Ok(())
    }
}
