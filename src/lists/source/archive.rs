//! Reads the zip archive that holds a workbook or a Word document, and walks the XML files, or parts, inside it.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Cursor, Read},
};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::text::{MOST_BYTES, ReadError};

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
}

/// An event in the XML of a part.
pub(super) enum Xml<'a> {
    Open(&'a BytesStart<'a>),
    /// The end of an element, with its name but not its namespace prefix.
    Close(&'a str),
    Text(&'a str),
}

pub(super) fn damaged(_: impl fmt::Display) -> ReadError {
    ReadError::Unopenable("it is damaged, or is no workbook or Word document".to_owned())
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        Ok(Self { zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)? })
    }

    /// Fails if its XML unpacks to more than the limit. A size that the file states could be false, so it is measured.
    /// Pictures and the like are never unpacked, and do not count.
    pub(super) fn check_size(&mut self) -> Result<(), ReadError> {
        let mut room = MOST_BYTES as u64;
        for index in 0..self.zip.len() {
            let part = self.zip.by_index(index).map_err(damaged)?;
            let name = part.name_raw().to_ascii_lowercase();
            if name.ends_with(b".xml") || name.ends_with(b".rels") {
                let length = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
                room = room.checked_sub(length).ok_or(ReadError::TooLarge)?;
            }
        }
        Ok(())
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.zip.index_for_name(part).is_some()
    }

    /// Returns the paths of the parts of one kind that `part` refers to, by id. The part "" is the archive itself.
    pub(super) fn related(&mut self, part: &str, kind: &str) -> Result<BTreeMap<String, String>, ReadError> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let (list, mut related) = (format!("{folder}_rels/{name}.rels"), BTreeMap::new());
        if self.has(&list) {
            self.walk(&list, &[], |xml| {
                if let Xml::Open(element) = xml
                    && attribute(element, "Type").is_some_and(|own| own.rsplit('/').next() == Some(kind))
                    && let Some(target) = attribute(element, "Target")
                {
                    related.insert(attribute(element, "Id").unwrap_or_default(), joined(folder, &target));
                }
                Ok(())
            })?;
        }
        related.retain(|_, path| self.has(path));
        Ok(related)
    }

    pub(super) fn text_of(&mut self, part: &str) -> Result<String, ReadError> {
        let mut bytes = Vec::new();
        self.zip
            .by_name(part)
            .map_err(damaged)?
            .take(MOST_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        if bytes.len() > MOST_BYTES { Err(ReadError::TooLarge) } else { String::from_utf8(bytes).map_err(damaged) }
    }

    /// Calls `visit` with each event of a part, but for those of the `skipped` elements and all that they hold.
    pub(super) fn walk(
        &mut self,
        part: &str,
        skipped: &[&str],
        mut visit: impl FnMut(Xml) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let text = self.text_of(part)?;
        let mut reader = quick_xml::Reader::from_str(&text);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(element) if skipped.contains(&element.local_name().as_ref()) => {
                    reader.read_to_end(element.name()).map_err(damaged)?;
                }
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

/// Follows a path from a folder, which is empty or ends in a slash.
fn joined(folder: &str, path: &str) -> String {
    match path.strip_prefix("../") {
        Some(rest) => joined(folder.trim_end_matches('/').trim_end_matches(|character| character != '/'), rest),
        None => path.strip_prefix('/').map_or(format!("{folder}{path}"), str::to_owned),
    }
}

/// The value of an attribute, whatever its prefix.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes().with_checks(false).to_owned().flatten();
    let value = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?.value;
    Some(quick_xml::escape::unescape(&value).map_or(value.to_string(), String::from))
}

/// Whether a value means "on", in any of the ways that XML formats write that.
pub(super) fn is_on(value: &str) -> bool {
    !["0", "false", "off"].contains(&value)
}
