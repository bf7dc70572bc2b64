//! Reads text whose columns are parted by a delimiter, such as CSV and TSV. It works out which delimiter that is.

use csv::{ReaderBuilder, StringRecord};

use super::{
    markdown::{self, ShownLines},
    plain::{self, push_line},
};
use crate::{
    lists::{
        Choices, Name, Why,
        document::{CellMarkup, Document, Markup},
        line::{after_a_number, bare, in_csv_quotes, split_clue},
        markers::after_marker,
        propose::are_plainly_a_header,
    },
    text::{self, ReadError},
};

/// The delimiters in order of preference, since a later one may occur inside the cells of an earlier one.
const DELIMITERS: [u8; 4] = *b"\t;|,";

/// Reads text as columns if it has any, and otherwise as lines.
pub(super) fn read(text: &str, choices: &Choices, document: &mut Document) -> Result<(), ReadError> {
    if let Some((first, rest)) = text.trim_start_matches('\n').split_once('\n')
        && let Some(delimiter) = text::stated_delimiter(first)
    {
        let line = text[..text.len() - rest.len()].lines().count();
        document.push_line(line, Markup::LeftOut(Why::Setting), first)?;
        return read_cells(rest, delimiter, line + 1, document);
    }
    // Where the user has said how a line is split, a comma or a tab is part of it.
    let (shown, keeps_whole) = (markdown::shown_lines(text), choices.form.is_some() && !choices.wants_table());
    if keeps_whole || markdown::is_surely_markdown(text, &shown) {
        return plain::read(text, &shown, keeps_whole, document);
    }
    let tabbed = with_tabs(text);
    if tabbed.is_some() {
        document.remarks.push("Wide spaces were read as gaps between columns.".to_owned());
    }
    let text = tabbed.as_deref().unwrap_or(text);
    match delimiter_of(text, choices.wants_table()) {
        Some(delimiter) => read_table(text, delimiter, choices.wants_table(), document),
        None if let Some(header) = lone_header(text, choices) => read_one_column(text, header, document),
        None => plain::read(text, &shown, false, document),
    }
}

/// Finds the line that heads a one-column CSV file. With no delimiter, only its header tells it from plain lines.
fn lone_header(text: &str, choices: &Choices) -> Option<usize> {
    let could_be_it =
        |line: &str| line.contains(char::is_alphanumeric) && !line.starts_with('#') && !text::is_wrapper(line);
    let (number, first) = text.lines().enumerate().find(|(_, line)| could_be_it(line))?;
    let names = [bare(first).to_owned()];
    let is_chosen = |name: &Name| name.number().is_none() && name.find(&names, "").is_ok();
    // In small letters, "word" is as likely to be an entry, unless the file is named as a table.
    let is_header = names[0].eq_ignore_ascii_case("word")
        && (names[0] != "word" || choices.is_csv)
        && choices.header != Some(false);
    (is_header || choices.columns.iter().any(is_chosen)).then_some(number)
}

fn read_one_column(text: &str, header: usize, document: &mut Document) -> Result<(), ReadError> {
    let (above, column) = text.split_at(text.split_inclusive('\n').take(header).map(str::len).sum());
    plain::read(above, &ShownLines::new(), false, document)?;
    let first = document.sheet().rows.len();
    read_cells(column, b'\t', header + 1, document)?;
    document.sheet().rows.iter_mut().skip(first).take(1).for_each(|row| row.mark = Markup::Header);
    Ok(())
}

fn read_cells(text: &str, delimiter: u8, first_line: usize, document: &mut Document) -> Result<(), ReadError> {
    each_record(text, delimiter, first_line, |line, written, record| push_record(line, written, record, document))
}

fn push_record(line: usize, written: &str, record: &StringRecord, document: &mut Document) -> Result<(), ReadError> {
    document.push_cells(line, Markup::None, record.iter().enumerate())?;
    let is_quoted = |text: &str| written.contains('"') && written.contains(&in_csv_quotes(text));
    document.mark_cells(CellMarkup::Quoted, |cell| is_quoted(&cell.text));
    Ok(())
}

