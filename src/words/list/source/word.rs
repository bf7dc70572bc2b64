//! A Word document: its paragraphs, headings, lists and tables.

use std::{collections::HashMap, mem};

use super::archive::{Archive, Xml, attribute};
use crate::{
    text::ReadError,
    words::list::rows::{Document, Mark},
};

pub(super) const BODY: &str = "word/document.xml";
const STYLES: &str = "word/styles.xml";

pub(super) fn read(archive: &mut Archive, document: &mut Document) -> Result<(), ReadError> {
    let styles = if archive.has(STYLES) { marks_of_styles(archive)? } else { HashMap::new() };
    let mut body = Body::default();
    archive.walk(BODY, |xml| {
        match xml {
            // A text box is there twice, the second time for older programs.
            Xml::Open(element) if element.local_name().as_ref() == "Fallback" => body.is_in_fallback = true,
            Xml::Close("Fallback") => body.is_in_fallback = false,
            _ if body.is_in_fallback => {}
            Xml::Open(element) => body.open(element.local_name().as_ref(), attribute(element, "val"), &styles),
            Xml::Text(text) if body.is_in_text => body.text.push_str(text),
            Xml::Text(_) => {}
            Xml::Close(name) => body.close(name, document)?,
        }
        Ok(())
    })
}

/// A style's id is in the writer's language, but its name is always in English.
fn marks_of_styles(archive: &mut Archive) -> Result<HashMap<String, Mark>, ReadError> {
    let (mut marks, mut id) = (HashMap::new(), String::new());
    archive.walk(STYLES, |xml| {
        let Xml::Open(element) = xml else { return Ok(()) };
        match element.local_name().as_ref() {
            "style" => id = attribute(element, "styleId").unwrap_or_default(),
            "name" => _ = marks.insert(id.clone(), mark_of_style(&attribute(element, "val").unwrap_or_default())),
            _ => {}
        }
        Ok(())
    })?;
    Ok(marks)
}

fn mark_of_style(name: &str) -> Mark {
    match name.to_lowercase().replace(' ', "") {
        name if name == "title" || name.starts_with("heading") => Mark::Heading,
        name if name.starts_with("listbullet") || name.starts_with("listnumber") => Mark::Item,
        _ => Mark::None,
    }
}

/// The paragraph, or the row of a table, that is being read.
#[derive(Default)]
struct Body {
    text: String,
    mark: Mark,
    cells: Vec<String>,
    /// How many tables it is inside.
    depth: usize,
    line: usize,
    is_in_text: bool,
    is_in_fallback: bool,
}

impl Body {
    fn open(&mut self, name: &str, value: Option<String>, styles: &HashMap<String, Mark>) {
        match (name, value) {
            ("t", _) => self.is_in_text = true,
            // With a value, it sets a tab stop.
            ("tab", None) => self.text.push('\t'),
            ("br" | "cr", _) => self.text.push('\n'),
            ("noBreakHyphen", _) => self.text.push('-'),
            ("tbl", _) => self.depth += 1,
            ("tblHeader", None) => self.mark = Mark::Header,
            _ if self.depth > 0 => {}
            ("pStyle", Some(id)) => self.mark = styles.get(&id).copied().unwrap_or_else(|| mark_of_style(&id)),
            ("numId", Some(id)) if id != "0" && self.mark == Mark::None => self.mark = Mark::Item,
            _ => {}
        }
    }

    fn close(&mut self, name: &str, document: &mut Document) -> Result<(), ReadError> {
        match name {
            "t" => self.is_in_text = false,
            "tbl" => self.depth = self.depth.saturating_sub(1),
            "tc" if self.depth == 1 => self.cells.push(mem::take(&mut self.text)),
            "tr" if self.depth == 1 => {
                self.line += 1;
                document.push(self.line, mem::take(&mut self.mark), self.cells.drain(..))?;
            }
            "p" if self.depth > 0 => self.text.push('\n'),
            "p" => {
                let mark = mem::take(&mut self.mark);
                for line in mem::take(&mut self.text).split('\n') {
                    self.line += 1;
                    document.push(self.line, mark, line.trim().split('\t').filter(|cell| !cell.is_empty()))?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
