//! A finished letter pool, as the history keeps it.
//!
//! These types are part of the history's format, so a field that is added needs a default.

use serde::{Deserialize, Serialize};

use super::{Ladder, Mode};
use crate::{choice::value, random::hash, text::wording::counted};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct PoolOutcome {
    #[serde(with = "value::name")]
    pub(crate) mode: &'static Mode,
    pub(crate) score: usize,
    /// The most that any words could have scored.
    pub(crate) best: usize,
    pub(crate) size: usize,
    pub(crate) trials: Option<usize>,
    pub(crate) time_limit: Option<u64>,
    /// This is `None` if only the score is known.
    pub(crate) details: Option<GameDetails>,
}

/// All that is needed to show a finished game again as it was.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct GameDetails {
    pub(crate) tiles: String,
    pub(crate) entries: Vec<String>,
    /// The entries that did not score. They are stored because a later dictionary may accept some of them.
    pub(crate) misses: Vec<String>,
    /// The longest word that scored, leaving out offensive ones.
    pub(crate) longest: String,
    pub(crate) ladder: Ladder,
    /// The words that a daily hoard required, separated by spaces. A later dictionary may find others common.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) required: Option<String>,
}

/// A number that is the same for any two games that have the same tiles, in whatever order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    pub(crate) fn of_tiles(tiles: &str) -> Self {
        let mut tiles: Vec<char> = tiles.chars().collect();
        tiles.sort_unstable();
        Self(hash(&tiles.into_iter().collect::<String>()))
    }
}

impl PoolOutcome {
    pub(crate) fn ladder(&self) -> Option<Ladder> {
        self.details.as_ref().map(|details| details.ladder)
    }

    /// The score as a percentage of the most that any words could have scored. Only a perfect game shows 100.
    pub(super) fn percent_of_best(&self) -> usize {
        self.score.saturating_mul(100).checked_div(self.best).unwrap_or(0).min(100)
    }

    /// The score as a percentage of par, or of the best possible score if par is not known.
    pub(super) fn percent_of_par(&self) -> usize {
        self.ladder().map_or(self.percent_of_best(), |ladder| ladder.percent(self.score))
    }

    /// How it went, as in "Scholar, 42 points".
    pub(crate) fn summary(&self) -> String {
        let points = counted(self.score, "point");
        self.ladder().map_or(points.clone(), |ladder| format!("{}, {points}", ladder.rank(self.score)))
    }
}
