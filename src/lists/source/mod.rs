//! Turns the bytes of a file into a [`Document`] of rows and cells, with a module for each format. The format is
//! recognised by the contents, since piped input has no file name.

mod anki;
mod archive;
mod delimited;
mod html;
mod json;
mod markdown;
mod number_formats;
mod ods;
mod plain;
mod word;
mod word_styles;
mod workbook;
mod xls_records;

use self::archive::Archive;
use super::{Choices, document::Document};
use crate::text::{self, ReadError};

/// The openings of text formats that are refused, because their markup would be taken for words.
const MARKUP: [&str; 5] = ["%PDF-", "{\\rtf", "<!doctype html", "<html", "<?xml"];

pub(super) fn read(bytes: &[u8], choices: &Choices) -> Result<Document, ReadError> {
    let mut document = Document::default();
    if bytes.starts_with(b"PK\x03\x04") {
        read_zipped(bytes, &mut document)?;
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        workbook::read_old(bytes, &mut document)?;
    } else {
        read_text(bytes, choices, &mut document)?;
    }
    document.sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(document)
}

fn read_zipped(bytes: &[u8], document: &mut Document) -> Result<(), ReadError> {
    let mut archive = Archive::open(bytes)?;
    if archive.has(ods::BODY) {
        return ods::read(&mut archive, document);
    }
    let main = archive.related("", "officeDocument")?.into_values().next();
    let main = main.unwrap_or(word::USUAL_BODY.to_owned());
    if archive.has(&main) && archive.text_of(&main)?.contains("body>") {
        word::read(&mut archive, &main, document)
    } else {
        workbook::read_zipped(bytes, &mut archive, &main, document)
    }
}

fn read_text(bytes: &[u8], choices: &Choices, document: &mut Document) -> Result<(), ReadError> {
    let decoded = text::decode_from(bytes, choices.language.country())?;
    if decoded.encoding.output_encoding() != encoding_rs::UTF_8 {
        let name = decoded.encoding.name();
        document.remarks.push(format!("The file was read as {name}; if letters look wrong, save it as UTF-8."));
    }
    if decoded.text.contains(|character: char| character.is_control() && !character.is_whitespace()) {
        document.remarks.push("Control characters and escape codes were left out.".to_owned());
    }
    let text = text::clean(&decoded.text);
    let text = unfenced(&text).unwrap_or(&text);
    let start = text.trim_start();
    if MARKUP.iter().any(|mark| start.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))) {
        return Err(ReadError::NotText);
    }
    match json::parse(start)? {
        Some(value) => json::read(&value, document),
        None if let Some(anki) = anki::AnkiHeaders::of(text) => anki.read(document),
        None if text.lines().any(|line| line.trim_start().starts_with("<table")) => Err(ReadError::Missing(
            "its table is written in HTML. Copy that table from a browser, and paste it.".to_owned(),
        )),
        None => delimited::read(text, choices, document),
    }
}

/// What is inside a Markdown code fence that stands around the whole text. Each line keeps its number.
fn unfenced(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    Some(&inside[inside.find('\n')?..])
}
