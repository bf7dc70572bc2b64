//! What the print form and the file picker remember from one use to the next. These values are not settings, so they do
//! not affect the command line.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::print::PrintSettings;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct FormDefaults {
    /// The folder that a list was last opened from.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) print: Option<LastPrint>,
}

/// What was last chosen on the print form.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct LastPrint {
    pub(crate) count: usize,
    pub(crate) copies: usize,
    /// The output format, as a file extension.
    pub(crate) format: String,
    pub(crate) chosen: PrintSettings,
    /// The print settings at the time. If they have changed since, the form ignores these remembered choices.
    pub(crate) settings: PrintSettings,
}
