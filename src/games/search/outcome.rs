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
    /// This was a daily puzzle, and its date still makes the same one.
    pub(crate) can_be_remade: bool,
}
