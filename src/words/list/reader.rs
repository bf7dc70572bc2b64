//! Takes a sheet's rows as its reading says, and gathers their words into sections.

use std::collections::HashMap;

use super::{
    ClueAfter, Sections,
    line::{
        bare, bare_heading, fields, has_letters, is_label, names_a_list, split_clue, unquoted, without_marker,
        word_count,
    },
    notes::{Notes, Reason},
    reading::Reading,
    rows::{Mark, Row},
};
use crate::text::{MOST_ENTRIES, ReadError, one_line, wording::shortened};

/// A heading is printed as a title, so it must leave room for a grid.
pub(crate) const LONGEST_TITLE: usize = 200;

#[derive(Clone, Default)]
pub(crate) struct Section {
    pub(crate) heading: Option<String>,
    pub(crate) items: Vec<Item>,
}

#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) text: String,
    pub(crate) clue: Option<String>,
    pub(super) line: Option<usize>,
}

/// `is_table` if a header of several columns stands over the rows.
pub(super) fn sections(
    rows: &[Row],
    reading: &Reading,
    is_table: bool,
    notes: &mut Notes,
) -> Result<Vec<Section>, ReadError> {
    let mut reader =
        Reader { reading, notes, sections: Vec::new(), opened: HashMap::new(), current: 0, count: 0, line: 0 };
    let mut listing = rows.iter().filter(|row| row.mark != Mark::Heading);
    let is_only_line = listing.next().is_some_and(|row| row.mark == Mark::None)
        && listing.next().is_none()
        && reading.header.is_none();
    let has_plain_lines =
        rows.iter().filter(|row| row.text().is_some_and(|text| fields(text).nth(1).is_none())).count() > rows.len() / 2;
    for row in rows {
        reader.line = row.line;
        match row.text() {
            _ if row.mark == Mark::Heading => reader.open(&row.cells.join(", ")),
            _ if row.mark == Mark::Header
                || (is_table
                    && row.cells.iter().map(|cell| bare(cell)).eq(reading.names.iter().take(row.cells.len()))) =>
            {
                reader.notes.add(Reason::Heading, &row.cells.join(", "));
            }
            Some(text) if is_table && is_label(text) && !text.contains(':') && reading.sections.is_none() => {
                reader.open(text)
            }
            Some(text) if !is_table && reading.sections != Some(Sections::Columns) => {
                reader.read_line(text, row.mark, is_only_line, has_plain_lines)?
            }
            _ => reader.read_cells(row)?,
        }
    }
    Ok(reader.sections)
}

struct Reader<'a> {
    reading: &'a Reading,
    notes: &'a mut Notes,
    sections: Vec<Section>,
    /// The sections that a row or a column has opened, which a later one may add to.
    opened: HashMap<String, usize>,
    current: usize,
    count: usize,
    line: usize,
}

