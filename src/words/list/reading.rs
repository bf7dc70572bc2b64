//! How a sheet's rows are to be taken. One function proposes it, and the person's choices override each part.

use std::{collections::BTreeSet, fmt};

use super::{
    Choices, ClueAfter, Name, Sections,
    line::{
        bare, counts_up, fields, has_letters, is_label, is_lower_case, mostly, split_clue, without_marker, word_count,
    },
    notes::Notes,
    rows::{Mark, Row, Sheet},
};
use crate::text::{
    ReadError,
    wording::{listed, quoted, shortened},
};

/// A column under one of these holds the words.
const WORD_NAMES: [&str; 7] =
    ["word", "key word", "spelling word", "keyword", "vocabulary", "vocabulary word", "spelling"];
/// These do too, but are as likely to be words of the list.
const WEAK_WORD_NAMES: [&str; 4] = ["term", "entry", "answer", "front"];
const CLUE_NAMES: [&str; 9] =
    ["clue", "what it means", "definition", "meaning", "hint", "description", "question", "translation", "back"];
/// How many lines of title and instructions may stand above a header.
const MOST_ABOVE_HEADER: usize = 5;
/// How many rows are looked at to tell what a column holds.
const SAMPLE: usize = 200;

/// Columns are counted from 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    /// The row that names the columns.
    pub(super) header: Option<usize>,
    /// What to call each column: its header, or else its first cell.
    pub(super) names: Vec<String>,
    /// The columns of the words. If there are none, every cell is a word.
    pub(super) words: Vec<usize>,
    pub(super) clue: Option<usize>,
    /// `None` for the usual marks, such as a colon.
    pub(super) clue_after: Option<ClueAfter>,
    pub(super) sections: Option<Sections<usize>>,
    /// Columns that only number the rows.
    pub(super) numbering: Vec<usize>,
}

/// What most cells of a column hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Nothing,
    Numbering,
    Numbers,
    /// A few values again and again, such as parts of speech.
    Labels,
    Words,
    Phrases,
}

impl Reading {
    pub(super) fn propose(sheet: &Sheet, choices: &Choices, notes: &mut Notes) -> Result<Self, ReadError> {
        let top = top_row(&sheet.rows, choices);
        let names = top.map(|top| names_in(&sheet.rows[top])).unwrap_or_default();
        let has_header = top.is_some_and(|top| {
            let is_implied = choices.named_columns().any(|name| name.number().is_none())
                || choices.sections == Some(Sections::Columns);
            choices.header.unwrap_or_else(|| is_implied || is_header(sheet, top, &names))
        });
        let header = top.filter(|_| has_header);
        let body = &sheet.rows[header.map_or(0, |header| header + 1)..];
        let holds = columns_of(body, has_header || choices.wants_table(), sheet.has_commas);
        let mut reading = Self { header, names, clue_after: choices.clue_after.clone(), ..Self::default() };
        reading.names.resize(holds.len().max(reading.names.len()), String::new());
        reading.numbering = (0..holds.len()).filter(|&column| holds[column] == Holds::Numbering).collect();

        let find = |name: &Name| name.find(&reading.names, "column");
        let is_labelled = |row: &Row| is_label(row.cell(0));
        reading.sections = match &choices.sections {
            Some(Sections::Rows) => Some(Sections::Rows),
            Some(Sections::Columns) => Some(Sections::Columns),
            Some(Sections::ValuesOf(name)) => Some(Sections::ValuesOf(find(name)?)),
            None if has_header && are_labels(&reading.names) => Some(Sections::Columns),
            None if !has_header && !choices.wants_table() && mostly(table_rows(body), is_labelled) => {
                Some(Sections::Rows)
            }
            None => None,
        };
        reading.words = choices.columns.iter().map(find).collect::<Result<_, _>>()?;
        reading.clue = choices.clue_column.as_ref().map(find).transpose()?;
        if !matches!(reading.sections, Some(Sections::Rows | Sections::Columns)) {
            reading.choose_columns(&holds, choices);
        }
        let is_guessed = header.is_some_and(|row| sheet.rows[row].mark != Mark::Header)
            && choices.header.is_none()
            && !choices.wants_table();
        reading.explain(&holds, body, is_guessed, choices, notes);
        Ok(reading)
    }

