//! A file or a paste that is offered to the maker, and the words that it comes to.

use std::sync::Arc;

use crate::lists::{Choices, Outline};

#[derive(Clone, Debug)]
pub(crate) struct OpenedList {
    /// For the header.
    pub(crate) name: String,
    pub(crate) bytes: Arc<[u8]>,
    pub(crate) choices: Choices,
    /// A paste cannot be opened again, as a file can.
    pub(crate) is_paste: bool,
}

/// What becomes of the words that the maker already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplaceOrAdd {
    Replace,
    Add,
}

/// The words of a source, once its reading is settled.
#[derive(Clone, Debug)]
pub(crate) struct ChosenWords {
    pub(crate) outline: Outline,
    pub(crate) how: ReplaceOrAdd,
    /// Opening the same file again would give the same words, since nothing was corrected.
    pub(crate) is_as_in_file: bool,
}

impl OpenedList {
    pub(crate) fn new(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), choices: Choices::default(), is_paste: false }
    }
}
