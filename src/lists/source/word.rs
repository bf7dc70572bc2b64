//! Reads a Word document (.docx) as it would be printed: its paragraphs, headings, lists, tables and text boxes.

use std::mem;

use quick_xml::events::BytesStart;

use super::{
    archive::{Archive, Xml, attribute, is_on},
    word_styles::{Styles, mark_of_list},
};
use crate::{
    lists::{
        Why,
        document::{Document, Markup},
    },
    text::ReadError,
};

pub(super) const USUAL_BODY: &str = "word/document.xml";

/// Elements to skip: the second copy of a text box, the pronunciation guide above a character, and whatever a tracked
/// change has replaced.
const SKIPPED: [&str; 9] =
    ["Fallback", "rt", "del", "moveFrom", "pPrChange", "rPrChange", "tblPrChange", "trPrChange", "tcPrChange"];

pub(super) fn read(archive: &mut Archive, body: &str, document: &mut Document) -> Result<(), ReadError> {
    let styles = Styles::read(archive, body)?;
    let mut reader =
        DocxReader { styles, document, paragraphs: Vec::new(), tables: Vec::new(), line: 0, is_in_text: false };
    archive.walk(body, &SKIPPED, |xml| {
        match xml {
            Xml::Open(element) => reader.open(element)?,
            Xml::Text(text) if reader.is_in_text => reader.write(text),
            Xml::Text(_) => {}
            Xml::Close(name) => reader.close(name)?,
        }
        Ok(())
    })
}

struct DocxReader<'a> {
    styles: Styles,
    document: &'a mut Document,
    /// The stacks of open paragraphs and tables. A text box nests paragraphs, and a cell may have a table in it.
    paragraphs: Vec<Paragraph>,
    tables: Vec<DocxTable>,
    line: usize,
    is_in_text: bool,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    hidden_text: String,
    mark: Markup,
    has_hidden_style: bool,
    is_run_hidden: bool,
}

/// An open table, and the row of it that is being read.
#[derive(Default)]
struct DocxTable {
    has_style_for_first_row: bool,
    mark: Markup,
    /// The cells of the row, each with its column.
    cells: Vec<(usize, Vec<Paragraph>)>,
    next_column: usize,
}

