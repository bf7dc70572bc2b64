//! What outlasts any one screen: the settings, the saved games and the history.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Bookmark, Change, Effect, SavedGame, Start, overlays::Notes};
use crate::{
    config::Settings,
    game::{Deal, Game, Kind, Play, Record, SearchPlay, Session, Statistics, daily},
    random::{Random, hash},
    search::{Recipe, Shape},
    words::{Dictionary, lexicon::topics::Topic},
};

/// What the app needs from outside to start.
pub(crate) struct Setup {
    pub(crate) settings: Settings,
    pub(crate) dictionary: Dictionary,
    /// The settings' shape, which may have come from a file.
    pub(crate) shape: Shape,
    /// Unfinished games, the last played last.
    pub(crate) saved: Vec<SavedGame>,
    pub(crate) history: Vec<Record>,
    pub(crate) notes: Vec<String>,
    pub(crate) today: Date,
    pub(crate) seed: u64,
}

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) notes: Notes,
    pub(crate) can_save: bool,
    /// The results of daily puzzles finished in this run, to share.
    pub(crate) shares: Vec<String>,
    /// Unfinished games, the last played last.
    pub(super) saved: Vec<SavedGame>,
    pub(super) history: Vec<Record>,
    pub(super) today: Date,
    pub(super) random: Random,
    /// Those asked for since the last update.
    pub(super) effects: Vec<Effect>,
    dictionary: Arc<Dictionary>,
    shape: Shape,
}

/// A finished game, and what it did for the player's figures.
pub(crate) struct Ending {
    pub(crate) game: Game,
    pub(crate) is_record: bool,
    /// For a daily puzzle: the streak, and a line to share.
    pub(crate) daily: Option<(usize, String)>,
}

impl Shared {
    pub(super) fn new(setup: Setup) -> Self {
        let Setup { settings, dictionary, shape, mut saved, history, notes, today, seed } = setup;
        // A game that was only glanced at does not come before one of its kind that is under way.
        let under_way =
            Vec::from_iter(saved.iter().filter(|saved| saved.has_progress()).map(|saved| saved.game.kind()));
        saved.sort_by_key(|saved| saved.has_progress() || !under_way.contains(&saved.game.kind()));
        let (notes, random) = (Notes::new(notes), Random::new(seed, hash("app")));
        Self {
            settings,
            notes,
            can_save: true,
            shares: Vec::new(),
            saved,
            history,
            today,
            random,
            effects: Vec::new(),
            dictionary: Arc::new(dictionary),
            shape,
        }
    }

    pub(crate) fn statistics(&self) -> Statistics {
        Statistics::of(&self.history, self.today)
    }

    /// The unfinished game of a kind that was played last, daily puzzles apart.
    pub(super) fn last_played(&self, kind: Kind) -> Option<&SavedGame> {
        self.saved.iter().rfind(|saved| saved.game.kind() == kind && saved.game.session.daily.is_none())
    }

    pub(super) fn has_finished(&self, kind: Kind, date: Date) -> bool {
        self.history.iter().any(|record| record.kind() == kind && record.daily == Some(date))
    }

    /// A new game as the settings describe it.
    pub(super) fn usual_start(&self, kind: Kind) -> Start {
        match kind {
            Kind::Pool => Start::Pool { letters: None, seed: None },
            Kind::Search => self.topic_start(self.settings.search.topic),
        }
    }

    /// A game's worth of words from a topic, or from any.
    pub(super) fn topic_start(&self, topic: Option<Topic>) -> Start {
        let mut recipe = Recipe::of_some_words(topic, self.settings.search_options(self.shape.clone()));
        recipe.clues = self.settings.search.clues;
        Start::Recipe(Arc::new(recipe))
    }

    /// The same list hidden afresh, if it is still known.
    pub(super) fn another_like(&self, play: &SearchPlay) -> Start {
        play.recipe.clone().map_or_else(|| self.usual_start(Kind::Search), Start::Recipe)
    }

    /// The unfinished game that `start` picks up, if there is one.
    pub(super) fn resumed(&self, start: &Start) -> Option<SavedGame> {
        self.saved.iter().rfind(|saved| start.resumes(&saved.game)).cloned()
    }

    /// A new game's session, and the work of dealing it.
    pub(super) fn prepare(&mut self, start: Start) -> Result<(Session, Deal), String> {
        let mut session = Session { id: self.random.bits(), ..Session::default() };
        let drawn = self.random.seed();
        let deal = match start {
            Start::Pool { letters, seed } => {
                Arc::make_mut(&mut self.dictionary).spelling = self.settings.pool.spelling;
                let (settings, dictionary) = (Box::new(self.settings.clone()), self.dictionary.clone());
                Deal::Pool { settings, dictionary, letters, seed: seed.unwrap_or(drawn) }
            }
            Start::Recipe(recipe) => Deal::Search { recipe, seed: drawn },
            Start::Search(play) => Deal::Ready(Play::Search(play)),
            Start::Daily(kind, date) => {
                session.daily = Some(date);
                // Someone who has finished a daily puzzle has seen its answers.
                session.assisted = self.has_finished(kind, date);
                Deal::Daily(kind, date)
            }
            Start::Continue | Start::Resume(_) => {
                return Err("there is no unfinished game. Run `wordhoard` to start one.".to_owned());
            }
        };
        Ok((session, deal))
    }

    /// A new game takes the place of any of its kind that was never played. Others are kept.
    pub(super) fn begin(&mut self, game: Game) -> SavedGame {
        for untouched in self.saved.extract_if(.., |old| old.game.kind() == game.kind() && !old.has_progress()) {
            self.effects.push(Effect::Store(Change::Discard(untouched.game.session.id)));
        }
        SavedGame { game, bookmark: Bookmark::default() }
    }

    pub(super) fn save(&mut self, saved: SavedGame) {
        self.saved.retain(|other| other.game.session.id != saved.game.session.id);
        self.saved.push(saved.clone());
        self.effects.push(Effect::Store(Change::Save(Box::new(saved))));
    }

    pub(super) fn discard(&mut self, id: u64) {
        self.saved.retain(|saved| saved.game.session.id != id);
        self.effects.push(Effect::Store(Change::Discard(id)));
    }

    /// Moves a game from the saves to the history.
    pub(super) fn finish(&mut self, game: Game) -> Ending {
        let record = Record::of(&game, self.today);
        let before = self.statistics();
        self.history.push(record.clone());
        let after = self.statistics();
        self.saved.retain(|saved| saved.game.session.id != game.session.id);
        self.effects.push(Effect::Store(Change::Finish(game.session.id, record)));

        // A first game beats nothing.
        let is_record = (before.best_score.is_some() && after.best_score != before.best_score)
            || (before.fastest.is_some() && after.fastest != before.fastest);
        let share = daily::share(&game);
        self.shares.extend(share.clone());
        let daily = share.map(|share| (after.tally(game.kind()).streak, share));
        Ending { game, is_record, daily }
    }

    pub(super) fn warn_of_saving(&mut self, note: String) {
        if self.can_save {
            self.can_save = false;
            self.notes.push(note);
        }
    }
}
