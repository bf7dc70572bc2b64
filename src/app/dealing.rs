//! Turns the settings and a [`Start`] into a [`Deal`], which is the work of making a new game.

use std::sync::Arc;

use super::{Shared, Start};
use crate::{
    games::{Deal, Kind, Play, Session, search::SearchPlay},
    puzzle::{Recipe, SearchSettings, WordSource},
    words::topics::Topic,
};

impl Shared {
    /// Returns the start of a new game of this kind, as the settings describe it.
    pub(super) fn usual_start(&self, kind: Kind) -> Start {
        match kind {
            Kind::Pool(mode) => Start::Pool { mode, flags: None, letters: None, seed: None },
            Kind::Search => self.topic_start(&self.settings.usual_search()),
        }
    }

    /// Returns the start of a word search on the given topic, or on any topic if none is given.
    pub(super) fn topic_start(&self, search: &SearchSettings) -> Start {
        let recipe = Recipe::new(WordSource::of_topic(search.topic), &self.settings.options(search));
        Start::Recipe { recipe: Arc::new(recipe), seed: None }
    }

    /// Returns the settings for a word search on `topic`, with any choices made on the Topics screen.
    pub(super) fn topic_settings(&self, topic: Option<Topic>) -> SearchSettings {
        SearchSettings { topic, ..self.topic_choices.clone().unwrap_or_else(|| self.settings.usual_search()) }
    }

    /// Returns the start of a new grid from the same recipe, or of a usual word search if the recipe is unknown.
    pub(super) fn another_like(&self, play: &SearchPlay) -> Start {
        play.recipe
            .clone()
            .map_or_else(|| self.usual_start(Kind::Search), |recipe| Start::Recipe { recipe, seed: None })
    }

    /// Returns a new game's session, and the work of dealing it.
    pub(super) fn prepare(&mut self, start: Start) -> Result<(Session, Deal), String> {
        let mut session = Session { id: self.random.bits(), ..Session::default() };
        let drawn = self.random.seed();
        let deal = match start {
            Start::Pool { mode, flags, letters, seed } => {
                self.pool_flags = flags.map(|flags| (mode, flags)).or(self.pool_flags);
                Arc::make_mut(&mut self.dictionary).spelling = self.settings.pool.spelling;
                let flags = self.pool_flags.filter(|&(of, _)| of == mode).map(|(_, flags)| flags).unwrap_or_default();
                let ((rules, tiles), dictionary) = (self.settings.pool.new_game(mode, flags), self.dictionary.clone());
                session.conduct.custom =
                    letters.is_some() || self.settings.pool.dictionary.is_some() || rules.changes_the_race();
                Deal::Pool { rules, tiles, dictionary, letters, seed: seed.unwrap_or(drawn) }
            }
            Start::Recipe { recipe, seed } => Deal::Search { recipe, seed: seed.unwrap_or(drawn) },
            Start::Search(play) => Deal::Ready(Play::Search(play)),
            Start::Daily(_, date) if date > self.today => {
                return Err(format!("the daily puzzles of {date} open on that day."));
            }
            Start::Daily(kind, date) => {
                session.daily = Some(date);
                Deal::Daily(kind, date)
            }
            Start::Continue | Start::Resume(_) => {
                return Err("there is no unfinished game. Run `wordhoard` to start one.".to_owned());
            }
        };
        Ok((session, deal))
    }
}
