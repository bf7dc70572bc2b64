//! The file format of a list that was made on screen: a line of options, a title, and the text as it was typed.
//! Headings and entries have a fixed grammar, and only the form of the lines is guessed.

use std::fmt;

use super::{
    document::{Document, Markup},
    fate::Why,
    line::after_a_number,
    markers::after_marker,
    propose,
    reading::{Reading, Role},
};
use crate::text::{self, ReadError, one_line};

/// The first line of a saved list starts with this, and goes on with its options.
const FIRST_LINE: &str = "#wordhoard list ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    /// The options as JSON, or `None` for a list with no line of options.
    pub(crate) options: Option<String>,
    pub(crate) title: String,
    /// The headings and entries, as they were typed.
    pub(crate) text: String,
}

impl Saved {
    /// Parses a saved list, or returns `None` if the file does not start with a line of options.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        // An editor may have saved it with a byte order mark, or in UTF-16.
        let start = text::decode(&bytes[..bytes.len().min(64) & !1]).ok()?.text;
        start.starts_with(FIRST_LINE).then(|| Some(Self::parse(&text::decode(bytes).ok()?.text)))?
    }

    pub(crate) fn parse(whole: &str) -> Self {
        let first_and_rest = |text: &str| {
            let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
            (first.to_owned(), rest.to_owned())
        };
        let whole = &text::clean(whole);
        let (options, body) = match whole.strip_prefix(FIRST_LINE).map(first_and_rest) {
            Some((options, body)) => (Some(options), body),
            None => (None, whole.to_owned()),
        };
        let (first, rest) = first_and_rest(&body);
        // With no line of options, a first heading that has words of its own is the title only if there is no other.
        let is_title = options.is_some() || rest.trim_start().starts_with('#') || !rest.contains("\n#");
        match first.strip_prefix('#') {
            Some(title) if is_title => Self { options, title: one_line(title), text: rest },
            _ => Self { options, title: String::new(), text: body },
        }
    }

    /// A line that starts with `#` is a heading, and any other is entries.
    pub(super) fn document_and_reading(&self) -> Result<(Document, Reading), ReadError> {
        let mut document = Document::default();
        let is_own_file = self.options.is_some();
        if let Some(options) = &self.options {
            document.push_line(1, Markup::LeftOut(Why::Setting), &format!("{FIRST_LINE}{options}"))?;
        }
        let mut rows = vec![Role::LeftOut(Why::Setting); document.sheet().rows.len()];
        document.push_line(2, Markup::Title, &self.title)?;
        rows.resize(document.sheet().rows.len(), Role::Title);
        let mut lines = Vec::new();
        for (number, line) in (if is_own_file { 3 } else { 1 }..).zip(self.text.lines().map(str::trim)) {
            document.push_line(number, Markup::None, line)?;
            let is_heading = line.starts_with('#') && after_marker(line).is_none();
            rows.resize(document.sheet().rows.len(), if is_heading { Role::Heading } else { Role::Words });
            if !is_heading && !line.is_empty() {
                lines.push(line);
            }
        }
        // A typed "7 dwarfs" is always an entry, so only numbers with a sign after them can be numbering.
        let has_bare_numbers =
            propose::has_bare_numbers(&lines) && lines.iter().any(|line| after_a_number(line).is_some());
        let reading = Reading { rows, has_bare_numbers, lines: propose::of_typed(&lines), ..Reading::default() };
        Ok((document, reading))
    }
}

/// Writes the whole file.
impl fmt::Display for Saved {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(options) = &self.options {
            writeln!(formatter, "{FIRST_LINE}{options}")?;
        }
        write!(formatter, "{}\n{}", format!("# {}", self.title).trim_end(), self.text)
    }
}
