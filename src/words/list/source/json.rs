//! JSON: an array of words or of objects, an object of words and their clues, or an object of such lists.

use std::collections::HashSet;

use serde_json::Value;

use crate::{
    text::{MOST_ENTRIES, ReadError, wording::quoted},
    words::list::rows::{Document, Mark},
};

/// `None` if the text is no JSON. A line of a list may start with a square bracket, but hardly with a brace.
pub(super) fn parse(text: &str) -> Result<Option<Value>, ReadError> {
    let Some(inside) = text.strip_prefix(['[', '{']) else { return Ok(None) };
    let is_surely_json = inside.trim_start().starts_with(if text.starts_with('{') { '"' } else { '{' });
    // Each value takes far more room than its text, so too many are refused before they are built.
    if text.matches([',', '[', '{']).count() > 20 * MOST_ENTRIES {
        return Err(ReadError::TooManyEntries);
    }
    // One object a line is an array in all but its brackets.
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>() {
        Ok(mut values) if values.len() == 1 => Ok(values.pop()),
        Ok(values) if is_surely_json => Ok(Some(values.into())),
        Err(error) if is_surely_json => Err(ReadError::Unopenable(format!("its JSON is broken ({error})"))),
        _ => Ok(None),
    }
}

pub(super) fn read(value: &Value, document: &mut Document) -> Result<(), ReadError> {
    match value {
        Value::Array(items) => read_array(items, document),
        Value::Object(members) if members.values().any(|member| member.is_array() || member.is_object()) => {
            for (name, member) in members {
                match member {
                    Value::Array(_) | Value::Object(_) if name.eq_ignore_ascii_case("words") => read(member, document)?,
                    Value::Array(_) | Value::Object(_) => {
                        push(document, Mark::Heading, [name])?;
                        read(member, document)?;
                    }
                    Value::String(title) if ["title", "name"].contains(&name.as_str()) => {
                        push(document, Mark::Heading, [title])?
                    }
                    _ => document
                        .notes
                        .push(format!("Left out, as no list of words: {}.", quoted(&crate::text::one_line(name)))),
                }
            }
            Ok(())
        }
        Value::Object(members) => {
            push(document, Mark::Header, ["Word", "Clue"])?;
            members.iter().try_for_each(|(word, clue)| push(document, Mark::Item, [word.clone(), text_of(clue)]))
        }
        _ => Ok(()),
    }
}

/// The keys of an array's objects are the header of a table.
fn read_array(items: &[Value], document: &mut Document) -> Result<(), ReadError> {
    let is_section = |item: &Value| item["words"].is_array();
    let mut seen = HashSet::new();
    let keys = Vec::from_iter(
        items
            .iter()
            .filter(|item| !is_section(item))
            .filter_map(Value::as_object)
            .flat_map(|object| object.keys())
            .filter(|key| seen.insert(*key)),
    );
    if !keys.is_empty() {
        push(document, Mark::Header, &keys)?;
    }
    for item in items {
        match item {
            _ if is_section(item) => read(item, document)?,
            Value::Object(object) => {
                push(document, Mark::Item, keys.iter().map(|&key| object.get(key).map(text_of).unwrap_or_default()))?
            }
            Value::Array(cells) => push(document, Mark::None, cells.iter().map(text_of))?,
            word => push(document, Mark::Item, [text_of(word)])?,
        }
    }
    Ok(())
}

/// JSON has no lines to speak of, so its rows are counted instead.
fn push(
    document: &mut Document,
    mark: Mark,
    cells: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<(), ReadError> {
    let line = document.sheet().rows.len() + 1;
    document.push(line, mark, cells)
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join("; "),
        other => other.to_string(),
    }
}
