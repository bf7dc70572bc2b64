//! A file's rows as its reading takes them: sections of words and clues, before any letters are counted.

use std::mem;

use super::{
    Choices, ClueAfter,
    line::{is_lower_case, mostly, split_clue, word_count},
    notes::{Notes, Reason},
    reader::{self, Item, Section},
    reading::Reading,
    roles,
    rows::{Mark, Row, Sheet},
    source,
};
use crate::text::{
    MOST_ENTRIES, ReadError, one_line,
    wording::{listed, quoted},
};

#[derive(Clone, Default)]
pub(crate) struct Outline {
    pub(crate) title: Option<String>,
    /// Each has words.
    pub(crate) sections: Vec<Section>,
    /// What to call each column of the first sheet that has several.
    pub(crate) columns: Vec<String>,
    /// How the first sheet was read, as the flags that would ask for the same.
    pub(crate) reading: String,
    pub(super) notes: Notes,
}

impl Outline {
    /// Reads what was typed on screen. There a line is never a heading or an aside, unless it starts with `#`.
    pub(crate) fn typed(text: &str) -> Result<Self, ReadError> {
        let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
        let bulleted = match lines[..] {
            // Many words on the only line are meant one by one.
            [line] if line.split(' ').count() > 3 => line.to_owned(),
            _ => lines
                .iter()
                .map(|line| if line.starts_with('#') { format!("{line}\n") } else { format!("- {line}\n") })
                .collect(),
        };
        Self::read(bulleted.as_bytes(), &Choices::default())
    }

    pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<Self, ReadError> {
        let document = source::read(bytes, choices)?;
        let mut outline = Self::default();
        for note in document.notes {
            outline.notes.remark(note);
        }
        let (has_sheets, mut missing) = (document.sheets.len() > 1, None);
        for sheet in document.sheets {
            let name = sheet.name.clone();
            match outline.read_sheet(sheet, choices) {
                Ok(sections) if has_sheets => outline.add_sheet(&name, sections),
                Ok(sections) => outline.sections = sections,
                // A sheet of instructions need not have the columns of the others.
                Err(error @ ReadError::Missing(_)) => {
                    outline.notes.remark(format!("The sheet {} was left out: {error}", quoted(&name)));
                    missing = missing.or(Some(error));
                }
                Err(error) => return Err(error),
            }
            if outline.sections.iter().map(|section| section.items.len()).sum::<usize>() > MOST_ENTRIES {
                return Err(ReadError::TooManyEntries);
            }
        }
        if let Some(error) = missing.filter(|_| outline.sections.is_empty()) {
            return Err(error);
        }
        outline.find_title();
        if let Some(name) = &choices.section {
            let headings = Vec::from_iter(
                outline
                    .sections
                    .iter()
                    .map(|section| section.heading.clone().or(outline.title.clone()).unwrap_or_default()),
            );
            let mut section = outline.sections.swap_remove(name.find(&headings, "section")?);
            outline.title = section.heading.take().or(outline.title);
            outline.sections = vec![section];
        }
        Ok(outline)
    }

    fn read_sheet(&mut self, mut sheet: Sheet, choices: &Choices) -> Result<Vec<Section>, ReadError> {
        // Markdown's definition lists have each meaning on a line of its own, after a colon.
        let is_definitions =
            3 * sheet.rows.iter().filter(|row| row.cell(0).starts_with(": ")).count() >= sheet.rows.len();
        let clue_after = choices.clue_after.clone().or(is_definitions.then_some(ClueAfter::Line));
        let choices = &Choices { clue_after, ..choices.clone() };
        roles::read_marks(&mut sheet.rows);
        if choices.clue_after == Some(ClueAfter::Line) {
            sheet.rows = paired(sheet.rows);
        }
        let reading = Reading::propose(&sheet, choices, &mut self.notes)?;
        if self.columns.len() < 2 {
            self.columns.clone_from(&reading.names);
            self.reading = reading.to_string();
        }

        // Below a header, a row is a row of the table, whatever it looks like.
        let mut rows = sheet.rows;
        let is_table = reading.names.len() > 1 && reading.header.is_some();
        let table = rows.split_off(reading.header.unwrap_or(rows.len())).into_iter().skip(1);
        if is_table {
            roles::settle(&mut rows, &mut self.notes);
            for row in rows.iter_mut().filter(|row| row.mark == Mark::None) {
                row.mark = Mark::Heading;
            }
            rows.extend(table);
        } else {
            rows.extend(table);
            roles::settle(&mut rows, &mut self.notes);
        }
        let mut sections = reader::sections(&rows, &reading, is_table, &mut self.notes)?;
        if choices.clue_after.is_none() {
            turn_round(&mut sections, &mut self.notes);
            note_doubts(&rows, &sections, reading.header.is_some() || choices.wants_table(), &mut self.notes);
        }
        Ok(sections)
    }

