//! The middle layer of the word-list reader: text to entries, under their headings.
//! `docs/word-lists.md` gives the rules.

use super::{
    ReadError,
    line::{bare, fields, is_label, split_clue, unquoted, without_marker},
    list::MOST_ENTRIES,
    table::Table,
    text::{is_wrapper, one_line},
    wording::{quoted, shortened},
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

/// A line with something on it.
struct Line<'a> {
    number: usize,
    /// Without its marker.
    text: &'a str,
    form: Form,
    after_gap: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Heading,
    /// Numbered or bulleted.
    Marked,
    WithClue,
    Separated,
    Plain,
}

impl Outline {
    pub(super) fn read(text: &str) -> Result<Self, ReadError> {
        let mut outline = Self::default();
        if let Some(table) = Table::find(text) {
            for line in lines(table.preamble)? {
                outline.open_section(line.text);
            }
            table.read_into(&mut outline)?;
        } else {
            let mut lines = lines(text)?;
            find_headings(&mut lines);
            outline.note_possible_title(&lines);
            outline.read_lines(&lines)?;
        }
        Ok(outline)
    }

    fn read_lines(&mut self, lines: &[Line]) -> Result<(), ReadError> {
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
            } else if let Some((label, list)) = text.split_once(':').filter(|(label, _)| is_label(label)) {
                self.open_section(label);
                self.push_fields(list, number)?;
            } else if let Some((entry, clue)) = split_clue(text).or_else(|| pair(text).filter(|_| pairs_are_clues)) {
                if fields(clue).take(4).filter(|part| !part.contains(' ')).count() >= 3 {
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
        let is_phrase = |&&(line, (_, clue)): &&(&str, (&str, &str))| {
            let least = if line.contains('\t') { 2 } else { 3 };
            clue.split_whitespace().nth(least - 1).is_some()
        };
        let separated = others().filter(|line| fields(line.text).nth(1).is_some()).count();
        let has_tabs = pairs.iter().any(|(line, _)| line.contains('\t'));
        // With commas, one line of two entries is just a short list.
        if pairs.is_empty() || (!has_tabs && (pairs.len() < separated || pairs.len() < 2)) {
            return false;
        }
        let explicit = lines.len() - others().count();
        let clues = 2 * (pairs.iter().filter(is_phrase).count() + explicit) > separated + explicit;
        match (clues, has_tabs) {
            (true, true) => {}
            (true, false) => self.note_once("The second column was read as clues; for more words, put one a line."),
            (false, _) => self.note_once("Both columns were read as words; for clues, add a first row \"word, clue\"."),
        }
        clues
    }

    fn push_fields(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        // In a row of several fields, a bare number is the row's own.
        let is_row = fields(text).nth(1).is_some();
        for field in fields(text).filter(|field| !is_row || field.contains(char::is_alphabetic)) {
            let field = without_marker(field, false).unwrap_or(field);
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
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        let clue = clue.map(|clue| one_line(&unquoted(clue))).filter(|clue| !clue.is_empty());
        let item = Item { text: one_line(bare(text)), clue, line: Some(line) };
        match self.sections.last_mut() {
            Some(section) => section.items.push(item),
            None => self.sections.push(Section { heading: None, items: vec![item] }),
        }
        Ok(())
    }

    fn open_section(&mut self, heading: &str) {
        let heading = shortened(&one_line(bare(heading.trim_matches(['#', ' ']))), LONGEST_TITLE);
        self.sections.push(Section { heading: Some(heading), items: Vec::new() });
    }

    fn note_once(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }

    /// A lone capitalised word above a gap is kept as a word, though it may have been meant as a title.
    fn note_possible_title(&mut self, lines: &[Line]) {
        if let [first, second, third, ..] = lines
            && first.form == Form::Plain
            && first.text.starts_with(char::is_uppercase)
            && second.after_gap
            && !third.after_gap
        {
            self.notes
                .push(format!("{} was read as a word; put # before it to make it the title.", quoted(first.text)));
        }
    }
}

/// A line of exactly two columns. Tabs outrank commas, which a clue may hold.
fn pair(text: &str) -> Option<(&str, &str)> {
    let mut columns: Box<dyn Iterator<Item = &str>> = match text.contains('\t') {
        true => Box::new(text.split('\t')),
        false => Box::new(fields(text)),
    };
    let mut next = || columns.find(|column| column.contains(char::is_alphabetic));
    let pair = (next()?, next()?);
    next().is_none().then_some(pair)
}

/// The lines that hold something, each in the form that it shows by itself.
fn lines(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    let has_text = |line: &&str| line.contains(char::is_alphanumeric);
    let filled = || text.lines().map(str::trim).filter(has_text);
    let count = filled().count();
    if count > 2 * MOST_ENTRIES {
        return Err(ReadError::TooManyEntries);
    }
    let weakly_marked = |line: &&str| without_marker(line, true) != without_marker(line, false);
    let weak =
        filled().filter(weakly_marked).count() >= (count / 2).max(2) || filled().any(|line| line.starts_with("o\t"));

    let mut lines: Vec<Line> = Vec::with_capacity(count);
    let mut after_gap = true;
    for (index, whole) in text.lines().map(str::trim).enumerate() {
        if !has_text(&whole) || is_wrapper(whole) {
            let is_underline = whole.len() >= 3 && whole.chars().all(|c| c == '=' || c == '-');
            if let Some(line) = lines.last_mut().filter(|line| is_underline && !after_gap && line.after_gap) {
                line.form = Form::Heading;
            }
            after_gap = true;
            continue;
        }
        let mut text = whole;
        for _ in 0..2 {
            // Twice, for "- [ ] cat" and "1. • cat".
            text = without_marker(text, weak && text == whole).unwrap_or(text);
        }
        let ends_in_colon = text.trim_end_matches(['*', '_', ' ', ',', ';', '"']).ends_with([':', '：']);
        let form = if text.starts_with('#') || (text == whole && ends_in_colon && !text.contains(": ")) {
            Form::Heading
        } else if text != whole {
            Form::Marked
        } else if split_clue(text).is_some() {
            Form::WithClue
        } else if fields(text).nth(1).is_some() {
            Form::Separated
        } else {
            Form::Plain
        };
        lines.push(Line { number: index + 1, text, form, after_gap });
        after_gap = false;
    }
    Ok(lines)
}

/// Finds the headings that no mark shows, by how they stand out from the lines below.
fn find_headings(lines: &mut [Line]) {
    for index in (0..lines.len().saturating_sub(1)).rev() {
        let (line, next) = (&lines[index], &lines[index + 1]);
        let text = bare(line.text);
        let is_first = index == 0;
        let is_phrase = text.contains(' ');
        let capitalised = !text.starts_with(char::is_lowercase);
        let opens_block = capitalised && line.after_gap;
        let above_block = next.after_gap && lines.get(index + 2).is_some_and(|after| !after.after_gap);
        let is_heading = match (line.form, next.form) {
            (Form::Heading | Form::Marked, _) => continue,
            (Form::Plain, _) if is_label(text) => true,
            (Form::Plain, Form::Marked) => capitalised || line.after_gap,
            (Form::Plain, Form::Separated) => opens_block,
            (Form::Plain, Form::WithClue) => opens_block && (is_phrase || next.after_gap),
            (Form::Plain, Form::Heading) => is_first && capitalised,
            (Form::Plain, Form::Plain) => opens_block && is_phrase && above_block,
            // A title may hold a comma, a colon or a dash: "Year 4, week 3", "Spellings: autumn".
            (form, below) if form != below && is_first && capitalised && (next.after_gap || below == Form::Marked) => {
                below != Form::Heading || form == Form::WithClue || is_label(text)
            }
            (Form::Separated, _) => fields(text).all(is_label),
            (Form::WithClue, below) => below != Form::WithClue && is_label(text) && !text.contains(','),
        };
        if is_heading {
            lines[index].form = Form::Heading;
        }
    }
}
