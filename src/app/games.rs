//! The life of a game once it is dealt: how it is begun, saved, resumed, and then given up or finished.

use super::{Change, Effect, Shared, Start};
use crate::games::{Game, Kind, daily};

/// A finished game, and what it did for the player's statistics.
#[derive(Clone)]
pub(crate) struct Ending {
    pub(crate) game: Game,
    pub(crate) is_personal_best: bool,
    /// Whether the same tiles had been played before.
    pub(crate) is_repeat: bool,
    /// For a daily puzzle: the streak, or why its day does not count.
    pub(crate) streak: Option<String>,
}

impl Shared {
    /// Returns the unfinished game of this kind that was played last, not counting daily puzzles.
    pub(super) fn last_played(&self, kind: Kind) -> Option<&Game> {
        self.data.saved.iter().rfind(|saved| saved.kind() == kind && saved.session.daily.is_none())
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

    /// Discards any saved games of the new game's kind that have no progress. Others are kept.
    pub(super) fn begin(&mut self, game: &Game) {
        let is_replaced = |old: &&Game| old.kind() == game.kind() && !old.has_progress();
        let replaced: Vec<_> = self.data.saved.iter().filter(is_replaced).map(|old| old.session.id).collect();
        replaced.into_iter().for_each(|id| self.discard(id));
    }

    /// Brings a screen's copy of a daily puzzle up to date with every save of it, and with what it has now earned.
    fn settled(&self, mut game: Game) -> Game {
        let Some(day) = game.session.daily else { return game };
        let start = Start::Daily(game.kind(), day);
        for save in self.data.under_way().filter(|save| start.resumes(save)) {
            game.session.conduct.add_help(save.session.conduct);
            game.session.has_earned_its_day |= save.session.has_earned_its_day;
        }
        game.session.has_earned_its_day |= game.earns_its_day(self.today);
        game
    }

    pub(super) fn save(&mut self, saved: Game) {
        let saved = self.settled(saved);
        let (id, conduct) = (saved.session.id, saved.session.conduct);
        let before = self.data.saved.iter().find(|game| game.session.id == id).map(|game| game.session.conduct);
        if conduct.had_help() && before.is_some_and(|before| before != conduct) {
            self.effects.push(Effect::Store(Change::Help(saved.play.progress().puzzle_id(), conduct)));
        }
        self.forget(id);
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
        let mut ending = Ending { game, is_personal_best: false, is_repeat: false, streak: None };
        if !ending.game.session.is_recorded {
            ending.game = self.settled(ending.game);
            self.add_to_history(&mut ending);
        }
        if let Some(day) = ending.game.session.daily {
            self.days_to_share.insert(day);
            ending.streak = Some(self.streak_remark(day));
        }
        ending
    }

    fn add_to_history(&mut self, ending: &mut Ending) {
        let (game, id) = (&ending.game, ending.game.session.id);
        self.forget(id);
        if let Some(first) = game.session.daily.and_then(|day| self.daily_record(game.kind(), day)) {
            self.notes
                .push(format!("You had already finished this puzzle, and that result stands: {}.", first.result()));
            return self.effects.push(Effect::Store(Change::Discard(id)));
        }
        ending.is_repeat = game.fingerprint().is_some_and(|fingerprint| self.data.has_played(fingerprint));
        let record = game.record(self.today, ending.is_repeat, &self.settings.words.offensive);
        ending.is_personal_best = self.stats(game.kind()).is_beaten_by(&record);
        self.data.history.push(record.clone());
        self.effects.push(Effect::Store(Change::Finish(id, Box::new(record))));
    }
}
