//! Follows a [`Reading`] to turn a sheet's cells into sections of words and clues. Nothing is guessed here, and every
//! cell is given a [`Fate`] that says what became of it.

use std::collections::{BTreeMap, HashMap};

use super::{
    CellAddress, Fate, Form, LONGEST_TITLE,
    document::{DocumentRow, Markup, Sheet, TextCell},
    fate::Why,
    line::{self, LineContext, Piece, bare_heading, has_letters},
    markers::unmarked,
    reading::{Reading, Role},
    section::{Item, Section},
};
use crate::text::{MOST_ENTRIES, ReadError, one_line, wording::shortened};

/// The result of applying a reading to one sheet.
#[derive(Default)]
pub(super) struct Applied {
    /// The sections, some of which may have no words.
    pub(super) sections: Vec<Section>,
    /// The text that the reading marks as the title.
    pub(super) title: Option<String>,
    pub(super) fates: BTreeMap<CellAddress, Fate>,
}

pub(super) fn apply(number: usize, sheet: &Sheet, reading: &Reading) -> Result<Applied, ReadError> {
    let mut reader = SheetReader::new(number, reading);
    for (index, row) in sheet.rows.iter().enumerate() {
        let below = sheet.rows.get(index + 1).filter(|_| reading.rows[index + 1] == Role::Clues);
        reader.read_row(index, row, below.is_some())?;
    }
    Ok(reader.applied)
}

struct SheetReader<'a> {
    reading: &'a Reading,
    sheet: usize,
    applied: Applied,
    /// The section that words go to, unless their column has its own.
    current: Option<usize>,
    /// The section of each column that has a heading. Columns to its right with no heading share it.
    of_columns: BTreeMap<usize, usize>,
    /// The last value in each column of headings. It carries on through empty cells, such as those below a merged one.
    values: BTreeMap<usize, String>,
    /// The sections that those values have opened, which a later row may add to.
    of_values: HashMap<String, usize>,
    /// The column, section and index of each entry in the last row of words, for a row of clues below it.
    above: Vec<(usize, usize, usize)>,
    entries: usize,
}

impl<'a> SheetReader<'a> {
    fn new(sheet: usize, reading: &'a Reading) -> Self {
        Self {
            reading,
            sheet,
            applied: Applied::default(),
            current: None,
            of_columns: BTreeMap::new(),
            values: BTreeMap::new(),
            of_values: HashMap::new(),
            above: Vec::new(),
            entries: 0,
        }
    }

    fn read_row(&mut self, index: usize, row: &DocumentRow, has_clues_below: bool) -> Result<(), ReadError> {
        let sheet = self.sheet;
        let place = |cell: &TextCell| CellAddress { sheet, row: index, column: cell.column };
        let mut cells = Vec::new();
        for cell in &row.cells {
            let role = self.reading.role_of(index, row, cell.column);
            self.applied.fates.insert(place(cell), usual_fate(role));
            cells.push((cell, role));
        }
        let with = |role: Role| cells.iter().filter(|(_, own)| *own == role).map(|&(cell, _)| cell).collect::<Vec<_>>();

        if let title @ [_, ..] = &with(Role::Title)[..] {
            let title = joined(title);
            self.applied.title =
                Some(if row.mark == Markup::Title { shortened(&title, LONGEST_TITLE) } else { heading_of(&title) });
        }
        for cell in with(Role::ColumnHeadings) {
            self.head_column(cell, place(cell));
        }
        match &with(Role::Heading)[..] {
            [] => {}
            headings if self.reading.rows[index] == Role::Words && !row.is_line => self.turn_to(headings),
            headings => self.open(&joined(headings), headings.iter().copied().map(place).collect()),
        }
        let (clues, mut words) = (with(Role::Clues), with(Role::Words));
        words.extend(with(Role::HeadedWords));
        if words.is_empty() {
            for clue in clues {
                if !(self.reading.rows[index] == Role::Clues || row.is_line)
                    || !self.give_clue_above(clue, place(clue), row)
                {
                    self.applied.fates.insert(place(clue), Fate::LeftOut(Why::NoWord));
                }
            }
            return Ok(());
        }

        self.above.clear();
        let mut clues_of = self.share_out(&clues, &words, place);
        for (before, cell) in words.into_iter().enumerate() {
            let (clue, mut clue_places) = clues_of.remove(&cell.column).unzip();
            let has_clue = clue.is_some() || has_clues_below;
            let context = LineContext { has_bare_numbers: self.reading.has_bare_numbers, has_clue, before };
            let pieces = self.pieces(index, row, cell, context);
            if pieces.is_empty() {
                self.applied.fates.insert(place(cell), Fate::LeftOut(Why::Numbering));
            }
            for piece in pieces {
                let clue = clue.as_deref().or(piece.clue.as_deref()).map(one_line);
                let section =
                    self.push(Item { text: one_line(&piece.text), clue, place: place(cell), line: Some(row.line) })?;
                section.clue_places.extend(clue_places.take().unwrap_or_default());
            }
        }
        Ok(())
    }

    fn pieces(&mut self, index: usize, row: &DocumentRow, cell: &TextCell, context: LineContext) -> Vec<Piece> {
        if self.reading.role_of(index, row, cell.column) == Role::HeadedWords
            && let Some((heading, list)) = cell.text.split_once(':')
        {
            self.open(heading, Vec::new());
            return line::pieces(list.trim(), &Form::List, context);
        }
        let form = self.reading.column_of(row, cell.column).map_or(&self.reading.lines, |column| &column.form);
        line::pieces(&cell.text, form, context)
    }

