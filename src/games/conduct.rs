//! How a game was played, as far as that decides whether it may set a personal best.

use serde::{Deserialize, Serialize};

use crate::text::wording::counted;

/// Saves and the history both store this, so a new field needs a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Conduct {
    /// The answers were seen.
    pub(crate) assisted: bool,
    #[serde(default)]
    pub(crate) hints: usize,
}

impl Conduct {
    pub(crate) fn had_help(self) -> bool {
        self.assisted || self.hints > 0
    }

    /// A word or two on each thing that keeps the game from a best, as in "assisted" and "2 hints".
    pub(crate) fn marks(self) -> Vec<String> {
        let marks = [(self.assisted, "assisted".to_owned()), (self.hints > 0, counted(self.hints, "hint"))];
        marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark).collect()
    }
}
