//! The life of a game once it is dealt: how it is begun, saved, resumed, and then given up or finished.

use jiff::civil::Date;

use super::{Change, Effect, Shared, Start};
use crate::games::{Game, Kind, Record, daily};

/// A finished game, and what it did for the player's statistics.
#[derive(Clone)]
pub(crate) struct Ending {
    pub(crate) game: Game,
    pub(crate) is_personal_best: bool,
    /// Whether the same tiles had been played before.
    pub(crate) is_repeat: bool,
    /// For a daily puzzle: the streak, and the text to share.
    pub(crate) daily: Option<(usize, String)>,
}

impl Shared {
    /// Returns the unfinished game of this kind that was played last, not counting daily puzzles.
    pub(super) fn last_played(&self, kind: Kind) -> Option<&Game> {
        self.data.saved.iter().rfind(|saved| saved.kind() == kind && saved.session.daily.is_none())
    }

    pub(super) fn daily_record(&self, kind: Kind, date: Date) -> Option<&Record> {
        let records =
            self.data.history.iter().filter(|record| record.kind() == kind && record.completion.daily == Some(date));
        records.min_by_key(|record| !record.has_details())
    }

    /// Describes a daily puzzle for a menu: its result, its progress, or its subject if it has not been begun.
    pub(super) fn daily_state(&self, kind: Kind, date: Date) -> String {
        match (self.daily_record(kind, date), self.daily_under_way(kind, date)) {
            (Some(record), _) => format!("✓ {}", record.result()),
            (None, Some(saved)) => saved.counter(),
            (None, None) => daily::subject(kind, date),
        }
    }

    /// Returns the game that `start` opens again, if there is one: an unfinished game, or a finished daily puzzle.
    pub(super) fn resumed(&self, start: &Start) -> Option<Game> {
        let mut put_away = &[][..];
        if let Start::Daily(kind, date) = *start {
            // If another window has finished the puzzle, that result stands over any save of it.
            if let Some(finished) = self.daily_record(kind, date).and_then(daily::replay) {
                return Some(finished);
            }
            put_away = &self.data.put_away;
        }
        let mut saved = put_away.iter().chain(&self.data.saved).rfind(|saved| start.resumes(saved)).cloned()?;
        saved.session.is_put_away = false;
        Some(saved)
    }

    /// If `start` is a finished daily puzzle that cannot be opened again, returns a sentence that gives its result.
    pub(crate) fn bare_result(&self, start: &Start) -> Option<String> {
        let Start::Daily(kind, date) = *start else { return None };
        let record = self.daily_record(kind, date).filter(|_| self.resumed(start).is_none())?;
        Some(format!("{}: {}. Only this result was kept.", record.name(), record.result()))
    }

    /// Returns the save of a daily puzzle that has been begun.
    pub(super) fn daily_under_way(&self, kind: Kind, date: Date) -> Option<&Game> {
        self.data.under_way().filter(|game| Start::Daily(kind, date).resumes(game)).last()
    }

    /// Discards any saved games of the new game's kind that have no progress. Others are kept.
    pub(super) fn begin(&mut self, game: &Game) {
        let is_replaced = |old: &&Game| old.kind() == game.kind() && !old.has_progress();
        let replaced: Vec<_> = self.data.saved.iter().filter(is_replaced).map(|old| old.session.id).collect();
        replaced.into_iter().for_each(|id| self.discard(id));
    }

    pub(super) fn save(&mut self, saved: Game) {
        self.forget(saved.session.id);
        let list = if saved.session.is_put_away { &mut self.data.put_away } else { &mut self.data.saved };
        list.push(saved.clone());
        self.effects.push(Effect::Store(Change::Save(Box::new(saved))));
    }

    /// Gives a game up. A daily puzzle that has been begun is only put away, so it keeps its moves.
    pub(super) fn discard(&mut self, id: u64) {
        let Some(mut saved) = self.resumed(&Start::Resume(id)) else { return };
        // A timed puzzle is kept even with no moves, since a glance has used some of its time.
        if saved.session.daily.is_some() && (saved.has_progress() || saved.clock().is_some()) {
            saved.session.is_put_away = true;
            return self.save(saved);
        }
        if let Some(fingerprint) = saved.fingerprint().filter(|_| saved.has_progress()) {
            self.data.given_up.push(fingerprint);
            self.effects.push(Effect::Store(Change::MarkPlayed(fingerprint)));
        }
        self.forget(id);
        self.effects.push(Effect::Store(Change::Discard(id)));
    }

    fn forget(&mut self, id: u64) {
        self.data.saved.retain(|saved| saved.session.id != id);
        self.data.put_away.retain(|saved| saved.session.id != id);
    }

    /// Moves a game from the saves to the history.
    pub(super) fn finish(&mut self, game: Game) -> Ending {
        let share = daily::share(&game);
        let (mut is_personal_best, mut is_repeat) = (false, false);
        if !game.session.is_recorded {
            self.forget(game.session.id);
            is_repeat = game.fingerprint().is_some_and(|fingerprint| self.data.has_played(fingerprint));
            let record = game.record(self.today, is_repeat, &self.settings.words.offensive);
            is_personal_best = self.stats(game.kind()).is_beaten_by(&record);
            self.data.history.push(record.clone());
            self.effects.push(Effect::Store(Change::Finish(game.session.id, Box::new(record))));
        }
        if let Some(share) = &share
            && !self.shares.contains(share)
        {
            self.shares.push(share.clone());
        }
        let daily = share.map(|share| (self.stats(game.kind()).tally().streak, share));
        Ending { game, is_personal_best, is_repeat, daily }
    }

    pub(super) fn copy_share(&mut self, ending: &Ending) {
        if let Some((_, share)) = &ending.daily {
            self.effects.push(Effect::Copy(share.clone()));
            self.notes.push("Copied, if your terminal allows it. It is also printed when you quit.".to_owned());
        }
    }
}