    /// Each sheet of a workbook is a section, or lends its name to the sections that it has.
    fn add_sheet(&mut self, name: &str, mut sections: Vec<Section>) {
        let is_divided = sections.iter().filter(|section| !section.items.is_empty()).count() > 1;
        for section in &mut sections {
            section.heading = match section.heading.take() {
                Some(heading) if is_divided && !section.items.is_empty() => Some(format!("{name}: {heading}")),
                heading => {
                    if let Some(heading) = heading {
                        self.notes.add(Reason::Heading, &heading);
                    }
                    Some(name.to_owned())
                }
            };
        }
        self.sections.extend(sections.into_iter().filter(|section| !section.items.is_empty()));
    }

    /// A file's only heading is its title, and so is a first heading that has no words of its own.
    fn find_title(&mut self) {
        let headings = self.sections.iter().filter(|section| section.heading.is_some()).count();
        if let Some(first) = self.sections.first_mut().filter(|first| first.items.is_empty() || headings == 1) {
            self.title = first.heading.take();
        }
        if let Some(title) = &self.title {
            self.notes.remark(format!(
                "{} is the title, not a word (to make a word of it, put a bullet before it).",
                quoted(title)
            ));
        }
        for empty in self.sections.extract_if(.., |section| section.items.is_empty()) {
            if let Some(heading) = empty.heading {
                self.notes.add(Reason::EmptySection, &heading);
            }
        }
    }
}

/// Joins each line to the next, as a word and its clue with a line break between.
fn paired(rows: Vec<Row>) -> Vec<Row> {
    let (mut joined, mut rows) = (Vec::new(), rows.into_iter().peekable());
    while let Some(mut row) = rows.next() {
        // A word with no clue is followed by a gap, or by another item.
        let is_its_clue = |next: &Row| {
            next.mark != Mark::Heading
                && (row.mark, next.mark) != (Mark::Item, Mark::Item)
                && (!next.after_gap || word_count(next.cell(0)) > 2)
        };
        if row.mark != Mark::Heading
            && let Some(clue) = rows.next_if(is_its_clue)
        {
            row.cells = vec![format!("{}\n{}", row.cells.join(" "), clue.cells.join(" "))];
            row.mark = Mark::Item;
        }
        joined.push(row);
    }
    joined
}

/// Turns "a baby dog - puppy" round, where most entries are written that way.
fn turn_round(sections: &mut [Section], notes: &mut Notes) {
    let is_backwards = |item: &Item| word_count(&item.text) >= 3 && item.clue.as_deref().map(word_count) == Some(1);
    let items = || sections.iter().flat_map(|section| &section.items);
    if items().count() > 1 && mostly(items(), is_backwards) {
        for item in sections.iter_mut().flat_map(|section| &mut section.items).filter(|item| is_backwards(item)) {
            item.text = item.clue.replace(mem::take(&mut item.text)).unwrap_or_default();
        }
        notes.remark("The clues were taken to come first; to have them second, name their mark with --clue-after.");
    }
}

/// Says so where a word was kept that may be something else.
fn note_doubts(rows: &[Row], sections: &[Section], is_top_settled: bool, notes: &mut Notes) {
    let items = Vec::from_iter(sections.iter().flat_map(|section| &section.items));
    let sentences = Vec::from_iter(items.iter().filter(|item| item.clue.is_none() && word_count(&item.text) >= 4));
    if let Some(first) = sentences.first().filter(|_| 3 * sentences.len() >= items.len()) {
        notes.remark(format!(
            "Entries such as {} look like clues, or like words joined to them. Say where a clue starts with --clue-after TEXT, space or line, or put commas between words.",
            quoted(&first.text)
        ));
    }
    // Among words in small letters, a capitalised phrase is often a heading or a signature.
    let is_unlike =
        |item: &&&Item| item.clue.is_none() && item.text.starts_with(char::is_uppercase) && word_count(&item.text) > 1;
    let unlike = listed(items.iter().filter(is_unlike).map(|item| quoted(&item.text)));
    if !unlike.is_empty() && mostly(&items, |item| is_lower_case(&item.text)) {
        notes.remark(format!("Kept as words, though unlike the rest: {unlike}. A # before a line makes it a heading."));
    }
    if let [first, rest @ ..] = rows
        && let [second, third, ..] = rest
        && first.mark == Mark::None
        && !is_top_settled
        && first.cell(0).starts_with(char::is_uppercase)
        && split_clue(first.cell(0)).is_none()
        && ((second.after_gap && !third.after_gap) || rest.iter().all(|row| is_lower_case(row.cell(0))))
    {
        let text = quoted(&one_line(&first.cells.join(", ")));
        notes.remark(format!("{text} was read as part of the list; give --header to leave it out, or put # before it to make it the title."));
    }
}