/// Unless the text `is_table` for certain, a line with a clue before its first delimiter stays a line.
fn read_table(text: &str, delimiter: u8, mut is_table: bool, document: &mut Document) -> Result<(), ReadError> {
    document.sheet().has_commas = delimiter == b',';
    each_record(&without_spaces_before_quotes(text, delimiter.into()), delimiter, 1, |line, written, record| {
        if written.starts_with('\n') {
            document.gap();
        }
        let is_cut = |cell: &str| cell.contains('(') != cell.contains(')') && after_marker(cell).is_none();
        let has_cut_brackets = !written.contains('"') && record.iter().any(is_cut);
        if starts_with_cell(written.trim_matches('\n'), delimiter, is_table) && !has_cut_brackets {
            is_table |= is_header(written, delimiter);
            push_record(line, written, record, document)
        } else {
            push_line(written, line, false, document)
        }
    })
}

/// The delimiter that most lines have, or that any has if the person has said that there are columns.
fn delimiter_of(text: &str, is_table: bool) -> Option<u8> {
    let filled = || text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(1000);
    let count = |delimiter: u8| {
        let has_header = filled().next().is_some_and(|first| is_header(first, delimiter));
        filled().filter(|line| starts_with_cell(line, delimiter, has_header)).count()
    };
    let least = if is_table { 1 } else { filled().count().div_ceil(2).max(2) };
    let most = DELIMITERS.map(count).into_iter().max().filter(|&most| most >= least)?;
    DELIMITERS.into_iter().find(|&delimiter| 2 * count(delimiter) > most)
}

/// Whether a line is plainly a header, such as "Word,Clue".
fn is_header(line: &str, delimiter: u8) -> bool {
    are_plainly_a_header(&line.split(char::from(delimiter)).take(20).collect::<Vec<_>>())
}

/// Whether a line has the delimiter, and has it before any sign that it is a heading, an item or a word with its clue.
fn starts_with_cell(line: &str, delimiter: u8, is_table: bool) -> bool {
    let Some((first, _)) = line.split_once(char::from(delimiter)) else { return false };
    let is_prose = delimiter == b',' && after_marker(first).is_some_and(|rest| !rest.is_empty());
    let has_clue = delimiter != b'\t'
        && split_clue(line).is_some_and(|(entry, _)| entry.len() < first.len() || after_a_number(line).is_some());
    first.starts_with('"')
        || !(line.starts_with('|')
            || first.starts_with("# ")
            || first.starts_with("##")
            || (!is_table && (is_prose || has_clue)))
}

/// The text with tabs between its columns, if most of its lines are laid out in columns by spaces.
fn with_tabs(text: &str) -> Option<String> {
    fn columns<'a>(line: &'a str, gap: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(gap).map(str::trim).filter(|column| !column.is_empty())
    }
    let is_laid_out = |line: &&str| {
        let cells = columns(line, "   ").filter(|column| column.ends_with(char::is_alphabetic));
        !line.contains(['\t', '|', '"']) && cells.count() > 1 && split_clue(line).is_none()
    };
    let filled = || text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(1000);
    let least = filled().count().div_ceil(2).max(filled().count().min(2));
    (filled().filter(is_laid_out).count() >= least.max(1))
        .then(|| text.lines().map(|line| columns(line, "  ").collect::<Vec<_>>().join("\t") + "\n").collect())
}

/// Calls `visit` with each record: its line in the file, its text as it was written, and its cells. `text` starts at
/// line `first_line`.
pub(super) fn each_record(
    text: &str,
    delimiter: u8,
    first_line: usize,
    mut visit: impl FnMut(usize, &str, &StringRecord) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut start) = (StringRecord::new(), reader.position().clone());
    while reader.read_record(&mut record).unwrap_or(false) {
        let written = &text[start.byte() as usize..reader.position().byte() as usize];
        let blank_lines = written.len() - written.trim_start_matches('\n').len();
        let line = first_line + start.line() as usize - 1 + blank_lines;
        // Such a quote would swallow the lines below it.
        if written.trim().contains('\n') && !written.matches('"').count().is_multiple_of(2) {
            return Err(ReadError::Line { line, cause: "a quote opens a cell here, and is never closed.".to_owned() });
        }
        visit(line, written, &record)?;
        start = reader.position().clone();
    }
    Ok(())
}

/// People put a space after a delimiter, which would hide an opening quote from the parser.
fn without_spaces_before_quotes(text: &str, delimiter: char) -> String {
    let spaced = format!("{delimiter} \"");
    let mut parts = text.split(&spaced);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // Inside a quoted cell, a quote is either doubled or the end of the cell.
        let opens_a_cell = !part.starts_with(['"', '\n', delimiter]);
        result.extend([&spaced[..1], if opens_a_cell { "\"" } else { " \"" }, part]);
    }
    result
}
