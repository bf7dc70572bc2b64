//! The print settings, as they stand in the `[print]` table of the settings file.

use std::{ops::RangeInclusive, path::PathBuf};

use serde::{Deserialize, Deserializer, Serialize};

use super::{KeysPerPage, Paper, SheetsPerPage};
use crate::choice::value;

pub(super) const DPIS: RangeInclusive<usize> = 50..=600;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table", rename_all = "kebab-case")]
pub(crate) struct PrintSettings {
    #[serde(with = "value::text")]
    pub(crate) paper: Paper,
    pub(crate) lowercase: bool,
    #[serde(alias = "no_key")]
    pub(crate) no_key: bool,
    /// Whether a PDF's keys go in a file of their own, so that posting the sheets does not post the answers.
    pub(crate) keys_apart: bool,
    pub(crate) font: Option<PathBuf>,
    pub(crate) large_print: bool,
    #[serde(with = "value::name")]
    pub(crate) per_page: SheetsPerPage,
    /// If this is unset, a page has one key, or four in a book that is not large print.
    #[serde(with = "value::optional_text", skip_serializing_if = "Option::is_none")]
    pub(crate) keys_per_page: Option<KeysPerPage>,
    /// The resolution of a PNG, in dots an inch.
    #[serde(deserialize_with = "dpi")]
    pub(crate) dpi: usize,
    /// Whether a PNG or SVG is cropped to its contents, with no page around them.
    pub(crate) crop: bool,
    /// Whether a web page has a button that shows the answers.
    pub(crate) answers: bool,
}

impl Default for PrintSettings {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            lowercase: false,
            no_key: false,
            keys_apart: false,
            font: None,
            large_print: false,
            per_page: SheetsPerPage::default(),
            keys_per_page: None,
            dpi: 200,
            crop: false,
            answers: false,
        }
    }
}

fn dpi<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    value::parsed(from, |text| value::number_in(DPIS, text))
}