impl Reader<'_> {
    fn open(&mut self, heading: &str) {
        self.current = self.sections.len();
        self.sections.push(Section {
            heading: Some(shortened(&one_line(bare_heading(heading)), LONGEST_TITLE)),
            items: Vec::new(),
        });
    }

    /// Goes back to the section that is known by `key`, or opens it.
    fn turn_to(&mut self, key: String, heading: &str) {
        match self.opened.get(&key) {
            Some(&section) => self.current = section,
            None => {
                self.open(heading);
                self.opened.insert(key, self.current);
            }
        }
    }

    fn read_cells(&mut self, row: &Row) -> Result<(), ReadError> {
        let reading = self.reading;
        let headings = match reading.sections {
            Some(Sections::Rows) => Some(0),
            Some(Sections::ValuesOf(column)) => Some(column),
            Some(Sections::Columns) | None => None,
        };
        // An empty cell, as below a merged one, carries the section on.
        if let Some((column, value)) =
            headings.map(|column| (column, row.cell(column))).filter(|(_, value)| !value.is_empty())
        {
            let takes_name = reading.header.is_some() && !has_letters(value);
            self.turn_to(
                value.to_lowercase(),
                &if takes_name { format!("{} {value}", reading.names[column]) } else { value.to_owned() },
            );
        }
        // A clue with a comma and no quotes spills into cells that the header does not have.
        let mut clue = reading.clue.map(|column| {
            let spill = (column + 1..row.cells.len())
                .take_while(|&next| reading.header.is_some() && reading.names[next].is_empty());
            Vec::from_iter([column].into_iter().chain(spill).map(|column| row.cell(column))).join(", ")
        });
        let words = Vec::from_iter(
            row.cells.iter().enumerate().filter(|&(column, cell)| reading.takes_words_from(column) && !cell.is_empty()),
        );
        let is_total = matches!(words[..], [(_, word)] if word.eq_ignore_ascii_case("total"))
            && clue.as_deref().is_some_and(|clue| !has_letters(clue))
            && row.cells.len() > 1;
        if words.is_empty() || is_total {
            if let Some(text) = row.cells.iter().find(|cell| has_letters(cell)) {
                self.notes.add(Reason::NoWord, text);
            }
            return Ok(());
        }
        for (index, &(column, cell)) in words.iter().enumerate() {
            if reading.sections == Some(Sections::Columns) {
                self.turn_to(column.to_string(), &reading.names[column]);
            }
            match clue.take().filter(|clue| !clue.is_empty()) {
                Some(clue) => self.push(without_marker(cell, false).unwrap_or(cell), Some(&clue))?,
                // A cell's one comma is its own, as in "Paris, France".
                None if cell.matches(',').count() == 1 && !cell.contains('\n') => self.read_field(cell, index)?,
                None => self.read_list(cell, index)?,
            }
        }
        Ok(())
    }

    fn read_line(
        &mut self,
        text: &str,
        mark: Mark,
        is_only_line: bool,
        is_among_plain_lines: bool,
    ) -> Result<(), ReadError> {
        let is_guessed = mark == Mark::None && self.reading.clue_after.is_none();
        let several = |list: &str| fields(list).nth(1).is_some();
        let is_list = |list: &str| fields(list).all(|part| word_count(part) <= 2);
        match text.split_once(':') {
            // "Week 3: cat, dog" is a heading and its words.
            Some((label, list))
                if is_guessed && (is_label(label) || (names_a_list(label) && several(list) && is_list(list))) =>
            {
                self.open(label);
                return self.read_list(list, 0);
            }
            Some((_, list)) if is_guessed && several(list) && is_list(list) && split_clue(text).is_some() => {
                self.notes.remark("Words after a colon were read as a clue; to list them, start a new line there.");
            }
            _ => {}
        }
        let is_plain = split_clue(text).is_none() && !several(text) && bare(text) == text.trim_end_matches('.');
        if is_guessed && is_only_line && is_plain && text.contains(' ') {
            self.notes.remark("The one line was split at its spaces; use commas to keep a phrase whole, or --clue-after if it has a clue.");
            return text.split(' ').try_for_each(|word| self.push(word, None));
        } else if is_guessed && is_among_plain_lines && split_clue(text).is_none() && fields(text).count() == 2 {
            self.notes
                .remark("A line with one comma was split into two entries; put quotes around it to keep it whole.");
        }
        self.read_list(text, 0)
    }

    /// One word with its clue, or several words. `before` is how many stand before them in their row.
    fn read_list(&mut self, text: &str, before: usize) -> Result<(), ReadError> {
        if self.with_clue(text).is_some() {
            return self.read_field(text, before);
        }
        fields(text).enumerate().try_for_each(|(index, field)| self.read_field(field, before + index))
    }

    fn read_field(&mut self, field: &str, before: usize) -> Result<(), ReadError> {
        let field = without_marker(field, false).filter(|rest| !rest.is_empty()).unwrap_or(field);
        let field =
            ["and ", "or "].iter().find_map(|word| field.strip_prefix(word).filter(|_| before > 1)).unwrap_or(field);
        match self.with_clue(field) {
            Some((word, clue)) => self.push(word, Some(clue)),
            None => self.push(field, None),
        }
    }

    fn with_clue<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        match &self.reading.clue_after {
            None => split_clue(text),
            Some(ClueAfter::Text(mark)) => text.split_once(mark.as_str()),
            Some(ClueAfter::Space) => text.split_once([' ', '\t']),
            Some(ClueAfter::Line) => text.split_once('\n'),
        }
    }

    fn push(&mut self, text: &str, clue: Option<&str>) -> Result<(), ReadError> {
        if !text.contains(char::is_alphanumeric) {
            return Ok(());
        }
        // "busy/business" is two words, but "AC/DC" and "and/or" are one.
        let text = bare(text);
        if text.contains('/') && text.split('/').all(|part| part.trim().chars().count() > 2) {
            return text.split('/').try_for_each(|part| self.push(part, clue));
        }
        self.count += 1;
        if self.count > MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        } else if self.sections.is_empty() {
            self.sections.push(Section::default());
        }
        // A blank to fill in is no clue.
        let clue = clue
            .map(|clue| one_line(&unquoted(clue)))
            .filter(|clue| clue.contains(|character| !"_.… ".contains(character)));
        self.sections[self.current].items.push(Item { text: one_line(text), clue, line: Some(self.line) });
        Ok(())
    }
}
