//! The state machine that both games and every menu share.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s. It knows no terminal, clock or file, so a
//! test can play a whole game as a script of keys.
//!
//! The app itself only routes. One of the [`screens`] is always open, and owns its selection, its entry
//! line and its scrolling, which it builds from [`parts`]. One of the [`overlays`] may stand in front and
//! take the keys. Whatever outlasts a screen is in [`Shared`].

mod effect;
mod event;
pub(crate) mod overlays;
pub(crate) mod parts;
mod saved;
pub(crate) mod screens;
mod shared;
mod start;

#[cfg(test)]
pub(crate) mod script;
#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

pub(crate) use effect::{Change, Effect, IfTaken, PrintJob};
pub(crate) use event::{Event, Input, Mouse, Point, Reply};
pub(crate) use saved::{Bookmark, SavedGame};
pub(crate) use shared::{Ending, Kept, Setup, Shared};
pub(crate) use start::Start;

use self::{
    overlays::{Answer, Busy, Help, Overlay, Question},
    parts::Buttons,
    screens::{Screen, Transition},
};
use crate::{
    config::{Action, Context, Key},
    game::{Game, Play},
    stop::Stop,
};

pub(crate) struct App {
    pub(crate) shared: Shared,
    pub(crate) screen: Screen,
    pub(crate) overlay: Option<Overlay>,
    /// What a click on the footer does.
    pub(crate) footer: Buttons<Action>,
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        let shared = Shared::new(setup);
        Self { screen: Screen::home(&shared), shared, overlay: None, footer: Buttons::default() }
    }

    /// Goes straight to a game, before the loop has started. Its first effects come with the next update.
    pub(crate) fn start(&mut self, start: Start) -> Result<(), String> {
        let saved = match self.shared.resumed(&start) {
            Some(saved) => saved,
            None => {
                let (session, deal) = self.shared.prepare(start)?;
                self.shared.begin(Game { session, play: deal.run(&Stop::default())? })
            }
        };
        self.screen = Screen::open(saved, &mut self.shared);
        Ok(())
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.route(self.meaning_of(key)),
            Event::Input(input) => self.route(self.footer.pressed(&input).map_or(input, Input::Action)),
            Event::Passed(time) => {
                let transition = self.screen.pass(time, self.overlay.is_some(), &mut self.shared);
                self.follow(transition);
            }
            Event::Today(date) => self.shared.today = date,
            Event::Dealt(dealt) => self.take_deal(dealt),
            Event::Reply(reply) => {
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Busy(_)));
                if let Reply::Printed(note) | Reply::Failed(note) = &reply {
                    self.shared.notes.push(note.clone());
                }
                let transition = self.screen.receive(reply, &mut self.shared);
                self.follow(transition);
            }
            Event::Note(note) => self.shared.notes.push(note),
            Event::CannotSave(note) => self.shared.warn_of_saving(note),
        }
        mem::take(&mut self.shared.effects)
    }

    /// How long until something on the screen changes by itself, if anything will.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick(self.overlay.is_some())
    }

    /// Which keys are in force.
    pub(crate) fn context(&self) -> Context {
        match self.overlay {
            Some(Overlay::Question(_)) => Context::Question,
            _ => self.screen.context(),
        }
    }

    /// A key is the action that it is bound to, unless the screen takes it as typing.
    pub(crate) fn meaning_of(&self, key: Key) -> Input {
        let context = self.context();
        let is_typed = context != Context::Question && self.screen.takes_as_typing(key);
        match self.shared.settings.keys.action(context, key) {
            Some(action) if !is_typed => Input::Action(action),
            _ => Input::Key(key),
        }
    }

    fn route(&mut self, input: Input) {
        if self.shared.notes.take(&input) {
            return;
        }
        let transition = match (input, &mut self.overlay) {
            (Input::Action(Action::Quit), _) => Transition::Leave(Effect::Quit),
            (Input::Action(Action::Suspend), _) => Transition::Leave(Effect::Suspend),
            (Input::Action(Action::Back), Some(Overlay::Busy(_))) => {
                self.overlay = None;
                self.shared.effects.push(Effect::Cancel);
                Transition::Stay
            }
            (_, Some(Overlay::Busy(_))) => Transition::Stay,
            (input, Some(Overlay::Question(question))) => match question.update(&input) {
                Some(answer) => return self.answer(answer),
                None => Transition::Stay,
            },
            (Input::Action(Action::NewGame), _) => Transition::NewGame(self.screen.another(&self.shared)),
            (input, Some(Overlay::Help(help))) => {
                if help.is_closed_by(&input) {
                    self.overlay = None;
                }
                Transition::Stay
            }
            (Input::Action(Action::Help), None) => Transition::Cover(Overlay::Help(Help::default())),
            (input, None) => self.screen.update(input, &mut self.shared),
        };
        self.follow(transition);
    }

    fn answer(&mut self, answer: Answer) {
        self.overlay = None;
        match answer {
            Answer::Start { start, give_up } => self.open(start, give_up),
            Answer::Confirm(action) => self.route(Input::Confirmed(action)),
            Answer::Cancel => {}
        }
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Home => {
                self.save();
                self.screen = Screen::home(&self.shared);
            }
            Transition::Show(screen) => {
                self.screen = screen;
                self.overlay = None;
            }
            Transition::Cover(overlay) => self.overlay = Some(overlay),
            Transition::Open(start) => self.open(start, None),
            Transition::Wait(text, effect) => {
                self.overlay = Some(Overlay::Busy(Busy::new(text)));
                self.shared.effects.push(effect);
            }
            Transition::NewGame(start) => {
                let pushed_aside = self.screen.saved().or_else(|| self.shared.last_played(start.kind()?).cloned());
                self.follow(match pushed_aside.filter(SavedGame::has_progress) {
                    Some(saved) => Question::new_game(&saved.game, start).into(),
                    None => Transition::Open(start),
                });
            }
            Transition::Leave(effect) => {
                self.save();
                self.shared.effects.push(effect);
            }
        }
    }

    /// Resumes a game at once, or has a new one dealt.
    fn open(&mut self, start: Start, give_up: Option<u64>) {
        self.save();
        if let Some(saved) = self.shared.resumed(&start) {
            self.screen = Screen::open(saved, &mut self.shared);
        } else if let Ok((session, deal)) = self.shared.prepare(start) {
            self.overlay = Some(Overlay::Busy(Busy { session, give_up, ..Busy::new("Making a new game…") }));
            self.shared.effects.push(Effect::Deal(deal));
        }
    }

    fn take_deal(&mut self, dealt: Result<Play, String>) {
        let Some(Overlay::Busy(busy)) = self.overlay.take_if(|overlay| matches!(overlay, Overlay::Busy(_))) else {
            return;
        };
        match dealt {
            Ok(play) => {
                let saved = self.shared.begin(Game { session: busy.session, play });
                self.screen = Screen::open(saved, &mut self.shared);
                if let Some(id) = busy.give_up {
                    self.shared.discard(id);
                }
            }
            Err(error) => self.shared.notes.push(format!("No new game: {error}")),
        }
    }

    /// Saves the game on the screen before it is left, since its clock has run on from the last move.
    fn save(&mut self) {
        if let Some(saved) = self.screen.saved() {
            self.shared.save(saved);
        }
    }
}
