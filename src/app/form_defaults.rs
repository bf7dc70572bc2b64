//! What the forms remember from one time to the next. These are no settings, so they do not change what commands do.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::print::PrintSettings;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct FormDefaults {
    /// Where a list was last opened from.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) print: Option<LastPrint>,
}

/// What was last chosen on the print form.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct LastPrint {
    pub(crate) count: usize,
    pub(crate) copies: usize,
    /// As a file's extension.
    pub(crate) format: String,
    pub(crate) chosen: PrintSettings,
    /// The settings at the time. Once those change, they count for more than the habit.
    pub(crate) settings: PrintSettings,
}
