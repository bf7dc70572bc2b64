//! An [`Outline`] is the result of reading a file: sections of words and clues as they were written, before the words
//! are turned into grid letters.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    CellAddress, Fate, Name,
    apply::{Applied, apply},
    document::Document,
    doubt::Doubt,
    fate::Why,
    line::has_letters,
    propose::names_a_foreign_language,
    reading::{Reading, Role},
    section::{Item, Section},
};
use crate::text::{MOST_ENTRIES, ReadError};

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub(crate) title: Option<String>,
    /// The sections, each of which has at least one item.
    pub(crate) sections: Vec<Section>,
    pub(crate) document: Arc<Document>,
    /// What became of every cell of the document.
    pub(crate) fates: BTreeMap<CellAddress, Fate>,
    /// Notes on what was left out, and on the guesses that were made.
    pub(crate) notes: Vec<String>,
    /// The places that may have been misread.
    pub(crate) doubts: Vec<Doubt>,
    /// Whether a program supplied the entries. If so, even the text in brackets goes into the grid.
    pub(super) is_literal: bool,
    /// Whether the header says that the words are in a language other than English.
    pub(crate) is_foreign: bool,
    /// The headings that have no words.
    pub(super) empty_headings: Vec<String>,
}

impl Outline {
    /// Applies each reading to its sheet, and joins the results.
    pub(super) fn of(document: &Arc<Document>, readings: &[Reading]) -> Result<Self, ReadError> {
        let mut columns = readings.iter().flat_map(|reading| reading.columns.values());
        let is_foreign = columns.any(|column| column.role == Role::Words && names_a_foreign_language(&column.name));
        let mut outline = Self { document: document.clone(), is_foreign, ..Self::default() };
        let (mut sheets, mut entries) = (Vec::new(), 0);
        for (number, (sheet, reading)) in document.sheets.iter().zip(readings).enumerate() {
            let mut applied = apply(number, sheet, reading)?;
            outline.fates.extend(std::mem::take(&mut applied.fates));
            entries += applied.sections.iter().map(|section| section.items.len()).sum::<usize>();
            if entries > MOST_ENTRIES {
                return Err(ReadError::TooManyEntries);
            } else if applied.sections.iter().any(|section| !section.items.is_empty()) {
                sheets.push((&sheet.name, applied));
            }
        }
        let has_several = sheets.len() > 1;
        for (name, mut applied) in sheets {
            outline.take_title(&mut applied);
            if has_several {
                outline.add_sheet(name, applied.sections);
            } else {
                (outline.title, outline.sections) = (applied.title, applied.sections);
            }
        }
        let empty = outline.sections.extract_if(.., |section| section.items.is_empty());
        outline.empty_headings = empty.filter_map(|section| section.heading).collect();
        Ok(outline)
    }

    /// Unless a title is marked, a sheet's only heading is its title, and so is a first heading with no words.
    fn take_title(&mut self, applied: &mut Applied) {
        let headings = applied.sections.iter().filter(|section| section.heading.is_some()).count();
        let first = &mut applied.sections[0];
        if applied.title.is_none() && (first.items.is_empty() || headings == 1) {
            applied.title = first.heading.take();
            self.fates.extend(first.places.iter().map(|&place| (place, Fate::Title)));
        }
    }

    /// Each sheet of a workbook is a section, or lends its name to the sections that it has.
    fn add_sheet(&mut self, name: &str, mut sections: Vec<Section>) {
        sections.retain(|section| !section.items.is_empty());
        let is_divided = sections.len() > 1;
        for section in &mut sections {
            section.heading = Some(match &section.heading {
                Some(heading) if is_divided => format!("{name}: {heading}"),
                _ => name.to_owned(),
            });
        }
        self.sections.append(&mut sections);
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &Item> {
        self.sections.iter().flat_map(|section| &section.items)
    }

    /// What each section is called.
    pub(crate) fn headings(&self) -> Vec<String> {
        let heading = |section: &Section| section.heading.clone().or(self.title.clone()).unwrap_or_default();
        self.sections.iter().map(heading).collect()
    }

    /// The section of the entry that is nearest to a cell: in its column if there is one, and below it before above.
    pub(crate) fn section_near(&self, place: CellAddress) -> Option<usize> {
        let distance = |item: &Item| {
            let is_beside = item.place.column != place.column && item.place.row != place.row;
            let across = item.place.column.abs_diff(place.column);
            let is_in_a_column = !self.document.row_at(item.place).is_line && !self.document.row_at(place).is_line;
            (is_beside && is_in_a_column, item.place.row < place.row, item.place.row.abs_diff(place.row), across)
        };
        let nearest =
            |section: &Section| section.items.iter().filter(|item| item.place.sheet == place.sheet).map(distance).min();
        self.sections
            .iter()
            .enumerate()
            .filter_map(|(index, section)| Some((nearest(section)?, index)))
            .min()
            .map(|(_, index)| index)
    }

    /// The section that a line of the file belongs to, assuming that the sections follow one another down the file.
    pub(crate) fn section_at(&self, line: usize) -> usize {
        let start = |section: &Section| section.places.first().copied().unwrap_or(section.items[0].place);
        self.sections.iter().rposition(|section| self.document.row_at(start(section)).line <= line).unwrap_or(0)
    }

    /// Leaves out the cells that have no letters, such as dates, which could never be hidden.
    pub(crate) fn without_numbers(mut self) -> Self {
        for section in &mut self.sections {
            let numbers = section.items.extract_if(.., |item| !has_letters(self.document.text_at(item.place)));
            self.fates.extend(numbers.map(|item| (item.place, Fate::LeftOut(Why::NoLetters))));
        }
        self.sections.retain(|section| !section.items.is_empty());
        self
    }

    pub(super) fn keep_only_named(&mut self, name: &Name) -> Result<(), ReadError> {
        self.keep_only(name.find(&self.headings(), "section")?);
        Ok(())
    }

    /// Leaves out every other section. This one's heading becomes the title.
    pub(crate) fn keep_only(&mut self, index: usize) {
        let mut section = self.sections.remove(index);
        for other in &self.sections {
            let places = other.items.iter().map(|item| &item.place).chain(&other.places).chain(&other.clue_places);
            self.fates.extend(places.map(|&place| (place, Fate::LeftOut(Why::OtherSection))));
        }
        self.title = section.heading.take().or(self.title.take());
        self.sections = vec![section];
        self.empty_headings.clear();
    }
}
