//! Word lists saved from a spreadsheet, with a row that names the columns.

use super::{
    line::{bare, without_marker},
    outline::Outline,
};
use crate::text::{
    ReadError,
    wording::{listed, quoted},
};

const WORD_COLUMNS: [&str; 8] =
    ["word", "term", "entry", "answer", "spelling", "vocabulary", "spelling word", "keyword"];
const CLUE_COLUMNS: [&str; 6] = ["clue", "definition", "meaning", "hint", "description", "question"];
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// How many lines with text may stand above the header.
const MOST_TITLE_LINES: usize = 5;
/// A longer line is no header, and is not worth splitting four ways to find that out.
const LONGEST_HEADER: usize = 4096;

pub(super) struct Table<'a> {
    /// The text above the header.
    pub(super) preamble: &'a str,
    body: &'a str,
    delimiter: u8,
    header: Vec<String>,
    word: usize,
    clue: Option<usize>,
}

impl<'a> Table<'a> {
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let mut end = 0;
        let lines = text.split_inclusive('\n').map(|line| {
            end += line.len();
            (line, end)
        });
        lines
            .filter(|(line, _)| line.contains(char::is_alphabetic))
            .take(MOST_TITLE_LINES + 1)
            .filter(|(line, _)| line.len() < LONGEST_HEADER)
            .find_map(|(line, end)| {
                let (preamble, body) = (&text[..end - line.len()], &text[end..]);
                DELIMITERS.into_iter().find_map(|delimiter| Self::under(line, delimiter, preamble, body))
            })
    }

    fn under(line: &str, delimiter: u8, preamble: &'a str, body: &'a str) -> Option<Self> {
        let header: Vec<String> = rows(line, delimiter).next()?.iter().map(|cell| bare(cell).to_owned()).collect();
        let column = |names: &[&str]| {
            let position =
                |name: &&str| header.iter().position(|cell| cell.to_lowercase().trim_end_matches('s') == *name);
            names.iter().find_map(position)
        };
        let (word, clue) = (column(&WORD_COLUMNS), column(&CLUE_COLUMNS));
        // A header that was typed above pasted rows need not have their delimiter.
        let below = body.lines().find(|line| has_letters(line)).unwrap_or_default();
        let position = |delimiter: u8| below.bytes().position(|byte| byte == delimiter);
        let is_outranked = position(delimiter).is_none_or(|at| position(b'\t').is_some_and(|tab| tab < at));
        let is_typed = word.is_some() && clue.is_some() && is_outranked;
        let delimiter = DELIMITERS.into_iter().find(|&own| is_typed && position(own).is_some()).unwrap_or(delimiter);
        let filled = || rows(body, delimiter).filter(|row| row.iter().any(has_letters));
        let first_row = filled().next().unwrap_or_default();
        // "word, sentence, comma" may just be a list: one name makes a header only over rows of its width.
        let is_header = (word.is_some() && clue.is_some())
            || (word.or(clue).is_some()
                && header.len() > 1
                && filled().nth(1).is_some()
                && filled().all(|row| row.len() == header.len()));
        let first_other = (0..first_row.len()).find(|&index| Some(index) != clue && has_letters(&first_row[index]));
        let word = word.or(first_other).filter(|_| is_header)?;
        Some(Self { preamble, body, delimiter, header, word, clue })
    }

    pub(super) fn read_into(&self, outline: &mut Outline) -> Result<(), ReadError> {
        let header_line = self.preamble.matches('\n').count() + 1;
        for row in rows(self.body, self.delimiter) {
            let line = header_line + row.position().map_or(1, |position| position.line() as usize);
            let is_header_again = row.iter().map(bare).eq(&self.header);
            let word = row.get(self.word).unwrap_or_default().trim();
            // A clue with an unquoted comma spills into cells that the header does not have.
            let clue = self.clue.map(|clue| {
                let spill = if clue + 1 == self.header.len() { row.len() } else { 1 };
                let cells: Vec<&str> = row.iter().skip(clue).take(spill).collect();
                cells.join(&char::from(self.delimiter).to_string())
            });
            let is_total = word.eq_ignore_ascii_case("total") && clue.as_deref().is_some_and(|clue| !has_letters(clue));
            if word.contains('\n') {
                let cause = "a quote is opened and not closed, or a word runs over two lines. Mend that row.";
                return Err(ReadError::Line { line, cause: cause.to_owned() });
            } else if word.contains(char::is_alphanumeric) && !is_header_again && !is_total {
                outline.push(without_marker(word, false).unwrap_or(word), clue.as_deref(), line)?;
            } else if let Some(text) = row.iter().find(|cell| has_letters(cell)) {
                outline.skipped.push(text.to_owned());
            }
        }
        let others = self.header.iter().enumerate();
        let others = others.filter(|&(index, name)| index != self.word && Some(index) != self.clue && !name.is_empty());
        let left_out = match listed(others.map(|(_, name)| quoted(name))) {
            names if names.is_empty() => names,
            names => format!(", leaving out {names}"),
        };
        let column = quoted(self.header.get(self.word).map_or("", String::as_str));
        outline
            .notes
            .push(format!("Line {header_line} was read as a table's header: the words are under {column}{left_out}."));
        Ok(())
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
