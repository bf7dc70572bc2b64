//! A finished game, as the history keeps it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Kind,
    pool::{Ladder, Mode, Steps},
};
use crate::{
    random::hash,
    text::wording::{clock, counted},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// When it was finished.
    pub(crate) date: Date,
    /// The date of the puzzle, if it was a daily one.
    pub(crate) daily: Option<Date>,
    pub(crate) assisted: bool,
    /// Its tiles had been played before.
    pub(crate) repeated: bool,
    pub(crate) seconds: u64,
    pub(crate) outcome: Outcome,
    /// The first release did not keep this.
    pub(crate) hand: Option<Hand>,
}

/// What was played. A word search has only a title.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hand {
    pub(crate) title: String,
    pub(crate) entries: Vec<String>,
    /// The entries that did not score. The second release did not keep them.
    pub(crate) misses: Option<Vec<String>>,
    /// The longest word that scored.
    pub(crate) longest: String,
    pub(crate) par: usize,
    /// The points that each rank took. The second release did not keep them.
    pub(crate) steps: Option<Steps>,
}

impl Hand {
    pub(super) fn ladder(&self) -> Ladder {
        self.steps.map_or(Ladder::of_release_2(self.par), |steps| Ladder { par: self.par, steps })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Pool(&'static Mode, PoolOutcome),
    Search { words: usize, width: usize, height: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PoolOutcome {
    pub(crate) score: usize,
    /// The most that any words could have scored.
    pub(crate) best: usize,
    pub(crate) size: usize,
    pub(crate) trials: Option<usize>,
    pub(crate) time_limit: Option<u64>,
}

/// The same for any two games that have the same tiles, in whatever order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    pub(super) fn of_tiles(tiles: &str) -> Self {
        let mut tiles: Vec<_> = tiles.chars().collect();
        tiles.sort_unstable();
        Self(hash(&tiles.into_iter().collect::<String>()))
    }
}

impl Record {
    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        let Outcome::Pool(..) = self.outcome else { return None };
        Some(Fingerprint::of_tiles(&self.hand.as_ref()?.title))
    }

    pub(crate) fn can_be_a_best(&self) -> bool {
        !self.assisted && !self.repeated
    }

    /// A pool's score, and what it was measured against.
    pub(crate) fn against_par(&self) -> Option<(usize, Ladder)> {
        let Outcome::Pool(_, PoolOutcome { score, .. }) = self.outcome else { return None };
        Some((score, self.hand.as_ref()?.ladder()))
    }

    /// Which puzzle it was: "Daily hoard · 25 Dec", "Sprint · NRACXFLENY", "Word search · Animals".
    pub(crate) fn name(&self) -> String {
        let kind = self.kind();
        match (self.daily, &self.hand) {
            (Some(day), _) => format!("Daily {kind} · {}", day.strftime("%-d %b")),
            (None, Some(hand)) if !hand.title.is_empty() => format!("{} · {}", kind.title(), hand.title),
            (None, _) => kind.title().to_owned(),
        }
    }

    /// "42 points · Scholar", or "12 words in 3:05".
    pub(crate) fn result(&self) -> String {
        match (self.outcome, self.against_par()) {
            (_, Some((score, ladder))) => format!("{} · {}", counted(score, "point"), ladder.rank(score)),
            (Outcome::Pool(_, pool), None) => counted(pool.score, "point"),
            (Outcome::Search { words, .. }, None) => format!("{} in {}", counted(words, "word"), clock(self.seconds)),
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.outcome {
            Outcome::Pool(mode, _) => Kind::Pool(mode),
            Outcome::Search { .. } => Kind::Search,
        }
    }
}
