//! Decides the role of each column, such as words or clues. It goes by the user's choices, or else by the column's
//! name, or else by what it holds.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    contents::{Holds, contents, form_of, has_own_clue, samples},
    header::{HeaderRow, names_in, top_row},
    looks::{is_label, mostly},
    names::{Named, named, names_words_or_clues},
    view::RowView,
};
use crate::{
    lists::{Choices, Form, Name, Reading, Role, Sections, Sheet, Why, reading::Column},
    text::{ReadError, wording::quoted},
    words::Language,
};

/// The columns of a sheet, while their roles are being given out.
struct ColumnRoles<'a> {
    header: Option<&'a HeaderRow>,
    holds: BTreeMap<usize, Holds>,
    roles: BTreeMap<usize, Role>,
    /// Every column that has a cell or a name.
    all: BTreeSet<usize>,
}

pub(super) fn propose(
    sheet: &Sheet,
    views: &[RowView],
    header: Option<&HeaderRow>,
    choices: &Choices,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let body = &views[header.and_then(|header| header.at).map_or(0, |at| at + 1)..];
    let is_table = header.is_some() || choices.wants_table();
    let cells = sheet.rows.iter().filter(|row| !row.is_line).flat_map(|row| &row.cells);
    let all =
        cells.map(|cell| cell.column).chain(header.iter().flat_map(|header| header.names.keys().copied())).collect();
    let mut table = ColumnRoles { header, holds: contents(sheet, body, is_table), roles: BTreeMap::new(), all };

    table.obey(views, choices)?;
    let has_labelled_rows =
        !is_table && mostly(body.iter().filter(|view| view.is_wide()), |view| is_label(view.first_text()));
    if has_labelled_rows {
        table.roles.extend(table.all.first().map(|&first| (first, Role::Heading)));
        reading.notes.push("Each row was read as a section. --column would take only some columns.".to_owned());
    }
    let is_all_words = has_labelled_rows
        || choices.sections == Some(Sections::Rows)
        || header.is_some_and(|header| header.heads_sections);
    if !is_all_words {
        table.guess(sheet, choices);
    }
    let has_chosen_words = table.has(Role::Words);
    let samples = samples(body, true);
    for &number in &table.all {
        let role = table.roles.get(&number).copied().unwrap_or_else(|| table.left_over(number, has_chosen_words));
        let name = table.name(number).to_owned();
        let is_named = has_chosen_words && (!name.is_empty() || sheet.has_cards || !choices.columns.is_empty());
        let cells = samples.get(&number).map_or(&[][..], Vec::as_slice);
        let form = choices.form.clone().unwrap_or_else(|| form_of(cells, is_named, table.has(Role::Clues)));
        let is_split = is_named && role == Role::Words && choices.form.is_none() && !table.has(Role::Clues);
        if is_split && mostly(cells, |cell| has_own_clue(cell) && !cell.ends_with(')')) {
            let text = "Each cell was split into a word and its clue.";
            reading.notes.push(format!("{text} `wordhoard edit` can keep them whole."));
        }
        let is_guessed = match role {
            // Beside Word, a column named Keywords may hold anything.
            Role::Words if has_chosen_words && choices.columns.is_empty() => {
                let unnumbered = |name: &str| name.replace(char::is_numeric, "");
                let first = reading.columns.values().find(|column| column.role == Role::Words);
                !name.is_empty() && first.is_some_and(|first| unnumbered(&first.name) != unnumbered(&name))
            }
            Role::Words => !is_all_words && !has_chosen_words && choices.sections.is_none(),
            Role::Clues => choices.clue_column.is_none() && !names_words_or_clues(&name),
            _ => true,
        };
        reading.columns.insert(number, Column { role, form, name, is_guessed });
    }
    // If one column of words has lists in its cells, a comma parts the entries of the others too.
    if reading.columns.values().any(|column| column.role == Role::Words && column.form == Form::List) {
        reading
            .columns
            .values_mut()
            .filter(|column| column.role == Role::Words)
            .for_each(|column| column.form = Form::List);
    }
    let is_a_language = |column: &usize| matches!(named(table.name(*column)), Some(Named::Language(_)));
    let clues = reading.columns_with(Role::Clues).find(is_a_language);
    if let Some(clues) = clues.filter(|_| choices.clue_column.is_none()) {
        reading.notes.push(format!(
            "The column {} is taken as the clues. To change that, give --column and --clue-column.",
            quoted(table.name(clues))
        ));
    }
    Ok(())
}