    /// Fills in the columns that the person did not name: by the header, or else by what they hold.
    fn choose_columns(&mut self, holds: &[Holds], choices: &Choices) {
        let of_sections = if let Some(Sections::ValuesOf(column)) = self.sections { Some(column) } else { None };
        let free = Vec::from_iter(
            (0..self.names.len())
                .filter(|&column| ![self.clue, of_sections].contains(&Some(column)) && !self.words.contains(&column)),
        );
        let named = |known: &[&str]| {
            Vec::from_iter(
                free.iter().copied().filter(|&column| self.header.is_some() && is_one_of(&self.names[column], known)),
            )
        };
        let holding =
            |kind: Holds| Vec::from_iter(free.iter().copied().filter(|&column| holds.get(column) == Some(&kind)));
        let (mut words, phrases) = (holding(Holds::Words), holding(Holds::Phrases));
        let named_words = Some(named(&WORD_NAMES))
            .filter(|columns| !columns.is_empty())
            .unwrap_or_else(|| named(&WEAK_WORD_NAMES).into_iter().take(1).collect());
        let named_clue = named(&CLUE_NAMES).first().copied();

        if self.clue.is_none() && choices.clue_after.is_none() {
            let is_plain_pair = choices.columns.is_empty() && named_words.is_empty() && words.len() == 1;
            self.clue = named_clue.or(phrases.first().copied().filter(|_| is_plain_pair));
        }
        words.retain(|&column| Some(column) != self.clue);
        if !self.words.is_empty() {
            return;
        }
        if named_words.is_empty() {
            // With no column set aside for anything else, every cell is kept.
            self.words = if self.clue.is_some() { words.into_iter().take(1).collect() } else { Vec::new() };
        } else {
            // One name may stand over several columns of words.
            let unnamed = words.into_iter().filter(|&column| self.names[column].is_empty() && self.clue.is_none());
            self.words = named_words.into_iter().chain(unnamed).collect();
            self.words.sort_unstable();
        }
    }

    pub(super) fn takes_words_from(&self, column: usize) -> bool {
        match self.sections {
            _ if !self.words.is_empty() => self.words.contains(&column),
            Some(Sections::Rows) if column == 0 => false,
            Some(Sections::ValuesOf(headings)) if column == headings => false,
            _ => Some(column) != self.clue && !self.numbering.contains(&column),
        }
    }

    fn called(&self, column: usize) -> String {
        match self.header {
            Some(_) if !self.names[column].is_empty() => quoted(&self.names[column]),
            _ => format!("column {}", column + 1),
        }
    }

