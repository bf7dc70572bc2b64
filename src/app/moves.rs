//! What actions do in a game. Every change to one goes through [`App::play`], which saves it.

use std::time::Duration;

use super::{App, Effect, Kind, Pane, Play, PoolPlay, Screen, SearchPlay, Session, question::Question};
use crate::{config::Action, search::Direction};

/// How many cells the view keeps in sight beyond the cursor.
const CURSOR_MARGIN: usize = 2;

impl App {
    /// Changes the game on the screen, and then saves or finishes it.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Session)) {
        if let (Screen::Game, None, Some(session)) = (&self.screen, &self.dialog, self.sessions.last_mut()) {
            change(session);
            self.save_or_finish();
        }
    }

    pub(super) fn save_or_finish(&mut self) {
        if self.playing().is_some_and(Session::is_over) { self.finish() } else { self.save() }
    }

    pub(super) fn in_pool(&mut self, change: impl FnOnce(&mut PoolPlay)) {
        self.play(|session| _ = session.pool().map(change));
    }

    pub(super) fn in_search(&mut self, change: impl FnOnce(&mut SearchPlay)) {
        self.play(|session| _ = session.search().map(change));
    }

    pub(super) fn save(&mut self) {
        self.effects.extend(self.playing().map(|session| Effect::Save(Box::new(session.clone()))));
    }

    pub(super) fn pass(&mut self, time: Duration) {
        self.typing_ends_in = self.typing_ends_in.saturating_sub(time);
        let tick = self.next_tick();
        if let (Screen::Game, false, Some(session)) = (&self.screen, self.is_paused(), self.sessions.last_mut()) {
            session.elapsed = session.elapsed.saturating_add(time);
        }
        if tick.is_some_and(|tick| time >= tick) {
            self.save_or_finish();
        }
    }

    pub(super) fn act_in_game(&mut self, action: Action) {
        let Some(session) = self.playing() else { return };
        let is_marking = match &session.play {
            Play::Pool(play) => !play.entry.is_empty(),
            Play::Search(play) => play.anchor.is_some(),
        };
        match (action, session.kind()) {
            (Action::Back, Kind::Pool) if is_marking => self.in_pool(|play| play.entry.clear()),
            (Action::Back, Kind::Search) if is_marking => {
                self.in_search(|play| (play.anchor, play.status) = (None, None))
            }
            (Action::Back, _) if !session.shows_key => self.go_home(),
            (Action::Back | Action::Answers, _) => {
                self.play(|session| (session.shows_key, session.assisted) = (!session.shows_key, true));
                self.prepare_answer_key();
            }
            (_, Kind::Pool) => self.act_in_pool(action),
            (_, Kind::Search) => self.act_in_search(action),
        }
    }

    pub(super) fn prepare_answer_key(&mut self) {
        if let Some(Session { play: Play::Pool(play), shows_key: true, .. }) = self.playing() {
            self.answer_key = play.game.answer_key(&self.settings.offensive);
        }
    }

    fn act_in_pool(&mut self, action: Action) {
        let offensive = self.settings.offensive.clone();
        match action {
            Action::Submit => {
                self.viewport_mut(Pane::List).scroll(isize::MAX);
                self.in_pool(PoolPlay::submit);
            }
            Action::Erase => self.in_pool(|play| _ = play.entry.pop()),
            Action::Shuffle => {
                let mut random = self.random.fork();
                self.in_pool(|play| _ = play.game.letters.shuffle(&mut random, &offensive));
            }
            Action::Hint => self.play(|session| {
                session.assisted |= session.pool().is_some_and(|play| play.next_hint(&offensive));
            }),
            Action::EndGame => self.ask(Question::end_game()),
            _ => {
                let shows_key = self.playing().is_some_and(|session| session.shows_key);
                self.viewport_mut(if shows_key { Pane::Detail } else { Pane::List }).obey(action);
            }
        }
    }

    fn act_in_search(&mut self, action: Action) {
        let (rows, list) = (*self.viewport(Pane::Rows), *self.viewport(Pane::List));
        let page = rows.distance(Action::PageDown).map_or(1, isize::unsigned_abs);
        if matches!(action, Action::PageUp | Action::PageDown | Action::ListUp | Action::ListDown) {
            self.viewport_mut(Pane::List).obey(action);
        }
        let mut step = |direction, steps| self.in_search(|play| play.step(direction, steps));
        match action {
            Action::Up => step(Direction::N, 1),
            Action::Down => step(Direction::S, 1),
            Action::Left => step(Direction::W, 1),
            Action::Right => step(Direction::E, 1),
            Action::UpLeft => step(Direction::NW, 1),
            Action::UpRight => step(Direction::NE, 1),
            Action::DownLeft => step(Direction::SW, 1),
            Action::DownRight => step(Direction::SE, 1),
            Action::First => step(Direction::W, usize::MAX),
            Action::Last => step(Direction::E, usize::MAX),
            // Paging is for whatever does not fit. If that is only the list, the cursor stays.
            Action::PageUp | Action::PageDown if list.overflows() && !rows.overflows() => return,
            Action::PageUp => step(Direction::N, page),
            Action::PageDown => step(Direction::S, page),
            Action::Mark => self.in_search(SearchPlay::mark),
            Action::Hint => self.play(|session| {
                session.assisted = true;
                session.search().into_iter().for_each(SearchPlay::next_hint);
            }),
            Action::Print => return self.print(),
            _ => return,
        }
        self.follow_cursor();
    }

    pub(super) fn follow_cursor(&mut self) {
        if let Some(&Session { play: Play::Search(SearchPlay { cursor, .. }), .. }) = self.playing() {
            self.viewport_mut(Pane::Rows).follow(cursor.row, CURSOR_MARGIN);
            self.viewport_mut(Pane::Columns).follow(cursor.column, CURSOR_MARGIN);
        }
    }

    pub(super) fn print(&mut self) {
        if let Some(Session { play: Play::Search(play), .. }) = self.shown() {
            self.effects.push(Effect::Print { puzzle: play.game.puzzle.clone(), clues: play.clues });
        }
    }
}