impl ColumnRoles<'_> {
    fn name(&self, column: usize) -> &str {
        self.header.and_then(|header| header.names.get(&column)).map_or("", String::as_str)
    }

    fn has(&self, role: Role) -> bool {
        self.roles.values().any(|&other| other == role)
    }

    /// The columns with no role yet that pass a test.
    fn free(&self, passes: impl Fn(usize) -> bool) -> Vec<usize> {
        self.all.iter().copied().filter(|column| !self.roles.contains_key(column) && passes(*column)).collect()
    }

    fn holding(&self, holds: Holds) -> Vec<usize> {
        self.free(|column| self.holds.get(&column) == Some(&holds))
    }

    fn called(&self, name: Named) -> Vec<usize> {
        self.free(|column| named(self.name(column)) == Some(name))
    }

    fn languages(&self) -> Vec<usize> {
        self.free(|column| matches!(named(self.name(column)), Some(Named::Language(_))))
    }

    fn give(&mut self, role: Role, columns: impl IntoIterator<Item = usize>) {
        self.roles.extend(columns.into_iter().map(|column| (column, role)));
    }

    fn obey(&mut self, views: &[RowView], choices: &Choices) -> Result<(), ReadError> {
        if choices.named_columns().next().is_none() && choices.sections != Some(Sections::Rows) {
            return Ok(());
        }
        // With no header, an error calls each column by its first cell.
        let first_cells = || top_row(views, choices).map(|at| names_in(&views[at])).unwrap_or_default();
        let names = self.header.map_or_else(first_cells, |header| header.names.clone());
        let count = self.all.last().map_or(1, |last| last + 1);
        let names: Vec<_> = (0..count).map(|column| names.get(&column).cloned().unwrap_or_default()).collect();
        let find = |name: &Name| name.find(&names, "column");
        match &choices.sections {
            Some(Sections::Rows) => self.give(Role::Heading, self.all.first().copied()),
            Some(Sections::ValuesOf(name)) => self.give(Role::Heading, [find(name)?]),
            Some(Sections::Columns) | None => {}
        }
        self.give(Role::Clues, choices.clue_column.as_ref().map(find).transpose()?);
        self.give(Role::Words, choices.columns.iter().map(find).collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }

    fn guess(&mut self, sheet: &Sheet, choices: &Choices) {
        if !self.has(Role::Words) {
            self.give(Role::Words, self.named_words(choices.language));
        }
        if !self.has(Role::Clues) && choices.form.is_none() {
            self.give(Role::Clues, self.clues(sheet, choices));
        }
        for role in [Role::Words, Role::Clues] {
            if sheet.has_cards && !self.has(role) && (role == Role::Words || choices.columns.is_empty()) {
                let is_a_side = |column: usize| {
                    self.left_over(column, false) == Role::Words
                        && self.holds.get(&column).is_some_and(|&holds| role == Role::Clues || holds != Holds::Numbers)
                };
                self.give(role, self.free(is_a_side).first().copied());
            }
        }
        if self.has(Role::Clues) && !self.has(Role::Words) {
            self.give(Role::Words, self.holding(Holds::Words).first().copied());
        }
        if self.header.is_some() {
            self.extend_over_unnamed(sheet, choices);
        }
    }

    fn named_words(&self, language: Language) -> Vec<usize> {
        let languages = self.languages();
        let is_of_the_list = |column: &&usize| matches!(named(self.name(**column)), Some(Named::Language(tag)) if tag == language.code());
        // One language beside "Plural" is the translation, but beside "Meaning" it is the words.
        let is_a_pair = languages.len() > 1 || !self.called(Named::Clues).is_empty() || self.has(Role::Clues);
        let of_language = languages.iter().find(is_of_the_list).or(languages.first().filter(|_| is_a_pair));
        match self.called(Named::Words) {
            columns if !columns.is_empty() => columns,
            _ => self.with_twins(self.called(Named::WeakWords).first().or(of_language)),
        }
    }

    /// A column and all the others of its name, since pairs of words and clues may stand side by side.
    fn with_twins(&self, first: Option<&usize>) -> Vec<usize> {
        self.free(|column| first.is_some_and(|&first| self.name(column) == self.name(first)))
    }

    fn clues(&self, sheet: &Sheet, choices: &Choices) -> Vec<usize> {
        if let first @ Some(_) = self.called(Named::Clues).first() {
            return self.with_twins(first);
        }
        if !choices.columns.is_empty() {
            return Vec::new();
        }
        match self.languages().first() {
            first @ Some(_) if self.all.len() > 1 => self.with_twins(first),
            _ if !self.has(Role::Words) && !sheet.has_cards && self.holding(Holds::Words).len() == 1 => {
                let numbers = self.holding(Holds::Numbers).into_iter().filter(|_| self.holds.len() == 2);
                self.holding(Holds::Phrases).into_iter().chain(numbers).take(1).collect()
            }
            _ => Vec::new(),
        }
    }

    /// One name may stand over several columns of words, and a clue with a comma may spill into the next cells.
    fn extend_over_unnamed(&mut self, sheet: &Sheet, choices: &Choices) {
        for column in self.free(|column| self.name(column).is_empty()) {
            let is_after_clue = column > 0 && self.roles.get(&(column - 1)) == Some(&Role::Clues);
            let holds_words = self.holds.get(&column) == Some(&Holds::Words);
            if is_after_clue && sheet.has_commas {
                self.give(Role::Clues, [column]);
            } else if holds_words && self.has(Role::Words) && !self.has(Role::Clues) && choices.columns.is_empty() {
                self.give(Role::Words, [column]);
            }
        }
    }

    /// The role of a column that has none yet. If no column was chosen for the words, it is read as words too.
    fn left_over(&self, column: usize, has_chosen_words: bool) -> Role {
        match self.holds.get(&column) {
            Some(Holds::Numbering) => Role::LeftOut(Why::Numbering),
            Some(Holds::TickBoxes) if self.holds.len() > 1 => Role::LeftOut(Why::TickBox),
            _ if ["tags", "deck", "notetype", "guid"].contains(&self.name(column)) => Role::LeftOut(Why::Setting),
            _ if has_chosen_words => Role::LeftOut(Why::Column),
            _ => Role::Words,
        }
    }
}
