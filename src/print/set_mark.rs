//! A mark that shows which files were printed together.
//!
//! One print may be several files, such as `week.png`, `week-key.png` and `week-2.png`. Each has a mark in its
//! metadata: a hash of the puzzles, followed by the suffix of its name. A later print can therefore tell the files of
//! the old set from a user's other files with such names.

use sha2::{Digest, Sha256};

use crate::puzzle::Puzzle;

const PREFIX: &str = "wordhoard-set-";

/// A mark as it stands in a file, such as `wordhoard-set-3f9c0e5a71b2d846-2-key`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetMark(String);

impl SetMark {
    /// A PDF, SVG or PNG has its mark uncompressed, within this many bytes of the start.
    pub(crate) const WITHIN: u64 = 1024;

    /// The mark of a set's first file. It depends on nothing but the puzzles, so a seed always gives the same bytes.
    pub(super) fn of(puzzles: &[Puzzle]) -> Self {
        let hash = puzzles.iter().fold(Sha256::new(), |hash, puzzle| hash.chain_update(puzzle.to_json())).finalize();
        Self(format!("{PREFIX}{}", &format!("{hash:x}")[..16]))
    }

    /// The mark of the file in the same set whose name has this suffix as well.
    pub(crate) fn with_suffix(&self, suffix: &str) -> Self {
        Self(format!("{}{suffix}", self.0))
    }

    /// Finds the mark in the first bytes of a file. A full stop ends it, since what follows in a PNG is binary.
    pub(crate) fn find_in(start: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(start);
        let (mark, _) = text[text.find(PREFIX)?..].split_once('.')?;
        Some(Self(mark.to_owned()))
    }

    /// The text to write in a file's metadata.
    pub(super) fn written(&self) -> String {
        format!("{}.", self.0)
    }
}
