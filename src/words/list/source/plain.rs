//! Text: lines, CSV and TSV, Markdown, and Anki's export.

use std::iter;

use crate::{
    text::{self, ReadError},
    words::list::{
        Choices,
        line::{split_clue, without_marker},
        rows::{Document, Mark},
    },
};

/// The earlier wins, since a later one may stand inside its cells.
const DELIMITERS: [u8; 4] = *b"\t;|,";

pub(super) fn read(text: &str, choices: &Choices, document: &mut Document) -> Result<(), ReadError> {
    let stated = Stated::read(text);
    let body = &text[stated.length..];
    let first_line = text[..stated.length].lines().count() + 1;
    if stated.is_anki {
        return read_anki(body, &stated, first_line, document);
    }
    let tabbed = with_tabs(body).filter(|_| stated.delimiter.is_none() && choices.clue_after.is_none());
    if tabbed.is_some() {
        document
            .notes
            .push("Wide spaces were read as gaps between columns; use single ones inside a phrase.".to_owned());
    }
    let body = tabbed.as_deref().unwrap_or(body);
    // Where a clue follows a mark that the person named, a comma or a tab is part of it.
    let keeps_lines = choices.clue_after.is_some() && !choices.wants_table();
    let Some(delimiter) =
        stated.delimiter.or_else(|| delimiter_of(body, choices.wants_table()).filter(|_| !keeps_lines))
    else {
        return (first_line..)
            .zip(body.lines())
            .try_for_each(|(line, text)| push_line(text, line, keeps_lines, document));
    };
    document.sheet().has_commas = delimiter == b',' && stated.delimiter.is_none();
    // People put a space after a comma, which would hide a quote from the parser.
    let body = body.replace(", \"", ",\"");
    for (line, text, record) in records(&body, delimiter) {
        if text.starts_with('\n') {
            document.gap();
        }
        let has_cut_brackets =
            record.iter().any(|cell| cell.contains('(') != cell.contains(')') && without_marker(cell, false).is_none());
        if stated.delimiter.is_some() || (starts_with_cell(text.trim_matches('\n'), delimiter) && !has_cut_brackets) {
            document.push(first_line + line, Mark::None, &record)?;
        } else {
            push_line(text, first_line + line, false, document)?;
        }
    }
    Ok(())
}

/// Each record, with its line counted from 0 and its text as it was written.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, &str, csv::StringRecord)> {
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

/// The delimiter that most lines have, or that any has if the person has said that there are columns.
fn delimiter_of(text: &str, is_table: bool) -> Option<u8> {
    let filled = || text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(1000);
    let count = |delimiter: u8| filled().filter(|line| starts_with_cell(line, delimiter)).count();
    let least = if is_table { 1 } else { filled().count().div_ceil(2).max(2) };
    let most = DELIMITERS.map(count).into_iter().max().filter(|&most| most >= least)?;
    DELIMITERS.into_iter().find(|&delimiter| 2 * count(delimiter) > most)
}

/// Whether a line has the delimiter, and has it before any sign that it is a heading, an item or a word with its clue.
fn starts_with_cell(line: &str, delimiter: u8) -> bool {
    let Some((first, _)) = line.split_once(char::from(delimiter)) else { return false };
    let is_prose = delimiter == b',' && without_marker(first, false).is_some_and(|rest| !rest.is_empty());
    let has_clue = delimiter != b'\t' && split_clue(line).is_some_and(|(entry, _)| entry.len() < first.len());
    first.starts_with('"')
        || !(line.starts_with('|') || first.starts_with("# ") || first.starts_with("##") || is_prose || has_clue)
}

