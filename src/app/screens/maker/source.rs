//! A file or a paste that the words were taken from, and the choices of how to read it.

use std::collections::HashSet;

use crate::{
    app::{overlays::Notes, parts::Row},
    choice::{next_of, on_or_off},
    text::wording::counted,
    words::{Choices, Lettering, ListFile, Name, Sections, WordList, typed},
};

/// The words pane stays quick up to this many. A longer list is for the command line.
const MOST_WORDS: usize = 5000;

pub(super) struct Source {
    bytes: Vec<u8>,
    choices: Choices,
    /// The names of its columns and sections, as it was last read.
    columns: Vec<String>,
    sections: Vec<String>,
    /// The notes that the player has already had.
    told: HashSet<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Section,
    Sections,
    Column,
    ClueColumn,
    Header,
}

impl Source {
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, choices: Choices::default(), columns: Vec::new(), sections: Vec::new(), told: HashSet::new() }
    }

    pub(super) fn read(&mut self, lettering: Lettering) -> Result<(WordList, Vec<String>), String> {
        let whole = Choices { section: None, ..self.choices.clone() };
        let file = ListFile::read(&self.bytes, &whole).map_err(|error| error.to_string())?;
        let mut outline = file.outline().map_err(|error| error.to_string())?;
        let columns = file.readings.iter().filter_map(|reading| reading.columns.keys().last()).max();
        self.columns = vec![String::new(); columns.map_or(0, |last| last + 1)];
        self.sections = outline.headings();
        if self.choices.section.is_some() {
            outline =
                ListFile { choices: self.choices.clone(), ..file }.outline().map_err(|error| error.to_string())?;
        }
        let list = WordList::whole(&outline, lettering).map_err(|error| error.to_string())?;
        if list.entries().len() > MOST_WORDS {
            return Err(format!(
                "it has more than {}. Choose a section, or use `wordhoard make`.",
                counted(MOST_WORDS, "word")
            ));
        }
        Ok((list, typed::written(&outline)))
    }

    /// Passes on each note about the list once. Where one names a flag, the options do the same here.
    pub(super) fn tell(&mut self, list: &WordList, notes: &mut Notes) {
        for note in list.notes().iter().filter(|&note| self.told.insert(note.clone())) {
            notes.push(note.clone());
        }
    }

    /// A row for each choice that the source has a use for.
    pub(super) fn rows<K>(&self, key: fn(Part) -> K) -> Vec<Row<K>> {
        let name = |names: &[String], chosen: Option<&Name>, none: &str| {
            let name = chosen.and_then(|Name(number)| {
                names.get(number.parse::<usize>().ok()? - 1).filter(|name| !name.is_empty()).or(Some(number))
            });
            name.map_or(none.to_owned(), String::clone)
        };
        let Choices { columns, clue_column, header, sections, section, .. } = &self.choices;
        let mut rows = Vec::new();
        if self.sections.len() > 1 {
            rows.push(
                Row::choice(key(Part::Section), "Section", name(&self.sections, section.as_ref(), "all"))
                    .about("Which part of the file to use."),
            );
        }
        if self.columns.len() > 1 {
            let sections = match sections {
                None => "auto".to_owned(),
                Some(Sections::Rows) => "rows".to_owned(),
                Some(Sections::Columns) => "columns".to_owned(),
                Some(Sections::ValuesOf(column)) => name(&self.columns, Some(column), ""),
            };
            rows.extend([
                Row::choice(key(Part::Column), "Words in", name(&self.columns, columns.first(), "auto"))
                    .about("The column that has the words."),
                Row::choice(key(Part::ClueColumn), "Clues in", name(&self.columns, clue_column.as_ref(), "auto"))
                    .about("The column that has the clues."),
                Row::choice(key(Part::Header), "Header", header.map_or("auto".to_owned(), on_or_off))
                    .about("Whether the first row names the columns."),
                Row::choice(key(Part::Sections), "Split by", sections)
                    .about("A section for each row, each column, or each value of a column."),
            ]);
        }
        rows
    }

    pub(super) fn step(&mut self, part: Part, by: isize) {
        let numbers = |count: usize| (1..=count).map(|number| Name(number.to_string()));
        let none_or = |count: usize| Vec::from_iter([None].into_iter().chain(numbers(count).map(Some)));
        let (choices, columns) = (&mut self.choices, self.columns.len());
        // Any other change may renumber the sections.
        let section = choices.section.take();
        match part {
            Part::Section => choices.section = next_of(&none_or(self.sections.len()), &section, by),
            Part::Column => {
                choices.columns = Vec::from_iter(next_of(&none_or(columns), &choices.columns.first().cloned(), by))
            }
            Part::ClueColumn => choices.clue_column = next_of(&none_or(columns), &choices.clue_column, by),
            Part::Header => choices.header = next_of(&[None, Some(true), Some(false)], &choices.header, by),
            Part::Sections => {
                let splits =
                    [Sections::Rows, Sections::Columns].into_iter().chain(numbers(columns).map(Sections::ValuesOf));
                choices.sections =
                    next_of(&Vec::from_iter([None].into_iter().chain(splits.map(Some))), &choices.sections, by);
            }
        }
    }
}
