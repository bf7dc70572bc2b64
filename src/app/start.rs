//! Starting, resuming and giving up games.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{App, Effect, Kind, Pane, Play, PoolPlay, Question, Screen, SearchPlay, Session, daily};
use crate::{
    pool::Letters,
    search::{Puzzle, Recipe},
    words::lexicon::topics::Topic,
};

/// A game to bring to the screen.
#[derive(Clone)]
pub(crate) enum Start {
    /// With the settings' size and trials. What is not given is drawn.
    Pool {
        letters: Option<Letters>,
        seed: Option<u64>,
    },
    /// A game's worth of words from a topic, or from any.
    Topic(Option<Topic>),
    /// Another from the same recipe.
    Again(Arc<Recipe>),
    /// A puzzle that is already made.
    Puzzle {
        puzzle: Puzzle,
        clues: bool,
        recipe: Option<Arc<Recipe>>,
    },
    /// Resumed, if it is under way.
    Daily(Kind, Date),
    /// The game played last.
    Continue,
    Resume(u64),
}

impl App {
    /// Opens a game. Any other that has been played at all is kept.
    pub(crate) fn start(&mut self, start: Start) -> Result<(), String> {
        self.save();
        let resumed = self.sessions.iter().rposition(|session| match start {
            Start::Continue => true,
            Start::Resume(id) => session.id == id,
            Start::Daily(kind, date) => session.kind() == kind && session.daily == Some(date),
            _ => false,
        });
        let session = match resumed {
            Some(at) => self.sessions.remove(at),
            None => {
                let session = self.new_session(start)?;
                let untouched = self.sessions.extract_if(.., |old| old.kind() == session.kind() && !old.has_progress());
                self.effects.extend(untouched.map(|old| Effect::Discard(old.id)));
                session
            }
        };
        let is_pool = session.kind() == Kind::Pool;
        self.sessions.push(session);
        self.show(Screen::Game);
        if is_pool {
            self.viewport_mut(Pane::List).scroll(isize::MAX);
        }
        self.prepare_answer_key();
        self.follow_cursor();
        self.save_or_finish();
        Ok(())
    }

    fn new_session(&mut self, start: Start) -> Result<Session, String> {
        let daily = if let Start::Daily(kind, date) = start { Some((kind, date)) } else { None };
        Ok(Session {
            id: self.random.bits(),
            play: self.new_play(start)?,
            daily: daily.map(|(_, date)| date),
            elapsed: Duration::ZERO,
            // Someone who has finished a daily puzzle has seen its answers.
            assisted: daily.is_some_and(|(kind, date)| self.has_finished(kind, date)),
            shows_key: false,
        })
    }

    fn new_play(&mut self, start: Start) -> Result<Play, String> {
        let drawn = self.random.seed();
        let settings = &self.settings;
        match start {
            Start::Pool { letters, seed } => {
                let play = PoolPlay::deal(
                    &settings.pool,
                    letters,
                    &self.dictionary,
                    &settings.offensive,
                    seed.unwrap_or(drawn),
                );
                play.map(Play::Pool).map_err(|error| error.to_string())
            }
            Start::Topic(topic) => {
                let mut recipe = Recipe::of_some_words(topic, settings.search_options(self.shape.clone()));
                recipe.clues = settings.search.clues;
                self.new_play(Start::Again(Arc::new(recipe)))
            }
            Start::Again(recipe) => {
                let puzzle = recipe.make(drawn).map_err(|error| error.to_string())?;
                self.new_play(Start::Puzzle { puzzle, clues: recipe.clues, recipe: Some(recipe) })
            }
            Start::Puzzle { puzzle, clues, recipe } => {
                let mut play = SearchPlay::new(puzzle, clues);
                play.recipe = recipe;
                Ok(Play::Search(play))
            }
            Start::Daily(kind, date) => daily::play(kind, date),
            Start::Continue | Start::Resume(_) => {
                Err("there is no unfinished game. Run `wordhoard` to start one.".to_owned())
            }
        }
    }

    pub(super) fn start_or_note(&mut self, start: Start) -> bool {
        self.start(start).map_err(|error| self.notes.push(format!("No new game: {error}"))).is_ok()
    }

    /// Starts a game, but asks first if that would push an unfinished one aside.
    pub(super) fn start_over(&mut self, kind: Kind, start: Start) {
        match self.playing().or_else(|| self.unfinished(kind)).filter(|session| session.has_progress()) {
            Some(session) => self.ask(Question::new_game(session, start)),
            None => _ = self.start_or_note(start),
        }
    }

    /// A new game like the one on the screen, or of the kind that a menu points at.
    pub(super) fn ask_for_another(&mut self) {
        let kind = self.shown().map(Session::kind).or_else(|| self.selected_kind()).unwrap_or(Kind::Pool);
        let start = match self.shown().map(|session| &session.play) {
            Some(Play::Search(SearchPlay { recipe: Some(recipe), .. })) => Start::Again(recipe.clone()),
            _ => self.usual_start(kind),
        };
        self.start_over(kind, start);
    }

    pub(super) fn usual_start(&self, kind: Kind) -> Start {
        match kind {
            Kind::Pool => Start::Pool { letters: None, seed: None },
            Kind::Search => Start::Topic(self.settings.search.topic),
        }
    }

    /// The last played of a kind, daily puzzles apart.
    pub(super) fn unfinished(&self, kind: Kind) -> Option<&Session> {
        self.sessions.iter().rfind(|session| session.kind() == kind && session.daily.is_none())
    }

    pub(super) fn has_finished(&self, kind: Kind, date: Date) -> bool {
        self.history.iter().any(|record| record.kind() == kind && record.daily == Some(date))
    }

    pub(super) fn discard(&mut self, id: u64) {
        self.sessions.retain(|session| session.id != id);
        self.effects.push(Effect::Discard(id));
    }
}