    /// Names every column that is left out, and says so wherever columns were in doubt.
    fn explain(&self, holds: &[Holds], body: &[Row], is_header_guessed: bool, choices: &Choices, notes: &mut Notes) {
        let used = Vec::from_iter(
            (0..holds.len()).filter(|&column| !matches!(holds[column], Holds::Nothing | Holds::Numbering)),
        );
        let is_left_out = |&&column: &&usize| {
            !self.takes_words_from(column)
                && Some(column) != self.clue
                && !matches!(self.sections, Some(Sections::Rows))
                && self.sections != Some(Sections::ValuesOf(column))
        };
        let left_out = listed(used.iter().filter(is_left_out).map(|&column| self.called(column)));
        if !left_out.is_empty() {
            notes.remark(format!("Columns left out: {left_out}. --column, --clue-column or --sections would use one."));
        }
        if is_header_guessed {
            let names = listed(self.names.iter().filter(|name| !name.is_empty()).map(|name| quoted(name)));
            notes.remark(format!("A header, not words: {names}. --header=false keeps it as words."));
        }
        if let (None, None, Some(clue)) = (self.header, &choices.clue_column, self.clue) {
            notes.remark(format!("Column {} was read as clues; --column names the columns of words, and --header leaves out a first row.", clue + 1));
        }
        if self.sections == Some(Sections::Rows) && choices.sections.is_none() {
            notes.remark("Each row was read as a section, as with --sections rows.");
        }
        let widths = BTreeSet::from_iter(table_rows(body).map(|row| row.cells.len()));
        let are_unlike = used.iter().any(|&column| holds[column] != holds[used[0]]);
        let is_a_table = table_rows(body).count() > 1 && (widths.len() == 1 || self.header.is_some());
        if self.words.is_empty() && self.sections.is_none() && used.len() > 1 && (is_a_table || are_unlike) {
            let seen = if are_unlike { "The columns are unlike each other, but all" } else { "All the columns" };
            notes.remark(format!("{seen} were read as words. Name one with --column, and one for clues with --clue-column; or give --sections rows or columns."));
        }
    }
}

/// The reading as the flags that would ask for it.
impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut flags = Vec::from_iter(self.header.map(|_| "--header".to_owned()));
        flags.extend(self.words.iter().map(|column| format!("--column {}", column + 1)));
        flags.extend(self.clue.map(|column| format!("--clue-column {}", column + 1)));
        flags.extend(self.clue_after.as_ref().map(|after| match after {
            ClueAfter::Text(text) => format!("--clue-after {}", quoted(&crate::text::one_line(text))),
            ClueAfter::Space => "--clue-after space".to_owned(),
            ClueAfter::Line => "--clue-after line".to_owned(),
        }));
        flags.extend(self.sections.as_ref().map(|sections| match sections {
            Sections::Rows => "--sections rows".to_owned(),
            Sections::Columns => "--sections columns".to_owned(),
            Sections::ValuesOf(column) => format!("--sections {}", column + 1),
        }));
        formatter.write_str(&flags.join(" "))
    }
}

/// The row that would be the header, if there is one. Above it there may be a title.
fn top_row(rows: &[Row], choices: &Choices) -> Option<usize> {
    let near_top = || rows.iter().enumerate().filter(|(_, row)| row.mark != Mark::Heading).take(MOST_ABOVE_HEADER + 1);
    let is_named = |row: &Row| {
        choices.named_columns().any(|name| name.number().is_none() && name.find(&names_in(row), "").is_ok())
    };
    let has_names = |row: &Row| names_in(row).len() > 1 && names_in(row).iter().any(|name| is_known(name));
    let passes = |test: &dyn Fn(&Row) -> bool| near_top().find(|(_, row)| test(row)).map(|(index, _)| index);
    let marked = rows.iter().position(|row| row.mark == Mark::Header);
    let first = passes(&|_| true);
    // Under a first line of just "Word", any columns are more of the same.
    let alone = first.filter(|&first| rows[first].text().is_some_and(|text| is_one_of(text, &WORD_NAMES[..1])));
    marked.or(passes(&is_named)).or(alone).or(passes(&|row| row.cells.len() > 1 || has_names(row))).or(first)
}

/// A header may be typed with commas above rows that were pasted with tabs.
fn names_in(row: &Row) -> Vec<String> {
    let typed = row
        .text()
        .map(|text| Vec::from_iter(fields(text).take(SAMPLE)))
        .filter(|names| names.iter().all(|name| is_known(name)));
    let cells = typed.unwrap_or_else(|| row.cells.iter().map(String::as_str).collect());
    cells.into_iter().map(|cell| shortened(&crate::text::one_line(bare(cell)), 200)).collect()
}

