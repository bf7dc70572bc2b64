//! Reads the number formats of an .xlsx workbook. calamine gives a cell's value, but not how its sheet shows that.

use std::collections::HashMap;

use super::archive::{Archive, Xml, attribute};
use crate::text::ReadError;

/// The formats that show a number as its digits. Those that Excel has built in are known only by their numbers.
const PLAIN: [&str; 7] = ["0", "1", "3", "49", "General", "#,##0", "@"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum NumberFormat {
    #[default]
    Plain,
    /// A fraction, a percentage, a price or the like.
    Other,
    /// The format ";;;" shows nothing, and is used to hide a cell.
    Blank,
}

/// Returns the format of each style. A cell refers to its style by the index.
pub(super) fn of_styles(archive: &mut Archive, main: &str) -> Result<Vec<NumberFormat>, ReadError> {
    let (mut codes, mut formats) = (HashMap::new(), Vec::new());
    for part in archive.related(main, "styles")?.values() {
        archive.walk(part, &["cellStyleXfs", "dxfs"], |xml| {
            let Xml::Open(element) = xml else { return Ok(()) };
            let id = attribute(element, "numFmtId").unwrap_or("0".to_owned());
            match element.local_name().as_ref() {
                "numFmt" => _ = codes.insert(id, attribute(element, "formatCode").unwrap_or_default()),
                "xf" => formats.push(match codes.get(&id).unwrap_or(&id).as_str() {
                    ";;;" => NumberFormat::Blank,
                    code if PLAIN.contains(&code) => NumberFormat::Plain,
                    _ => NumberFormat::Other,
                }),
                _ => {}
            }
            Ok(())
        })?;
    }
    Ok(formats)
}