    /// Gives each clue to the column of words on its left, or on its right if the table starts with clues.
    fn share_out(
        &mut self,
        clues: &[&TextCell],
        words: &[&TextCell],
        place: impl Fn(&TextCell) -> CellAddress,
    ) -> BTreeMap<usize, (String, Vec<CellAddress>)> {
        let mut shared = BTreeMap::<usize, (String, Vec<CellAddress>)>::new();
        for clue in clues {
            let is_words = |column: &usize| self.reading.columns[column].role == Role::Words || has(words, *column);
            let left = self.reading.columns.range(..clue.column).rev().map(|(&column, _)| column).find(is_words);
            let right = || self.reading.columns.range(clue.column + 1..).map(|(&column, _)| column).find(is_words);
            let starts_with_clues =
                self.reading.columns_with(Role::Clues).next() < self.reading.columns_with(Role::Words).next();
            let owner = if starts_with_clues { right().or(left) } else { left.or_else(right) };
            match owner.filter(|&owner| has(words, owner)) {
                Some(owner) => {
                    let (text, places) = shared.entry(owner).or_default();
                    add_to(text, ", ", &clue.text);
                    places.push(place(clue));
                }
                None => _ = self.applied.fates.insert(place(clue), Fate::LeftOut(Why::NoWord)),
            }
        }
        shared
    }

    /// Gives a clue to the word above it, and returns whether there was one.
    fn give_clue_above(&mut self, clue: &TextCell, place: CellAddress, row: &DocumentRow) -> bool {
        let columns = || self.above.iter().map(|&(column, ..)| column);
        let column = columns().find(|&column| column == clue.column && !row.is_line).or(columns().next_back());
        for &(_, section, index) in self.above.iter().filter(|above| Some(above.0) == column) {
            let own = self.applied.sections[section].items[index].clue.get_or_insert_default();
            add_to(own, " ", &one_line(unmarked(&clue.text, false)));
            self.applied.sections[section].clue_places.push(place);
        }
        column.is_some()
    }

    fn add_section(&mut self, heading: Option<&str>, places: Vec<CellAddress>) -> usize {
        self.applied.sections.push(Section { heading: heading.map(heading_of), places, ..Section::default() });
        self.applied.sections.len() - 1
    }

    /// Opens a section whose heading covers all the columns.
    fn open(&mut self, heading: &str, places: Vec<CellAddress>) {
        self.current = Some(self.add_section(Some(unmarked(heading, false)), places));
        self.of_columns.clear();
        self.values.clear();
        self.of_values.clear();
        self.above.clear();
    }

    /// Opens a section for one column. A second heading straight below the first is appended: "Week 1: Silent letters".
    fn head_column(&mut self, cell: &TextCell, place: CellAddress) {
        let own = self.of_columns.get(&cell.column).map(|&section| &mut self.applied.sections[section]);
        match own.filter(|section| section.items.is_empty()) {
            Some(Section { heading: Some(heading), .. }) => *heading = heading_of(&format!("{heading}: {}", cell.text)),
            _ => {
                let section = self.add_section(Some(&cell.text), vec![place]);
                self.of_columns.insert(cell.column, section);
            }
        }
    }

    /// Goes to the section that a row's cells name, and opens it if it is new.
    fn turn_to(&mut self, headings: &[&TextCell]) {
        for cell in headings {
            // Under the header "Week", a 3 is "Week 3".
            let name = self.reading.columns.get(&cell.column).map_or("", |column| &column.name);
            let value = if has_letters(&cell.text) { cell.text.to_string() } else { format!("{name} {}", cell.text) };
            self.values.insert(cell.column, value);
        }
        let heading = self.values.values().map(String::as_str).collect::<Vec<_>>().join(": ");
        let known = self.of_values.get(&heading.to_lowercase()).copied();
        let section = known.unwrap_or_else(|| self.add_section(Some(&heading), Vec::new()));
        self.of_values.insert(heading.to_lowercase(), section);
        self.of_columns.clear();
        self.current = Some(section);
    }

    /// Adds an item to its column's section or else the current one, and returns that section.
    fn push(&mut self, item: Item) -> Result<&mut Section, ReadError> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        let of_column = self.of_columns.range(..=item.place.column).next_back().map(|(_, &section)| section);
        let section = of_column.or(self.current).unwrap_or_else(|| self.add_section(None, Vec::new()));
        if of_column.is_none() {
            self.current = Some(section);
        }
        let own = &mut self.applied.sections[section];
        self.above.push((item.place.column, section, own.items.len()));
        own.items.push(item);
        Ok(own)
    }
}

fn usual_fate(role: Role) -> Fate {
    match role {
        Role::Words | Role::HeadedWords => Fate::Words,
        Role::Clues => Fate::Clue,
        Role::Heading | Role::ColumnHeadings => Fate::Heading,
        Role::Title => Fate::Title,
        Role::LeftOut(why) => Fate::LeftOut(why),
    }
}

fn has(cells: &[&TextCell], column: usize) -> bool {
    cells.binary_search_by_key(&column, |cell| cell.column).is_ok()
}

fn joined(cells: &[&TextCell]) -> String {
    cells.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(", ")
}

fn add_to(text: &mut String, separator: &str, more: &str) {
    if !text.is_empty() {
        text.push_str(separator);
    }
    text.push_str(more);
}

fn heading_of(text: &str) -> String {
    shortened(&one_line(bare_heading(text)), LONGEST_TITLE)
}
