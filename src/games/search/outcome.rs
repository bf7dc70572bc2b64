//! A finished word search, as the history keeps it.
//!
//! This type is part of the history's format, so a field that is added needs a default.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct SearchOutcome {
    pub(crate) title: String,
    pub(crate) words: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// A daily puzzle as it ended: the JSON of its save. It is kept as text, so that it is parsed only when it is opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) solved: Option<String>,
}
