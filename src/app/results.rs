//! The end of a game: its record, and the screen that reviews it.

use std::time::Duration;

use super::{App, Effect, Outcome, Pane, Play, PoolPlay, Record, Screen, Session, daily};
use crate::{
    config::Action,
    pool::{PoolGame, Review},
    words::Offensive,
};

/// How long a player may go on typing before seeing that the time is up.
const TYPING_ON: Duration = Duration::from_secs(2);
/// Beyond this many, the words missed are too short to learn from.
const MOST_MISSED: usize = 500;

pub(crate) struct Results {
    pub(crate) session: Session,
    pub(crate) pool: Option<PoolResults>,
    pub(crate) is_record: bool,
    /// For a daily puzzle: the streak, and a line to share.
    pub(crate) daily: Option<(usize, String)>,
}

pub(crate) struct PoolResults {
    pub(crate) review: Review,
    /// The best words missed, and then the player's own.
    pub(crate) words: Vec<String>,
    /// How many of `words` were missed.
    pub(crate) missed: usize,
}

impl PoolResults {
    fn of(game: &PoolGame, offensive: &Offensive) -> Self {
        let mut words = Vec::from_iter(game.missed(offensive).take(MOST_MISSED).map(str::to_owned));
        let missed = words.len();
        let scored = game.played().iter().filter(|trial| trial.points > 0 && !offensive.contains(&trial.word));
        words.extend(scored.map(|trial| trial.word.clone()));
        Self { review: Review::of(game, offensive), words, missed }
    }
}

impl App {
    /// Ends the game on the screen.
    pub(super) fn finish(&mut self) {
        let Some(mut session) = self.sessions.pop() else { return };
        session.shows_key = false;
        if session.is_out_of_time() {
            self.typing_ends_in = TYPING_ON;
        }
        let mut pool = None;
        let outcome = match &session.play {
            Play::Pool(PoolPlay { game, .. }) => {
                let best = pool.insert(PoolResults::of(game, &self.settings.offensive)).review.best;
                Outcome::Pool { score: game.score(), best, size: game.letters().as_str().len(), trials: game.trials() }
            }
            Play::Search(play) => {
                let puzzle = &play.game.puzzle;
                Outcome::Search { words: play.game.word_count(), width: puzzle.width(), height: puzzle.height() }
            }
        };
        let record = Record {
            date: self.today,
            daily: session.daily,
            assisted: session.assisted,
            seconds: session.elapsed.as_secs(),
            outcome,
        };
        let before = self.statistics();
        self.history.push(record.clone());
        let after = self.statistics();
        // A first game beats nothing.
        let is_record = (before.best_score.is_some() && after.best_score != before.best_score)
            || (before.fastest.is_some() && after.fastest != before.fastest);
        let share = daily::share(&session);
        self.shares.extend(share.clone());
        self.effects.push(Effect::Finish(session.id, record));
        let daily = share.map(|share| (after.tally(session.kind()).streak, share));
        self.show(Screen::Results(Box::new(Results { session, pool, is_record, daily })));
    }

    fn pool_results(&self) -> Option<&PoolResults> {
        if let Screen::Results(results) = &self.screen { results.pool.as_ref() } else { None }
    }

    pub(super) fn act_in_results(&mut self, action: Action) {
        let Some((count, missed)) = self.pool_results().map(|pool| (pool.words.len(), pool.missed)) else {
            return if action == Action::Print { self.print() } else { _ = self.viewport_mut(Pane::List).obey(action) };
        };
        match action {
            // The two lists stand side by side.
            Action::Left if missed > 0 => self.select_word(0),
            Action::Right if missed < count => self.select_word(missed),
            _ => {
                let (first, end, pane) =
                    if self.selected < missed { (0, missed, Pane::List) } else { (missed, count, Pane::Played) };
                if let Some(by) = self.viewport(pane).distance(action).filter(|_| first < end) {
                    self.select_word(self.selected.saturating_add_signed(by).clamp(first, end - 1));
                }
            }
        }
    }

    pub(super) fn select_word(&mut self, word: usize) {
        if let Some(results) = self.pool_results().filter(|results| word < results.words.len()) {
            let (pane, row) = word.checked_sub(results.missed).map_or((Pane::List, word), |row| (Pane::Played, row));
            self.selected = word;
            self.viewport_mut(pane).follow(row, 0);
            self.viewport_mut(Pane::Detail).scroll(isize::MIN);
        }
    }
}
