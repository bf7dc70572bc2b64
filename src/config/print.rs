//! The `[print]` table.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{KeysPerPage, Paper, SheetsPerPage};
use crate::choice::value;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table", rename_all = "kebab-case")]
pub(crate) struct PrintSettings {
    #[serde(with = "value::text")]
    pub(crate) paper: Paper,
    pub(crate) lowercase: bool,
    #[serde(alias = "no_key")]
    pub(crate) no_key: bool,
    pub(crate) font: Option<PathBuf>,
    pub(crate) large_print: bool,
    #[serde(with = "value::name")]
    pub(crate) per_page: SheetsPerPage,
    /// Unless it is set, one; and four in a book.
    #[serde(with = "value::optional_text", skip_serializing_if = "Option::is_none")]
    pub(crate) keys_per_page: Option<KeysPerPage>,
    #[serde(skip)]
    pub(crate) book: bool,
}

impl PrintSettings {
    /// For a format whose pages cannot be shared.
    pub(crate) fn one_to_a_page(self) -> Self {
        Self { per_page: SheetsPerPage::One, keys_per_page: None, ..self }
    }
}
