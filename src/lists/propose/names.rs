//! Recognises the names that headers give to columns, such as "Word" or "Meaning". They are in `assets/headers.txt`.

use std::{collections::HashMap, sync::LazyLock};

use crate::lists::line::bare;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Words,
    /// A name such as "Term", which may head the words but is as likely to be one of them.
    WeakWords,
    Clues,
    Other,
    /// The name of a language, with its language tag.
    Language(&'static str),
}

static NAMES: LazyLock<HashMap<&str, Named>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/headers.txt").lines().filter(|line| !line.starts_with('#'));
    let mut names = HashMap::new();
    for (key, list) in lines.filter_map(|line| line.split_once(": ")) {
        let named = match key {
            "words" => Named::Words,
            "weak" => Named::WeakWords,
            "clues" => Named::Clues,
            "others" => Named::Other,
            tag => Named::Language(tag),
        };
        names.extend(list.split(", ").map(|name| (name, named)));
    }
    names
});

/// Whether some names can only be a header, as "Word, Year" and "English, Deutsch" can.
pub(in crate::lists) fn are_plainly_a_header(names: &[&str]) -> bool {
    names.iter().filter(|name| names_words_or_clues(name)).count() > 1
        || (names.len() > 1 && names.iter().any(|name| names_words(name)))
}

pub(in crate::lists) fn names_a_foreign_language(name: &str) -> bool {
    matches!(named(name), Some(Named::Language(tag)) if tag != "en")
}

pub(in crate::lists) fn is_a_column_name(name: &str) -> bool {
    named(name).is_some()
}

pub(in crate::lists) fn names_words(name: &str) -> bool {
    named(name) == Some(Named::Words)
}

pub(in crate::lists) fn names_words_or_clues(name: &str) -> bool {
    named(name).is_some_and(|named| named != Named::Other)
}

pub(super) fn named(name: &str) -> Option<Named> {
    let name = bare(name).trim_end_matches(|c: char| c.is_ascii_digit() || " :.".contains(c)).to_lowercase();
    let name = name.replace('_', " ");
    NAMES.get(name.as_str()).or_else(|| NAMES.get(name.strip_suffix('s')?)).copied()
}
