//! The state machine that both games and every menu share.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s. It knows no terminal, clock or file, so
//! a test can play a whole game as a script of keys.

mod daily;
mod event;
mod history;
mod menu;
mod moves;
mod pool_play;
mod question;
mod results;
mod search_play;
mod session;
mod start;
mod viewport;

#[cfg(test)]
pub(crate) mod script;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::civil::Date;

pub(crate) use event::{Effect, Event, Target};
pub(crate) use history::{Outcome, Record, Statistics, percent};
pub(crate) use menu::{Item, Page};
pub(crate) use pool_play::{PoolHint, PoolPlay};
pub(crate) use question::Question;
pub(crate) use results::{PoolResults, Results};
pub(crate) use search_play::{SearchHint, SearchPlay};
pub(crate) use session::{Kind, Play, Session, Status, Tone, clock};
pub(crate) use start::Start;
pub(crate) use viewport::{Extent, Pane, Viewport};

use crate::{
    config::{Action, Context, Key, Settings},
    random::{Random, hash},
    search::Shape,
    words::Dictionary,
};

/// What the app needs from outside to start.
pub(crate) struct Setup {
    pub(crate) settings: Settings,
    pub(crate) dictionary: Dictionary,
    /// The settings' shape, which may have come from a file.
    pub(crate) shape: Shape,
    /// Unfinished games, the last played last.
    pub(crate) saved: Vec<Session>,
    pub(crate) history: Vec<Record>,
    pub(crate) notes: Vec<String>,
    pub(crate) today: Date,
    pub(crate) seed: u64,
}

pub(crate) enum Screen {
    Menu(Page),
    /// The last of [`App::sessions`].
    Game,
    Results(Box<Results>),
    Statistics,
}

/// What stands in front of the screen, and takes the keys.
pub(crate) enum Dialog {
    Help,
    Question(Question),
}