/// A row is a header if the file marks it so, if it names nothing but columns, or if it names one and is unlike the rows beneath it.
fn is_header(sheet: &Sheet, top: usize, names: &[String]) -> bool {
    let (row, body) = (&sheet.rows[top], &sheet.rows[top + 1..]);
    if row.mark != Mark::None {
        return row.mark == Mark::Header;
    } else if let [name] = names {
        // Of one column, only "word" in small letters is as likely to be the first word.
        return is_one_of(name, &WORD_NAMES[..1]) && name != "word";
    }
    let holds = columns_of(body, true, sheet.has_commas);
    let fits = mostly(body.iter().take(SAMPLE), |row| row.cells.len() <= names.len());
    let is_capitalised = names.iter().all(|name| !is_lower_case(name))
        && mostly(body.iter().take(SAMPLE), |row| row.cells.iter().any(|cell| is_lower_case(cell)));
    let is_unlike = is_capitalised || holds.iter().any(|holds| !matches!(holds, Holds::Words | Holds::Nothing));
    let names_the_words = names.iter().any(|name| is_known(name));
    (are_labels(names) && body.first().is_some_and(|next| !next.after_gap && next.cells.len() > 1))
        || names
            .iter()
            .all(|name| name.is_empty() || is_known(name) || is_one_of(name, &["part of speech", "example sentence"]))
        || (names_the_words && is_unlike && (fits || names.last().is_some_and(|name| is_one_of(name, &CLUE_NAMES))))
}

fn are_labels(names: &[String]) -> bool {
    names.iter().filter(|name| is_label(name)).count() > 1 && names.iter().all(|name| name.is_empty() || is_label(name))
}

fn is_known(name: &str) -> bool {
    [&WORD_NAMES[..], &WEAK_WORD_NAMES, &CLUE_NAMES].iter().any(|known| is_one_of(name, known))
}

/// In any letter case, in the plural, or with a number after it.
fn is_one_of(name: &str, known: &[&str]) -> bool {
    let name = bare(name)
        .trim_end_matches(|character: char| character.is_ascii_digit() || character == ' ')
        .trim_end_matches(['s', 'S']);
    known.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn table_rows(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.cells.len() > 1 && row.mark != Mark::Header)
}

/// What each column holds. Unless the rows are known to be a table, lines among them are not counted.
fn columns_of(rows: &[Row], is_table: bool, has_commas: bool) -> Vec<Holds> {
    let rows = Vec::from_iter(rows.iter().filter(|row| row.cells.len() > 1 || (is_table && row.mark != Mark::Heading)));
    let mut columns: Vec<Vec<&str>> = vec![Vec::new(); rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        if cell.contains(char::is_alphanumeric) && columns[column].len() < SAMPLE {
            columns[column].push(cell);
        }
    }
    // A clue may be as short as two words, but only beside one column, and not where commas could be a list's own.
    let is_pair = columns.iter().filter(|cells| mostly(*cells, |cell| has_letters(cell))).count() == 2;
    let last = columns.len().saturating_sub(1);
    let holds = |(column, cells): (usize, &Vec<&str>)| {
        let least = if is_pair && column == last && !has_commas { 2 } else { 3 };
        let is_phrase = |cell: &&str| {
            word_count(cell) >= least
                && without_marker(cell, false).is_none()
                && split_clue(cell).is_none_or(|_| column > 0)
        };
        if cells.is_empty() {
            Holds::Nothing
        } else if !mostly(cells, |cell| has_letters(cell)) {
            if counts_up(cells) { Holds::Numbering } else { Holds::Numbers }
        } else if mostly(cells, is_phrase) && 2 * cells.len() >= rows.len().min(SAMPLE) {
            Holds::Phrases
        } else if cells.len() > 2 && 2 * BTreeSet::from_iter(cells).len() <= cells.len() {
            Holds::Labels
        } else {
            Holds::Words
        }
    };
    columns.iter().enumerate().map(holds).collect()
}
