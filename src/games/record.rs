//! The [`Record`] that the history keeps of each finished game. Statistics and streaks are worked out from these.

use serde::{Deserialize, Serialize};

use super::{
    Completion, Kind,
    pool::{Fingerprint, PoolOutcome},
    search::SearchOutcome,
};
use crate::text::{
    one_line,
    wording::{clock, counted},
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(crate) completion: Completion,
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
}

/// The part of a record that differs from game to game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(crate) enum Outcome {
    Pool(PoolOutcome),
    Search(SearchOutcome),
}

impl Record {
    pub(crate) fn kind(&self) -> Kind {
        match &self.outcome {
            Outcome::Pool(pool) => Kind::Pool(pool.mode),
            Outcome::Search(_) => Kind::Search,
        }
    }

    pub(crate) fn pool(&self) -> Option<&PoolOutcome> {
        if let Outcome::Pool(pool) = &self.outcome { Some(pool) } else { None }
    }

    pub(crate) fn search(&self) -> Option<&SearchOutcome> {
        if let Outcome::Search(search) = &self.outcome { Some(search) } else { None }
    }

    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        Some(Fingerprint::of_tiles(&self.pool()?.details.as_ref()?.tiles))
    }

    /// Whether the record holds more than a result, so that a daily puzzle can be shown again as it ended.
    pub(crate) fn has_details(&self) -> bool {
        match &self.outcome {
            Outcome::Pool(pool) => pool.details.is_some(),
            Outcome::Search(search) => search.solved.is_some(),
        }
    }

    /// Which puzzle it was: "Daily hoard · 25 Dec", "Sprint · NRACXFLENY" or "Word search · Animals".
    pub(crate) fn name(&self) -> String {
        let kind = self.kind();
        let subject = match &self.outcome {
            Outcome::Pool(pool) => pool.details.as_ref().map_or("", |details| &details.tiles),
            Outcome::Search(search) => &search.title,
        };
        match self.completion.daily {
            Some(day) => format!("Daily {kind} · {}", day.strftime("%-d %b")),
            None if subject.is_empty() => kind.title().to_owned(),
            None => format!("{} · {}", kind.title(), one_line(subject)),
        }
    }

    /// How it went: "Scholar, 42 points" or "12 words in 3:05".
    pub(crate) fn result(&self) -> String {
        match &self.outcome {
            Outcome::Pool(pool) => pool.summary(),
            Outcome::Search(search) => {
                format!("{} in {}", counted(search.words, "word"), clock(self.completion.seconds))
            }
        }
    }
}