pub(crate) struct App {
    pub(crate) settings: Settings,
    pub(crate) screen: Screen,
    pub(crate) dialog: Option<Dialog>,
    /// Everything that the player has been told; the help repeats it.
    pub(crate) notes: Vec<String>,
    /// How many of the notes have been put away.
    notes_read: usize,
    /// The chosen row of a menu or of the results.
    pub(crate) selected: usize,
    /// Unfinished games, the last played last.
    sessions: Vec<Session>,
    history: Vec<Record>,
    /// The pool's answer key, kept because a large pool has thousands of words to sort.
    pub(crate) answer_key: Vec<Vec<String>>,
    /// The results of daily puzzles finished in this run, to share.
    pub(crate) shares: Vec<String>,
    pub(crate) can_save: bool,
    /// For this long, typing is still meant for the game that has just run out of time.
    typing_ends_in: Duration,
    viewports: [Viewport; Pane::COUNT],
    dictionary: Dictionary,
    shape: Shape,
    today: Date,
    random: Random,
    effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        let mut sessions = setup.saved;
        // A game that was only glanced at does not come before one of its kind that is under way.
        let under_way = Vec::from_iter(sessions.iter().filter(|session| session.has_progress()).map(Session::kind));
        sessions.sort_by_key(|session| session.has_progress() || !under_way.contains(&session.kind()));
        Self {
            settings: setup.settings,
            screen: Screen::Menu(Page::Home),
            dialog: None,
            notes: setup.notes,
            notes_read: 0,
            selected: 0,
            sessions,
            history: setup.history,
            answer_key: Vec::new(),
            shares: Vec::new(),
            can_save: true,
            typing_ends_in: Duration::ZERO,
            viewports: Default::default(),
            dictionary: setup.dictionary,
            shape: setup.shape,
            today: setup.today,
            random: Random::new(setup.seed, hash("app")),
            effects: Vec::new(),
        }
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.on_key(key),
            Event::Action(action) => self.act(action),
            Event::Press(target) => self.on_press(target),
            Event::Drag(cell) => self.in_search(|play| play.drag(cell)),
            Event::Release(cell) => self.in_search(|play| play.release(cell)),
            Event::Paste(text) => self.in_pool(|play| play.type_text(&text)),
            Event::Line(text) => self.in_pool(|play| play.enter(&text)),
            Event::Scroll(pane, by) => self.viewport_mut(pane).scroll(by),
            Event::Passed(time) => self.pass(time),
            Event::Today(date) => self.today = date,
            Event::Measured(panes) => {
                panes.into_iter().for_each(|(pane, extent)| self.viewport_mut(pane).measure(extent))
            }
            Event::Note(note) => self.notes.push(note),
            Event::CannotSave(note) if self.can_save => {
                self.can_save = false;
                self.notes.push(note);
            }
            Event::CannotSave(_) => {}
        }
        self.take_effects()
    }

    /// What is still to be carried out, as after [`App::start`].
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn context(&self) -> Context {
        match (&self.dialog, self.shown().map(Session::kind), &self.screen) {
            (Some(Dialog::Question(_)), ..) => Context::Question,
            (_, Some(Kind::Search), _) => Context::Search,
            (_, Some(Kind::Pool), Screen::Game) => Context::Pool,
            _ => Context::Menu,
        }
    }

    /// The game on the screen, finished or not.
    pub(crate) fn shown(&self) -> Option<&Session> {
        if let Screen::Results(results) = &self.screen { Some(&results.session) } else { self.playing() }
    }

    /// The unfinished game on the screen.
    pub(crate) fn playing(&self) -> Option<&Session> {
        self.sessions.last().filter(|_| matches!(self.screen, Screen::Game))
    }

    pub(crate) fn unread_notes(&self) -> &[String] {
        &self.notes[self.notes_read..]
    }

    /// For a front end that prints notes as they come.
    pub(crate) fn take_unread_notes(&mut self) -> Vec<String> {
        let unread = self.unread_notes().to_vec();
        self.put_notes_away();
        unread
    }

    pub(crate) fn statistics(&self) -> Statistics {
        Statistics::of(&self.history, self.today)
    }

    pub(crate) fn viewport(&self, pane: Pane) -> &Viewport {
        &self.viewports[pane as usize]
    }

    fn viewport_mut(&mut self, pane: Pane) -> &mut Viewport {
        &mut self.viewports[pane as usize]
    }

    /// How long until a clock on the screen changes, if one is running.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let session = self.playing().filter(|session| session.clock().is_some() && !self.is_paused())?;
        Some(Duration::from_secs(session.elapsed.as_secs() + 1) - session.elapsed)
    }

    /// A dialog stops a word search's clock. It does not stop a race, or it would buy time to think.
    fn is_paused(&self) -> bool {
        self.dialog.is_some() && self.playing().is_some_and(|session| session.kind() == Kind::Search)
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.selected) = (screen, None, 0);
        self.viewports = Default::default();
    }

    fn go_home(&mut self) {
        self.save();
        self.show(Screen::Menu(Page::Home));
    }

    fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        *self.viewport_mut(Pane::Dialog) = Viewport::default();
    }

    fn on_key(&mut self, key: Key) {
        if key.is_letter() && !self.typing_ends_in.is_zero() && matches!(self.screen, Screen::Results(_)) {
            return;
        }
        let action = self.settings.keys.action(self.context(), key);
        if !self.unread_notes().is_empty() {
            // Notes do not stand in the way: the key that puts them away also does its usual work.
            let notes = self.viewport_mut(Pane::Notes);
            if action.is_some_and(|action| notes.overflows() && notes.obey(action)) {
                return;
            }
            self.put_notes_away();
            if action == Some(Action::Back) {
                return;
            }
        }
        match (action, key) {
            (Some(action), _) => self.act(action),
            (None, Key::Char(character)) => self.in_pool(|play| play.type_text(&character.to_string())),
            _ => {}
        }
    }

    fn put_notes_away(&mut self) {
        self.notes_read = self.notes.len();
        *self.viewport_mut(Pane::Notes) = Viewport::default();
    }

    fn on_press(&mut self, target: Target) {
        self.put_notes_away();
        match target {
            Target::Action(action) => self.act(action),
            Target::Row(row) => self.press_row(row, Action::Choose),
            Target::Step(row, action) => self.press_row(row, action),
            Target::Tile(tile) => self.in_pool(|play| play.press_tile(tile)),
            Target::Cell(cell) => {
                // The view must not slide away under the pointer.
                [Pane::Rows, Pane::Columns].into_iter().for_each(|pane| self.viewport_mut(pane).scroll(0));
                self.in_search(|play| play.press(cell));
            }
            Target::Nothing => {}
        }
    }

    fn act(&mut self, action: Action) {
        match (action, &self.dialog, &self.screen) {
            (Action::Quit, ..) => self.leave(Effect::Quit),
            (Action::Suspend, ..) => self.leave(Effect::Suspend),
            (_, Some(Dialog::Question(_)), _) => self.answer(action),
            (Action::Help | Action::Back | Action::Choose | Action::Submit | Action::Mark, Some(Dialog::Help), _) => {
                self.dialog = None
            }
            (Action::NewGame, ..) => self.ask_for_another(),
            (_, Some(Dialog::Help), _) => _ = self.viewport_mut(Pane::Dialog).obey(action),
            (Action::Help, ..) => self.open(Dialog::Help),
            (_, _, Screen::Game) => self.act_in_game(action),
            (_, _, &Screen::Menu(page)) => self.act_in_menu(page, action),
            (Action::Back, ..) => self.go_home(),
            (_, _, Screen::Results(_)) => self.act_in_results(action),
            (_, _, Screen::Statistics) => _ = self.viewport_mut(Pane::List).obey(action),
        }
    }

    /// Saves first, since the clock has run on from the last move.
    fn leave(&mut self, effect: Effect) {
        self.save();
        self.effects.push(effect);
    }
}