/// A line by itself. It may be part of a Markdown table, or underline the line above.
fn push_line(text: &str, line: usize, keeps_whole: bool, document: &mut Document) -> Result<(), ReadError> {
    let text = text.trim();
    if text.contains(char::is_alphanumeric) && !text::is_wrapper(text) {
        return match text.strip_prefix('|') {
            Some(cells) => document.push(line, Mark::None, cells.split('|')),
            None if keeps_whole || split_clue(text).is_some() => document.push(line, Mark::None, [text]),
            None => document.push(line, Mark::None, text.split('\t')),
        };
    }
    let is_rule = text.len() >= 3 && text.chars().all(|character| "=-|: ".contains(character));
    match document.sheet().rows.last_mut().filter(|above| is_rule && above.line + 1 == line) {
        Some(above) if text.contains('|') => above.mark = Mark::Header,
        Some(above) if above.after_gap && above.text().is_some() => above.mark = Mark::Heading,
        _ => document.gap(),
    }
    Ok(())
}

/// The text with tabs between its columns, if most of its lines are laid out in columns by spaces.
fn with_tabs(text: &str) -> Option<String> {
    fn columns<'a>(line: &'a str, gap: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(gap).map(str::trim).filter(|column| !column.is_empty())
    }
    let is_laid_out = |line: &&str| {
        let cells = columns(line, "   ").filter(|column| column.ends_with(char::is_alphabetic));
        !line.contains(['\t', '|']) && cells.count() > 1 && split_clue(line).is_none()
    };
    let filled = || text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(1000);
    let least = filled().count().div_ceil(2).max(filled().count().min(2));
    (filled().filter(is_laid_out).count() >= least.max(1))
        .then(|| text.lines().map(|line| Vec::from_iter(columns(line, "  ")).join("\t") + "\n").collect())
}

/// What a file's first lines say about the rest: Excel's `sep=;`, or Anki's `#separator:tab` and its like.
#[derive(Default)]
struct Stated<'a> {
    /// How many bytes they take.
    length: usize,
    delimiter: Option<u8>,
    is_anki: bool,
    /// The columns that are no field of a card, by their number from 1.
    extras: Vec<(usize, &'a str)>,
}

impl<'a> Stated<'a> {
    fn read(text: &'a str) -> Self {
        const NAMES: [(&str, u8); 6] =
            [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];
        let one_byte = |text: &str| if let &[byte] = text.as_bytes() { Some(byte) } else { None };
        let mut stated = Self::default();
        for whole in text.split_inclusive('\n') {
            let line = whole.trim_end_matches('\n');
            match line.strip_prefix('#').and_then(|line| line.split_once(':')) {
                None if line.starts_with("sep=") && line.len() == 5 => stated.delimiter = one_byte(&line[4..]),
                Some(("separator", name)) => {
                    let named = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, byte)| byte);
                    stated.delimiter = named.or(one_byte(name));
                }
                Some((key, number))
                    if let Some(name) = key.strip_suffix(" column")
                        && let Ok(number) = number.parse() =>
                {
                    stated.extras.push((number, name));
                }
                Some(("html" | "tags" | "columns" | "notetype" | "deck", _)) => {}
                _ => break,
            }
            stated.is_anki |= line.starts_with('#');
            stated.length += whole.len();
        }
        stated
    }
}

/// The front of a card is the word, and its back is the clue.
fn read_anki(text: &str, stated: &Stated, first_line: usize, document: &mut Document) -> Result<(), ReadError> {
    let mut records = records(text, stated.delimiter.unwrap_or(b'\t')).peekable();
    let mut fields = ["Word", "Clue"].into_iter();
    let name = |number: usize| match stated.extras.iter().find(|&&(column, _)| column == number) {
        Some((_, name)) => name,
        None => fields.next().unwrap_or("field"),
    };
    document.push(1, Mark::Header, (1..=records.peek().map_or(0, |(.., record)| record.len())).map(name))?;
    for (line, _, record) in records {
        document.push(first_line + line, Mark::None, record.iter().map(without_html))?;
    }
    Ok(())
}

fn without_html(field: &str) -> String {
    let field = field.replace("<br>", " ").replace("&nbsp;", " ");
    let mut parts = field.split('<');
    let text = parts.next().into_iter().chain(parts.map(|part| part.split_once('>').map_or(part, |(_, after)| after)));
    let text = String::from_iter(text);
    quick_xml::escape::unescape(&text).map_or(text.clone(), String::from)
}
