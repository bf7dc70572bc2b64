//! Reads a list in JSON: an array of words or of objects, an object of words and their clues, or an object of lists.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Map, Value};

use crate::{
    lists::{
        Why,
        document::{CellMarkup, Document, Markup},
    },
    text::{MOST_CELLS, ReadError, one_line},
};

/// The keys under which a list may have its name.
const TITLES: [&str; 6] = ["title", "name", "label", "theme", "topic", "category"];

/// Returns `None` if the text is not JSON. A plain list may start with a square bracket, but hardly with a brace.
pub(super) fn parse(text: &str) -> Result<Option<Value>, ReadError> {
    if text.starts_with("ipuz(") || (text.starts_with('{') && text.contains("ipuz.org")) {
        return Err(ReadError::Missing(
            "it is a finished puzzle in the ipuz format, and not a list of words.".to_owned(),
        ));
    }
    let Some(inside) = text.strip_prefix(['[', '{']) else {
        // A comment or a line of code may stand before it.
        let has_a_member =
            text.split_once('{').is_some_and(|(_, rest)| rest.trim_start().starts_with('"') && rest.contains("\":"));
        let is_json = has_a_member && text.trim_end().trim_end_matches([')', ';']).ends_with([']', '}']);
        return if is_json {
            Err(ReadError::Unopenable("something stands before its JSON".to_owned()))
        } else {
            Ok(None)
        };
    };
    let is_surely_json = inside.trim_start().starts_with(if text.starts_with('{') { '"' } else { '{' });
    // Each value takes far more room than its text, so too many are refused before they are built.
    if text.matches([',', '[', '{']).count() > MOST_CELLS {
        return Err(ReadError::TooManyCells);
    }
    // Several values, as in JSON Lines, are read as an array.
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>() {
        Ok(mut values) if values.len() == 1 => Ok(values.pop()),
        Ok(values) if is_surely_json => Ok(Some(values.into())),
        Err(error) if is_surely_json => Err(ReadError::Unopenable(format!("its JSON is broken ({error})"))),
        _ => Ok(None),
    }
}

pub(super) fn read(value: &Value, document: &mut Document) -> Result<(), ReadError> {
    let mut reader = JsonReader { document, columns: HashMap::new() };
    reader.read(value)
}

struct JsonReader<'a> {
    document: &'a mut Document,
    /// Each key of the objects in an array is a column of one table.
    columns: HashMap<String, usize>,
}

impl JsonReader<'_> {
    fn read(&mut self, value: &Value) -> Result<(), ReadError> {
        match value {
            Value::Array(items) => items.iter().try_for_each(|item| self.read_item(item)),
            Value::Object(members)
                if members.iter().any(|(key, member)| is_nested(member) || is_the_list(key, member)) =>
            {
                self.read_section(members)
            }
            Value::Object(members) => members
                .iter()
                .try_for_each(|(word, clue)| self.push_fields([("word", word.clone()), ("clue", text_of(clue))])),
            Value::String(list) => self.push_line(Markup::None, list),
            _ => Ok(()),
        }
    }

    fn read_item(&mut self, item: &Value) -> Result<(), ReadError> {
        match item {
            Value::Object(members) if members.iter().any(|(key, member)| is_the_list(key, member)) => {
                self.read_section(members)
            }
            Value::Object(members) => {
                self.push_fields(members.iter().map(|(key, field)| (key.as_str(), text_of(field))))
            }
            Value::Array(cells) => {
                let line = self.line();
                self.document.push_cells(line, Markup::None, cells.iter().map(text_of).enumerate())
            }
            Value::String(text) if text.contains("://") => self.push_line(Markup::LeftOut(Why::Address), text),
            word => self.push_fields([("word", text_of(word))]),
        }
    }

    /// Reads an object with lists in it. If one is called "words", that is the only list. Otherwise each is a section.
    fn read_section(&mut self, members: &Map<String, Value>) -> Result<(), ReadError> {
        let has_the_list = members.iter().any(|(key, member)| is_the_list(key, member));
        let title = TITLES.iter().find_map(|&key| Some((key, members.get(key)?.as_str()?)));
        if let Some((_, title)) = title {
            self.push_line(Markup::Heading, title)?;
        }
        for (key, member) in members.iter().filter(|(key, _)| title.is_none_or(|(own, _)| own != *key)) {
            let is_figures = member.as_object().is_some_and(|figures| figures.values().all(Value::is_number));
            if is_the_list(key, member) {
                self.read(member)?;
            } else if is_nested(member) && !has_the_list && !is_figures {
                self.push_line(Markup::Heading, key)?;
                self.read(member)?;
            } else {
                self.push_line(Markup::LeftOut(Why::OtherData), &format!("{key}: {}", text_of(member)))?;
            }
        }
        Ok(())
    }

    /// JSON has no lines to speak of, so its rows are counted instead.
    fn line(&mut self) -> usize {
        self.document.sheet().rows.len() + 1
    }

    fn push_line(&mut self, mark: Markup, text: &str) -> Result<(), ReadError> {
        let line = self.line();
        self.document.push_line(line, mark, text)
    }

    fn push_fields<'b>(&mut self, fields: impl IntoIterator<Item = (&'b str, String)>) -> Result<(), ReadError> {
        let mut cells = BTreeMap::new();
        for (key, text) in fields {
            let names = &mut self.document.sheet().names;
            let column = *self.columns.entry(key.to_owned()).or_insert(names.len());
            if column == names.len() {
                names.push(one_line(key));
            }
            cells.insert(column, text);
        }
        let line = self.line();
        self.document.push_cells(line, Markup::Item, cells)?;
        self.document.mark_cells(CellMarkup::Quoted, |_| true);
        Ok(())
    }
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn is_the_list(key: &str, member: &Value) -> bool {
    let is_in_one_string = member.as_str().is_some_and(|list| list.matches(',').count() > 1);
    key.eq_ignore_ascii_case("words") && (is_nested(member) || is_in_one_string)
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => items.iter().map(text_of).collect::<Vec<_>>().join("; "),
        other => other.to_string(),
    }
}
