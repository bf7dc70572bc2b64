//! The user's instructions on how to read a list, from flags such as `--column`. They overrule the guesses.

use std::{convert::Infallible, str::FromStr};

use super::Form;
use crate::{
    text::{
        ReadError,
        wording::{listed, quoted},
    },
    words::Language,
};

/// Whatever is left unset here is guessed from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) columns: Vec<Name>,
    pub(crate) clue_column: Option<Name>,
    pub(crate) header: Option<bool>,
    pub(crate) form: Option<Form>,
    pub(crate) sections: Option<Sections>,
    /// The only section to use.
    pub(crate) section: Option<Name>,
    /// The list's language. It hints at a legacy encoding, and at which column of a bilingual table has the words.
    pub(crate) language: Language,
    /// Whether the file's name ends in .csv, which makes even a single column a table.
    pub(crate) is_csv: bool,
    /// Whether the user accepts the list as it was read, so that nothing is in doubt.
    pub(crate) is_as_read: bool,
}

/// A column or a section: its name in any letter case, or its number from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(pub(crate) String);

/// What opens a section, besides a heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sections {
    Rows,
    Columns,
    ValuesOf(Name),
}

impl Choices {
    /// Adds what the file's name says about it.
    pub(crate) fn for_file(self, name: &str) -> Self {
        Self { is_csv: name.to_ascii_lowercase().ends_with(".csv"), ..self }
    }

    /// Every column that the choices name.
    pub(super) fn named_columns(&self) -> impl Iterator<Item = &Name> {
        let of_sections = if let Some(Sections::ValuesOf(column)) = &self.sections { Some(column) } else { None };
        self.columns.iter().chain(&self.clue_column).chain(of_sections)
    }

    /// Whether the choices imply that the file has columns.
    pub(super) fn wants_table(&self) -> bool {
        self.named_columns().next().is_some() || self.sections.is_some() || self.header == Some(true)
    }
}

impl Name {
    pub(super) fn number(&self) -> Option<usize> {
        self.0.parse().ok()
    }

    pub(super) fn is(&self, name: &str) -> bool {
        name.to_lowercase() == self.0.to_lowercase()
    }

    /// Finds the index of this name or number in `names`. The error lists them, and calls each a `kind`.
    pub(super) fn find(&self, names: &[String], kind: &str) -> Result<usize, ReadError> {
        let by_number = self.number().and_then(|number| number.checked_sub(1)).filter(|&index| index < names.len());
        let by_name = || names.iter().position(|name| self.is(name));
        by_number.or_else(by_name).ok_or_else(|| {
            let known = listed((1..).zip(names).map(|(number, name)| format!("{number} {}", quoted(name))));
            ReadError::Missing(format!("it has no {kind} {}. Its {kind}s are {known}.", quoted(&self.0)))
        })
    }
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(crate::text::one_line(text)))
    }
}

impl FromStr for Sections {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        match text {
            "rows" => Ok(Self::Rows),
            "columns" => Ok(Self::Columns),
            _ => text.parse().map(Self::ValuesOf),
        }
    }
}
