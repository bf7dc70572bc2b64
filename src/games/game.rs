//! A [`Game`] of any kind: its title, its clock, whether it is over, and the record that it leaves.

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Clock, Completion, Kind, Outcome, Progress, Record, Session,
    pool::{Fingerprint, PoolPlay},
    search::{self, SearchPlay},
    streak::is_in_time,
};
use crate::{text::wording::shortened, words::Offensive};

/// Looking at a game for this long counts as playing it.
const A_GOOD_LOOK: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) enum Play {
    Pool(PoolPlay),
    Search(SearchPlay),
}

impl Play {
    /// The play as a [`Progress`], for callers that need not know which game it is.
    pub(crate) fn progress(&self) -> &dyn Progress {
        match self {
            Self::Pool(play) => play,
            Self::Search(play) => play,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) session: Session,
    pub(crate) play: Play,
}

impl Game {
    pub(crate) fn kind(&self) -> Kind {
        match &self.play {
            Play::Pool(play) => Kind::Pool(play.game.rules().mode),
            Play::Search(_) => Kind::Search,
        }
    }

    /// Games with the same fingerprint have the same answers, so only the first of them can set a record.
    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        let Play::Pool(play) = &self.play else { return None };
        Some(Fingerprint(play.puzzle_id()))
    }

    /// The full title: "Letter pool", "Word search · Animals" or "Daily letter pool · 2026-12-25".
    pub(crate) fn title(&self) -> String {
        let kind = self.kind().title();
        let mut title = match self.session.daily {
            Some(date) => format!("Daily {} · {date}", kind.to_lowercase()),
            None => kind.to_owned(),
        };
        if let Some(subject) = self.play.progress().subject() {
            title += &format!(" · {subject}");
        }
        if let (Play::Search(_), Some(day)) = (&self.play, self.session.daily) {
            title += &format!(" · {}", search::daily::twist(day));
        }
        title
    }

    /// The title, with enough to tell it from other saved games: "Word search · otter…".
    pub(crate) fn name(&self) -> String {
        let title = self.title();
        match self.play.progress().glimpse() {
            Some(glimpse) if title == self.kind().title() => format!("{title} · {}", shortened(&glimpse, 10)),
            _ => shortened(&title, 40),
        }
    }

    pub(crate) fn counter(&self) -> String {
        self.play.progress().counter()
    }

    /// The seed that would deal the game again. A daily puzzle's is not shown, since it leads to the answers.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.play.progress().seed().filter(|_| self.session.daily.is_none())
    }

    /// The seconds that the clock shows, if the game has a clock.
    pub(crate) fn clock(&self) -> Option<u64> {
        match self.play.progress().clock() {
            Clock::Up => Some(self.session.elapsed.as_secs()),
            Clock::Down(_) | Clock::None => self.time_left(),
        }
    }

    /// The seconds left, if the game has a time limit.
    pub(crate) fn time_left(&self) -> Option<u64> {
        let Clock::Down(limit) = self.play.progress().clock() else { return None };
        Some(limit.saturating_sub(self.session.elapsed.as_secs()))
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.time_left() == Some(0)
    }

    /// Whether the player would lose anything if this game were discarded.
    pub(crate) fn has_progress(&self) -> bool {
        let is_race = matches!(&self.play, Play::Pool(play) if play.game.rules().is_race());
        (is_race && !self.session.elapsed.is_zero())
            || self.play.progress().is_begun()
            || self.session.conduct.had_help()
            || self.session.elapsed >= A_GOOD_LOOK
    }

    pub(crate) fn is_over(&self) -> bool {
        self.session.is_recorded || self.play.progress().is_played_out() || self.is_out_of_time()
    }

    /// Whether the game, as it stands today, is enough to earn its day.
    pub(crate) fn earns_its_day(&self, today: Date) -> bool {
        self.session.daily.is_some_and(|day| is_in_time(day, today))
            && !self.session.conduct.assisted
            && self.play.progress().is_enough_for_a_streak()
    }

    /// What the history keeps of the game. It is `repeated` if its tiles had been played before.
    pub(crate) fn record(&self, today: Date, repeated: bool, offensive: &Offensive) -> Record {
        let Session { daily, conduct, elapsed, has_earned_its_day: earned, .. } = self.session;
        let outcome = match &self.play {
            Play::Pool(play) => Outcome::Pool(play.outcome(daily.is_some(), offensive)),
            Play::Search(play) if daily.is_some() => Outcome::Search(search::daily::outcome(play)),
            Play::Search(play) => Outcome::Search(play.outcome()),
        };
        Record {
            completion: Completion { date: today, daily, conduct, repeated, earned, seconds: elapsed.as_secs() },
            outcome,
        }
    }
}
