//! The zip file that a workbook or a Word document is, and the XML in it.

use std::{
    fmt,
    io::{self, Cursor, Read},
};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::text::{MOST_BYTES, ReadError};

/// These hold no words, and are never unpacked.
const PICTURES: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".emf", ".bmp", ".tiff"];

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// What a part's XML comes to, in order.
pub(super) enum Xml<'a> {
    Open(&'a BytesStart<'a>),
    /// With the element's name, less its prefix.
    Close(&'a str),
    Text(&'a str),
}

pub(super) fn damaged(_: impl fmt::Display) -> ReadError {
    ReadError::Unopenable("it is damaged, or is no workbook or Word document".to_owned())
}

impl<'a> Archive<'a> {
    /// Fails if it unpacks to more than the limit. A size that the file states could be false, so it is measured.
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut room = MOST_BYTES as u64;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(damaged)?;
            if !PICTURES.iter().any(|extension| part.name_raw().ends_with(extension.as_bytes())) {
                let length = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
                room = room.checked_sub(length).ok_or(ReadError::TooLarge)?;
            }
        }
        Ok(Self(zip))
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.0.index_for_name(part).is_some()
    }

    pub(super) fn walk(
        &mut self,
        part: &str,
        mut visit: impl FnMut(Xml) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let text = io::read_to_string(self.0.by_name(part).map_err(damaged)?).map_err(damaged)?;
        let mut reader = quick_xml::Reader::from_str(&text);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(element) => visit(Xml::Open(&element))?,
                Event::End(element) => visit(Xml::Close(element.local_name().as_ref()))?,
                Event::Text(text) => visit(Xml::Text(&text))?,
                Event::GeneralRef(name) => {
                    let written = format!("&{};", &*name);
                    visit(Xml::Text(&quick_xml::escape::unescape(&written).map_err(damaged)?))?;
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

/// The value of an attribute, whatever its prefix.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes().with_checks(false).to_owned().flatten();
    Some(attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?.value.into_owned())
}
