//! The end of a game: its record, and the screen that reviews it.

use super::{App, Effect, Outcome, Pane, Play, Record, Screen, Session, daily};
use crate::{config::Action, pool::Review};

/// Beyond this many, the words missed are too short to learn from.
const MOST_MISSED: usize = 500;

pub(crate) struct Results {
    pub(crate) session: Session,
    /// For a pool.
    pub(crate) review: Option<Review>,
    /// The best words missed, and then the player's own.
    pub(crate) words: Vec<String>,
    /// How many of `words` were missed.
    pub(crate) missed: usize,
    pub(crate) is_record: bool,
    /// For a daily puzzle: the streak, and a line to share.
    pub(crate) daily: Option<(usize, String)>,
}

impl App {
    /// Ends the game on the screen.
    pub(super) fn finish(&mut self) {
        let Some(mut session) = self.sessions.pop() else { return };
        session.shows_key = false;
        let offensive = &self.settings.offensive;
        let (mut review, mut words, mut missed) = (None, Vec::new(), 0);
        let outcome = match &session.play {
            Play::Pool(play) => {
                let game = &play.game;
                words.extend(game.missed(offensive).take(MOST_MISSED).map(str::to_owned));
                missed = words.len();
                let scored = game.played().iter().filter(|trial| trial.points > 0 && !offensive.contains(&trial.word));
                words.extend(scored.map(|trial| trial.word.clone()));
                let best = review.insert(Review::of(game, offensive)).best;
                Outcome::Pool { score: game.score(), best, size: game.letters().as_str().len(), trials: game.trials() }
            }
            Play::Search(play) => {
                let puzzle = &play.game.puzzle;
                Outcome::Search { words: play.game.words(), width: puzzle.width(), height: puzzle.height() }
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
        self.show(Screen::Results(Box::new(Results { session, review, words, missed, is_record, daily })));
    }

    pub(super) fn act_in_results(&mut self, action: Action) {
        let Screen::Results(results) = &self.screen else { return };
        let (count, missed) = (results.words.len(), results.missed);
        match action {
            Action::Print => self.print(),
            _ if results.review.is_none() => _ = self.viewport_mut(Pane::List).obey(action),
            // The two lists stand side by side.
            Action::Left if missed > 0 => self.select_word(0),
            Action::Right if missed < count => self.select_word(missed),
            _ => {
                let (first, end, pane) =
                    if self.selected < missed { (0, missed, Pane::List) } else { (missed, count, Pane::Rows) };
                if let Some(by) = self.viewport(pane).distance(action).filter(|_| first < end) {
                    self.select_word(self.selected.saturating_add_signed(by).clamp(first, end - 1));
                }
            }
        }
    }

    pub(super) fn select_word(&mut self, word: usize) {
        let Screen::Results(results) = &self.screen else { return };
        if word < results.words.len() {
            let (pane, row) = word.checked_sub(results.missed).map_or((Pane::List, word), |row| (Pane::Rows, row));
            self.selected = word;
            self.viewport_mut(pane).follow(row, 0);
            self.viewport_mut(Pane::Detail).scroll(isize::MIN);
        }
    }
}
