//! One game of either kind, from its start to its end.

use std::time::Duration;

use jiff::civil::Date;

use super::{PoolPlay, SearchPlay};
use crate::text::wording::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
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

/// What every game has, whatever its kind.
#[derive(Clone, Copy, Default)]
pub(crate) struct Session {
    pub(crate) id: u64,
    /// The date of the puzzle, if it is a daily one.
    pub(crate) daily: Option<Date>,
    pub(crate) elapsed: Duration,
    /// A hint or the answer key was used, so the game sets no record.
    pub(crate) assisted: bool,
    /// It is in the history already, and is only being looked at again.
    pub(crate) is_recorded: bool,
}

impl Session {
    /// Whether it is a daily puzzle that has had no help so far.
    pub(crate) fn can_be_spoiled(&self) -> bool {
        self.daily.is_some() && !self.assisted
    }

    /// How long until a clock that shows whole seconds changes.
    pub(crate) fn next_second(&self) -> Duration {
        Duration::from_secs(self.elapsed.as_secs() + 1) - self.elapsed
    }

    /// Adds to the time played, and says whether that changed the whole seconds.
    pub(crate) fn pass(&mut self, time: Duration) -> bool {
        let has_ticked = time >= self.next_second();
        self.elapsed = self.elapsed.saturating_add(time);
        has_ticked
    }
}

#[derive(Clone)]
pub(crate) enum Play {
    Pool(PoolPlay),
    Search(SearchPlay),
}

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) session: Session,
    pub(crate) play: Play,
}

impl Game {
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
        match (self.session.daily, topic) {
            (Some(date), Some(topic)) => format!("Daily {} · {date} · {topic}", kind.to_lowercase()),
            (Some(date), None) => format!("Daily {} · {date}", kind.to_lowercase()),
            (None, Some(topic)) => format!("{kind} · {topic}"),
            (None, None) => kind.to_owned(),
        }
    }

    /// The title, with enough to tell it from other saved games: "Word search · otter…".
    pub(crate) fn name(&self) -> String {
        let title = self.title();
        match &self.play {
            _ if title != self.kind().title() => shortened(&title, 40),
            Play::Pool(play) => format!("{title} · {}", shortened(play.game.letters().as_str(), 10)),
            // A word may be named only if the list shows it.
            Play::Search(play) if play.game.puzzle.shows_clues || play.game.puzzle.entries[0].is_secret => title,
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

    /// The seed that would deal the game again. A daily puzzle's is not shown, since it leads to the answers.
    pub(crate) fn seed(&self) -> Option<u64> {
        match &self.play {
            _ if self.session.daily.is_some() => None,
            Play::Pool(play) => play.seed,
            Play::Search(play) => Some(play.game.puzzle.seed),
        }
    }

    /// The time left in a race, or taken in a word search.
    pub(crate) fn clock(&self) -> Option<u64> {
        match &self.play {
            Play::Pool(play) => play.seconds.map(|limit| limit.saturating_sub(self.session.elapsed.as_secs())),
            Play::Search(_) => Some(self.session.elapsed.as_secs()),
        }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.kind() == Kind::Pool && self.clock() == Some(0)
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.play {
            _ if self.session.is_recorded => true,
            Play::Pool(play) => play.game.is_over() || self.is_out_of_time(),
            Play::Search(play) => play.game.is_over(),
        }
    }
}
