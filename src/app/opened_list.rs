//! A word list on its way into the maker: first the bytes of a file or a paste, and then the words chosen from it.

use std::sync::Arc;

use crate::lists::{Choices, Outline};

#[derive(Clone, Debug)]
pub(crate) struct OpenedList {
    /// The name to show in the header.
    pub(crate) name: String,
    pub(crate) bytes: Arc<[u8]>,
    pub(crate) choices: Choices,
    pub(crate) origin: ListOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListOrigin {
    File,
    /// Unlike a file, a paste cannot be opened again.
    Paste,
    SavedList,
}

/// What becomes of the words that the maker already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplaceOrAdd {
    Replace,
    Add,
}

/// The words of an opened list, once the player has accepted how it is read.
#[derive(Clone, Debug)]
pub(crate) struct ChosenWords {
    pub(crate) outline: Outline,
    pub(crate) how: ReplaceOrAdd,
    /// Whether opening the same file again would give the same words, since nothing was corrected.
    pub(crate) is_as_in_file: bool,
}

impl OpenedList {
    pub(crate) fn new(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), choices: Choices::default(), origin: ListOrigin::File }
    }
}