impl DocxReader<'_> {
    fn write(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            let own = if paragraph.is_run_hidden { &mut paragraph.hidden_text } else { &mut paragraph.text };
            own.push_str(text);
        }
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        match (element.local_name().as_ref(), attribute(element, "val")) {
            ("p", _) => self.paragraphs.push(Paragraph::default()),
            ("t", _) => self.is_in_text = true,
            // A `tab` with a value only defines a tab stop.
            ("tab", None) => self.write("\t"),
            ("br" | "cr", _) => self.write("\n"),
            ("sym", _) => self.write(symbol_of(element)),
            ("noBreakHyphen", _) => self.write("-"),
            ("tbl", _) => {
                // A table that holds another is only page layout, so the earlier text in its cell is read as lines.
                let before = self.tables.last_mut().and_then(|outer| outer.cells.last_mut());
                let before = before.map(|(_, paragraphs)| mem::take(paragraphs)).unwrap_or_default();
                self.push_lines(before)?;
                self.tables.push(DocxTable::default());
            }
            (name, value) => {
                if let Some(paragraph) = self.paragraphs.last_mut() {
                    paragraph.set(name, value.as_deref(), &self.styles);
                }
                if let Some(table) = self.tables.last_mut() {
                    table.set(element, value.as_deref(), &self.styles);
                }
            }
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), ReadError> {
        match name {
            "t" => self.is_in_text = false,
            "tbl" => {
                self.tables.pop();
                self.document.gap();
            }
            "tr" => self.push_row()?,
            "p" if let Some(paragraph) = self.paragraphs.pop() => {
                if !paragraph.hidden_text.trim().is_empty() {
                    self.document.push_line(self.line + 1, Markup::LeftOut(Why::Hidden), &paragraph.hidden_text)?;
                }
                match self.tables.last_mut().and_then(|table| table.cells.last_mut()) {
                    Some((_, paragraphs)) => paragraphs.push(paragraph),
                    None => self.push_lines(vec![paragraph])?,
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn push_lines(&mut self, paragraphs: Vec<Paragraph>) -> Result<(), ReadError> {
        for Paragraph { text, mark, .. } in paragraphs {
            for line in text.split('\n').map(str::trim) {
                self.line += 1;
                if line.contains('\t') {
                    self.document.push_cells(
                        self.line,
                        mark,
                        line.split('\t').filter(|cell| !cell.is_empty()).enumerate(),
                    )?;
                } else {
                    self.document.push_line(self.line, mark, line)?;
                }
            }
        }
        Ok(())
    }

    fn push_row(&mut self) -> Result<(), ReadError> {
        let Some(table) = self.tables.last_mut() else { return Ok(()) };
        let (mark, mut cells) = (mem::take(&mut table.mark), mem::take(&mut table.cells));
        table.next_column = 0;
        // A row of one cell is a box around some lines, or a heading across the table.
        if cells.len() == 1 && mark != Markup::Header {
            return self.push_lines(cells.remove(0).1);
        }
        let text_of = |paragraphs: Vec<Paragraph>| {
            paragraphs.into_iter().map(|paragraph| paragraph.text).collect::<Vec<_>>().join("\n")
        };
        self.line += 1;
        self.document.sheet().has_ruled_tables = true;
        self.document.push_cells(self.line, mark, cells.into_iter().map(|(column, own)| (column, text_of(own))))
    }
}

/// The text for a character of a font of symbols. Word turns a typed `-->` into one of the arrows of Wingdings.
fn symbol_of(element: &BytesStart) -> &'static str {
    let code = attribute(element, "char").and_then(|code| u32::from_str_radix(&code, 16).ok()).unwrap_or(0) & 0xff;
    match (attribute(element, "font").as_deref(), code) {
        (Some("Symbol"), 0xab..=0xae | 0xdb..=0xde) | (Some("Wingdings"), 0xdf..=0xf8) => "→",
        // The rest of this font is Greek letters and signs, which may be part of a word.
        (Some("Symbol"), _) => "\u{fffd}",
        _ => " ",
    }
}

impl Paragraph {
    /// Applies an element, if it is a property of the paragraph or its current run.
    fn set(&mut self, name: &str, value: Option<&str>, styles: &Styles) {
        match (name, value) {
            ("pStyle", Some(id)) => (self.mark, self.has_hidden_style) = (styles.mark(id), styles.is_hidden(id)),
            ("numId", Some(id)) if self.mark != Markup::Heading => self.mark = mark_of_list(id),
            ("r", _) => self.is_run_hidden = self.has_hidden_style,
            ("rStyle", Some(id)) => self.is_run_hidden |= styles.is_hidden(id),
            ("vanish", _) => self.is_run_hidden = value.is_none_or(is_on),
            _ => {}
        }
    }
}

impl DocxTable {
    /// Applies an element, if it is a property of the table or opens a cell.
    fn set(&mut self, element: &BytesStart, value: Option<&str>, styles: &Styles) {
        let count = || value.and_then(|value| value.parse::<u16>().ok()).map_or(1, usize::from);
        match element.local_name().as_ref() {
            "tblStyle" => self.has_style_for_first_row = value.is_some_and(|id| styles.sets_first_row_apart(id)),
            "tblLook"
                if self.has_style_for_first_row && attribute(element, "firstRow").is_some_and(|own| is_on(&own)) =>
            {
                self.mark = Markup::SetApart;
            }
            "tblHeader" if value.is_none_or(is_on) => self.mark = Markup::Header,
            "gridBefore" => self.next_column += count(),
            "gridSpan" => self.next_column += count().saturating_sub(1),
            "tc" => {
                self.cells.push((self.next_column, Vec::new()));
                self.next_column += 1;
            }
            _ => {}
        }
    }
}
