//! One game of either kind, from its start to its end.

use super::{Kind, PoolPlay, SearchPlay, Session};
use crate::text::wording::shortened;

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
