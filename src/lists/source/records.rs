//! Splits delimited text, such as CSV, into records. It tolerates the quoting mistakes of hand-typed files.

use std::iter;

/// Each record, with its line counted from 0 and its text as it was written.
pub(super) fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, &str, csv::StringRecord)> {
    // A quote that is never closed would swallow the rest of the file.
    let has_quoting = text.matches('"').count().is_multiple_of(2);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .quoting(has_quoting)
        .from_reader(text.as_bytes());
    iter::from_fn(move || {
        let (start, mut record) = (reader.position().clone(), csv::StringRecord::new());
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let written = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let blank_lines = written.len() - written.trim_start_matches('\n').len();
        Some((start.line() as usize - 1 + blank_lines, written, record))
    })
}

/// People put a space after a comma, which would hide a quote from the parser. Nothing inside quotes is changed.
pub(super) fn without_spaces_before_quotes(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for (index, part) in text.split_inclusive('"').enumerate() {
        match part.strip_suffix(", \"") {
            Some(before) if index % 2 == 0 => result.extend([before, ",\""]),
            _ => result.push_str(part),
        }
    }
    result
}
