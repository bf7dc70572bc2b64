//! Reads the text export of Anki's flashcards: settings on lines that start with `#`, and then one card a line.

use super::{delimited::each_record, html};
use crate::{
    lists::{
        Why,
        document::{Document, Markup},
    },
    text::{ReadError, one_line},
};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];
const KEYS: [&str; 7] = ["separator", "html", "tags", "columns", "notetype", "deck", "if matches"];

/// The lines of settings at the top of an export, and the cards that follow them.
pub(super) struct AnkiHeaders<'a> {
    lines: Vec<&'a str>,
    cards: &'a str,
}

impl<'a> AnkiHeaders<'a> {
    /// Returns `None` unless the text is from Anki.
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let lines: Vec<_> = text.split_inclusive('\n').take_while(|line| line.starts_with(['#', '\n'])).collect();
        let cards = &text[lines.iter().map(|line| line.len()).sum()..];
        let settings = Self { lines, cards };
        let is_anki = settings.pairs().any(|(key, _)| KEYS.contains(&&*key.to_lowercase()) || key.ends_with(" column"));
        is_anki.then_some(settings)
    }

    fn pairs(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.lines.iter().filter_map(|line| line[1..].trim_end_matches('\n').split_once(':'))
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.pairs().find(|&(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    fn separator(&self) -> u8 {
        let name = self.get("separator").unwrap_or_default();
        let known = SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        match (known, name.as_bytes()) {
            (Some(&(_, byte)), _) | (None, &[byte]) => byte,
            _ => b'\t',
        }
    }

    /// Returns a name such as "tags" or "deck", if the column holds that and not a field of the card.
    fn extra(&self, column: usize) -> Option<&'a str> {
        let is_it = |value: &str| value.parse() == Ok(column + 1);
        self.pairs().find_map(|(key, value)| key.strip_suffix(" column").filter(|_| is_it(value)))
    }

    pub(super) fn read(&self, document: &mut Document) -> Result<(), ReadError> {
        for (line, text) in (1..).zip(&self.lines) {
            document.push_line(line, Markup::LeftOut(Why::Setting), text)?;
        }
        document.sheet().has_cards = true;
        let (is_html, separator) = (self.get("html") != Some("false"), self.separator());
        let stated: Vec<_> = self.get("columns").unwrap_or_default().split(char::from(separator)).collect();
        each_record(self.cards, separator, self.lines.len() + 1, |line, _, record| {
            for column in document.sheet().names.len()..record.len() {
                let name = self.extra(column).or(stated.get(column).copied()).unwrap_or_default();
                document.sheet().names.push(one_line(name.trim_matches('"')));
            }
            document.push_cells(line, Markup::None, record.iter().map(|field| as_text(field, is_html)).enumerate())
        })
    }
}

fn as_text(field: &str, is_html: bool) -> String {
    let silent = html::without_spans(field, "[sound:", ']', |_| " ");
    if is_html { html::text_of(&silent).replace('\n', " ") } else { silent }
}
