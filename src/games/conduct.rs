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
    /// A race was left or suspended, which gave time to think.
    #[serde(default)]
    pub(crate) paused: bool,
    /// The player chose the tiles, the dictionary or a race's time limit.
    #[serde(default)]
    pub(crate) custom: bool,
}

impl Conduct {
    pub(crate) fn had_help(self) -> bool {
        self.assisted || self.hints > 0
    }

    /// Takes on the help that another copy of the same game has had.
    pub(crate) fn add_help(&mut self, other: Self) {
        self.assisted |= other.assisted;
        self.hints = self.hints.max(other.hints);
    }

    /// Says why the game can set no best, if that is so.
    pub(crate) fn why_no_best(self) -> Option<String> {
        Some(match self {
            Self { assisted: true, .. } => "Assisted, so it sets no best.".to_owned(),
            Self { hints: hints @ 1.., .. } => format!("With {}, it sets no best.", counted(hints, "hint")),
            Self { paused: true, .. } => "It was paused, so it sets no best.".to_owned(),
            Self { custom: true, .. } => "Your own tiles, dictionary or time limit set no best.".to_owned(),
            _ => return None,
        })
    }

    /// A word or two on each thing that keeps the game from a best, as in "assisted" and "2 hints".
    pub(crate) fn marks(self) -> Vec<String> {
        let marks = [
            (self.assisted, "assisted".to_owned()),
            (self.hints > 0, counted(self.hints, "hint")),
            (self.paused, "was paused".to_owned()),
            (self.custom, "custom".to_owned()),
        ];
        marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark).collect()
    }
}
