//! One game of either kind, from its start to its end: everything that a save must hold.

use std::time::Duration;

use jiff::civil::Date;

use super::{PoolPlay, SearchPlay};
use crate::{search::Cell, text::wording::shortened};

/// Looking at a game for this long is playing it.
const A_GOOD_LOOK: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    Pool,
    Search,
}

impl Kind {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Pool => "Letter pool",
            Self::Search => "Word search",
        }
    }
}

#[derive(Clone)]
pub(crate) enum Play {
    Pool(PoolPlay),
    Search(SearchPlay),
}

/// What the last move came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Good,
    Bad,
    Plain,
}

impl Tone {
    pub(super) fn says(self, text: impl Into<String>) -> Option<Status> {
        Some(Status { text: text.into(), tone: self })
    }
}

#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) id: u64,
    pub(crate) play: Play,
    pub(crate) daily: Option<Date>,
    pub(crate) elapsed: Duration,
    pub(crate) assisted: bool,
    pub(crate) shows_key: bool,
}

impl Session {
    pub(crate) fn kind(&self) -> Kind {
        match self.play {
            Play::Pool(_) => Kind::Pool,
            Play::Search(_) => Kind::Search,
        }
    }

    /// "Letter pool", "Word search · Animals", "Daily letter pool · 2026-12-25".
    pub(crate) fn title(&self) -> String {
        let kind = self.kind().title();
        let topic = if let Play::Search(play) = &self.play { play.game.puzzle.title.as_deref() } else { None };
        match (self.daily, topic) {
            (Some(date), _) => format!("Daily {} · {date}", kind.to_lowercase()),
            (None, Some(topic)) => format!("{kind} · {topic}"),
            (None, None) => kind.to_owned(),
        }
    }

    /// The title, with enough to tell it from other saved games: "Word search · otter…".
    pub(super) fn name(&self) -> String {
        let title = self.title();
        match &self.play {
            _ if title != self.kind().title() => shortened(&title, 40),
            Play::Pool(play) => format!("{title} · {}", shortened(play.game.letters().as_str(), 10)),
            Play::Search(play) if play.clues => title,
            Play::Search(play) => {
                format!("{title} · {}", shortened(&format!("{}…", play.game.puzzle.entries[0].text), 10))
            }
        }
    }

    pub(crate) fn counter(&self) -> String {
        match &self.play {
            Play::Pool(play) => play.game.counter(),
            Play::Search(play) => play.game.counter(),
        }
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        match &self.play {
            Play::Pool(play) => play.seed,
            Play::Search(play) => Some(play.game.puzzle.seed),
        }
    }

    /// The time left in a race, or taken in a word search.
    pub(crate) fn clock(&self) -> Option<u64> {
        match &self.play {
            Play::Pool(play) => play.seconds.map(|limit| limit.saturating_sub(self.elapsed.as_secs())),
            Play::Search(_) => Some(self.elapsed.as_secs()),
        }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.kind() == Kind::Pool && self.clock() == Some(0)
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.play {
            Play::Pool(play) => play.game.is_over() || self.is_out_of_time(),
            Play::Search(play) => play.game.is_over(),
        }
    }

    /// Whether anything would be lost with it.
    pub(super) fn has_progress(&self) -> bool {
        let has_moved = match &self.play {
            Play::Pool(play) => !play.game.played().is_empty() || !play.entry.is_empty(),
            Play::Search(play) => {
                !play.game.found().is_empty() || play.cursor != Cell::default() || play.anchor.is_some()
            }
        };
        has_moved || self.assisted || self.elapsed >= A_GOOD_LOOK
    }

    pub(super) fn pool(&mut self) -> Option<&mut PoolPlay> {
        if let Play::Pool(play) = &mut self.play { Some(play) } else { None }
    }

    pub(super) fn search(&mut self) -> Option<&mut SearchPlay> {
        if let Play::Search(play) = &mut self.play { Some(play) } else { None }
    }
}

/// "1:42", or "1:02:03" from an hour on.
pub(crate) fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
