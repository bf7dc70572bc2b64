//! The middle layer of the word-list reader: text to entries, under their headings.
//! `docs/word-lists.md` gives the rules.

use super::{
    layout::{Form, Line, take_asides},
    line::{bare, fields, is_label, names_a_list, split_clue, unquoted, without_marker, word_count},
};
use crate::text::{
    MOST_ENTRIES, ReadError, one_line,
    wording::{listed, quoted, shortened},
};

/// A heading is printed as a title, so it must leave room for a grid.
pub(crate) const LONGEST_TITLE: usize = 200;

#[derive(Default)]
pub(super) struct Outline {
    pub(super) sections: Vec<Section>,
    /// Text that is neither a heading nor an entry.
    pub(super) skipped: Vec<String>,
    /// Which way the text was read, where there were two.
    pub(super) notes: Vec<String>,
    entries: usize,
}

#[derive(Default)]
pub(super) struct Section {
    pub(super) heading: Option<String>,
    pub(super) items: Vec<Item>,
}

pub(super) struct Item {
    pub(super) text: String,
    pub(super) clue: Option<String>,
    pub(super) line: Option<usize>,
}

impl Outline {
    pub(super) fn without_asides<'a>(&mut self, mut lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
        let asides = listed(take_asides(&mut lines).into_iter().map(quoted));
        if !asides.is_empty() {
            self.notes
                .push(format!("Left out, as no part of the list (to keep one, put a bullet before it): {asides}."));
        }
        lines
    }

    pub(super) fn read_lines(&mut self, lines: &[Line]) -> Result<(), ReadError> {
        let listing: Vec<&Line> = lines.iter().filter(|line| line.form != Form::Heading).collect();
        let split_at_spaces = matches!(listing[..], [only] if only.form == Form::Plain
            && bare(only.text) == only.text.trim_end_matches('.') && only.text.contains(' '));
        if split_at_spaces {
            self.notes.push("The one line was split at its spaces; use commas to keep a phrase whole.".to_owned());
        }
        let pairs_are_clues = self.pairs_are_clues(&listing);
        for line in lines {
            let (text, number) = (line.text, line.number);
            if line.form == Form::Heading {
                self.open_section(text);
            } else if split_at_spaces {
                text.split(' ').try_for_each(|word| self.push(word, None, number))?;
            } else if let Some((label, list)) = labelled_list(text) {
                self.open_section(label);
                self.push_fields(list, number)?;
            } else if let Some((entry, clue)) = split_clue(text).or_else(|| pair(text).filter(|_| pairs_are_clues)) {
                if fields(clue).nth(1).is_some() && is_list(clue) {
                    self.note_once(
                        "Words after a colon or dash were read as a clue; to list them, start a new line there.",
                    );
                }
                self.push(entry, Some(clue), number)?;
            } else {
                self.push_fields(text, number)?;
            }
        }
        Ok(())
    }

    /// Two columns may be words with their clues, or just words. Clues are mostly phrases.
    fn pairs_are_clues(&mut self, lines: &[&Line]) -> bool {
        let others = || lines.iter().filter(|line| split_clue(line.text).is_none());
        let pairs: Vec<_> = others().filter_map(|line| Some((line.text, pair(line.text)?))).collect();
        let phrases = |least: usize| pairs.iter().filter(|(_, (_, clue))| word_count(clue) >= least).count();
        let separated = others().filter(|line| fields(line.text).nth(1).is_some()).count();
        let has_tabs = pairs.iter().any(|(line, _)| line.contains('\t'));
        // With commas, one line of two entries is just a short list.
        if pairs.is_empty() || (!has_tabs && (pairs.len() < separated || pairs.len() < 2)) {
            return false;
        }
        let explicit = lines.len() - others().count();
        let are_mostly = |count: usize| 2 * (count + explicit) > separated + explicit;
        let clues = are_mostly(phrases(if has_tabs { 2 } else { 3 }));
        if !clues {
            self.note_once("Both columns were read as words; for clues, add a first row \"word, clue\".");
        } else if !(has_tabs && are_mostly(phrases(3))) {
            self.note_once("The second column was read as clues; for more words, put one a line.");
        }
        clues
    }

    fn push_fields(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        for (index, field) in fields(text).enumerate() {
            // A number that starts a row is the row's own.
            if index == 0 && field != text && !field.contains(char::is_alphabetic) {
                continue;
            }
            let field = without_marker(field, false).unwrap_or(field);
            let field =
                ["and ", "or "].iter().find_map(|word| field.strip_prefix(word).filter(|_| index > 1)).unwrap_or(field);
            match split_clue(field) {
                Some((entry, clue)) => self.push(entry, Some(clue), line)?,
                None => self.push(field, None, line)?,
            }
        }
        Ok(())
    }

    pub(super) fn push(&mut self, text: &str, clue: Option<&str>, line: usize) -> Result<(), ReadError> {
        if !text.contains(char::is_alphanumeric) {
            return Ok(());
        }
        // "busy/business" is two words, but "AC/DC" and "and/or" are one.
        if text.contains('/') && clue.is_none() && text.split('/').all(|part| part.trim().chars().count() > 2) {
            return text.split('/').try_for_each(|part| self.push(part, None, line));
        }
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        let clue = clue.map(|clue| one_line(&unquoted(clue))).filter(|clue| clue.contains(|c| !"_.… ".contains(c)));
        let item = Item { text: one_line(bare(text)), clue, line: Some(line) };
        match self.sections.last_mut() {
            Some(section) => section.items.push(item),
            None => self.sections.push(Section { heading: None, items: vec![item] }),
        }
        Ok(())
    }

    pub(super) fn open_section(&mut self, heading: &str) {
        let heading = shortened(&one_line(bare(heading.trim_matches(['#', ' ']))), LONGEST_TITLE);
        self.sections.push(Section { heading: Some(heading), items: Vec::new() });
    }

    pub(super) fn note_once(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }

    /// Says which way was taken with a line that is unlike the rest.
    pub(super) fn note_doubts(&mut self, lines: &[Line]) {
        if let [first, rest @ ..] = lines
            && let [second, third, ..] = rest
            && matches!(first.form, Form::Plain | Form::Separated)
            && first.text.starts_with(char::is_uppercase)
            && ((second.after_gap && !third.after_gap) || rest.iter().all(Line::is_lower_case))
        {
            self.notes.push(format!(
                "{} was read as part of the list; put # before it to make it the title.",
                quoted(first.text)
            ));
        }
        let of_form = |form| lines.iter().filter(move |line| line.form == form);
        if let [line] = Vec::from_iter(of_form(Form::Separated))[..]
            && of_form(Form::Plain).count() > 1
        {
            self.notes
                .push(format!("Line {} was split into entries; put quotes around it to keep it whole.", line.number));
        }
    }

    /// Turns "a baby dog - puppy" round, where most entries are written that way.
    pub(super) fn put_words_before_clues(&mut self) {
        let items = self.sections.iter_mut().flat_map(|section| &mut section.items);
        let is_backwards =
            |item: &&mut Item| word_count(&item.text) >= 3 && item.clue.as_deref().map(word_count) == Some(1);
        let backwards: Vec<&mut Item> = items.filter(is_backwards).collect();
        if backwards.len() > 1 && 2 * backwards.len() > self.entries {
            for item in backwards {
                item.text = item.clue.replace(std::mem::take(&mut item.text)).unwrap_or_default();
            }
            self.note_once(
                "The clues were taken to come first; otherwise, start with a row \"word, clue\" and use commas.",
            );
        }
    }
}

/// "Week 3: cat, dog" or "This week's words: cat, dog", as a heading and its entries.
fn labelled_list(text: &str) -> Option<(&str, &str)> {
    let is_several = |list| is_list(list) && fields(list).nth(1).is_some();
    text.split_once(':').filter(|&(label, list)| is_label(label) || (names_a_list(label) && is_several(list)))
}

fn is_list(text: &str) -> bool {
    fields(text).all(|part| word_count(part) <= 2)
}

/// A line of exactly two columns. Tabs outrank commas, which a clue may hold.
fn pair(text: &str) -> Option<(&str, &str)> {
    let mut columns: Box<dyn Iterator<Item = &str>> = match text.contains('\t') {
        true => Box::new(text.split('\t')),
        false => Box::new(fields(text)),
    };
    let mut next = || columns.find(|column| column.contains(char::is_alphabetic));
    let pair = (next()?, next()?);
    // A second column that is numbered is more of the list.
    (next().is_none() && without_marker(pair.1.trim(), false).is_none()).then_some(pair)
}
