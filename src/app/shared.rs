//! What outlasts any one screen: the settings, the saved games and the history.

use std::{path::PathBuf, sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{Change, Effect, Kept, Printed, SavedGame, Start, Ticket, overlays::Notes};
use crate::{
    config::{Action, Draft, Habits, Settings},
    game::{Bookmark, Deal, Game, Kind, Play, Record, SearchPlay, Session, Statistics, daily},
    pool::Mode,
    random::{Random, hash},
    search::{Recipe, Size, Source, Spec},
    words::{Dictionary, lexicon::topics::Topic},
};

/// What the app needs from outside to start.
pub(crate) struct Setup {
    pub(crate) settings: Settings,
    pub(crate) dictionary: Dictionary,
    pub(crate) kept: Kept,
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
    pub(super) kept: Kept,
    pub(super) today: Date,
    pub(super) random: Random,
    /// Those asked for since the last update.
    pub(super) effects: Vec<Effect>,
    /// Once any is changed on the Topics screen. They last until the program ends, and are no settings.
    pub(super) topic_choices: Option<Spec>,
    dictionary: Arc<Dictionary>,
    last_ticket: Ticket,
    last_printed: Option<PathBuf>,
}

/// A finished game, and what it did for the player's figures.
#[derive(Clone)]
pub(crate) struct Ending {
    pub(crate) game: Game,
    pub(crate) is_record: bool,
    /// Its tiles had been played before.
    pub(crate) is_repeat: bool,
    /// For a daily puzzle: the streak, and the text to share.
    pub(crate) daily: Option<(usize, String)>,
}

impl Shared {
    pub(super) fn new(setup: Setup) -> Self {
        let Setup { settings, dictionary, mut kept, notes, today, seed } = setup;
        let saved = &mut kept.saved;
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
            kept,
            today,
            random,
            effects: Vec::new(),
            topic_choices: None,
            dictionary: Arc::new(dictionary),
            last_ticket: Ticket::default(),
            last_printed: None,
        }
    }

    pub(super) fn tell_of(&mut self, Printed { path, summary, notes }: Printed) {
        let offer = self.settings.keys.keys_of(Action::View).first().map(|key| format!("\n{key} opens it."));
        self.notes.push(summary + &offer.unwrap_or_default());
        notes.into_iter().for_each(|note| self.notes.push(note));
        self.last_printed = Some(path);
    }

    pub(super) fn view_printed(&mut self) {
        self.effects.extend(self.last_printed.clone().map(Effect::View));
    }

    pub(super) fn new_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.last_ticket
    }

    pub(crate) fn statistics(&self) -> Statistics {
        Statistics::of(&self.kept.history, self.today)
    }

    /// The unfinished game of a kind that was played last, daily puzzles apart.
    pub(super) fn last_played(&self, kind: Kind) -> Option<&SavedGame> {
        self.kept.saved.iter().rfind(|saved| saved.game.kind() == kind && saved.game.session.daily.is_none())
    }

    pub(super) fn daily_record(&self, kind: Kind, date: Date) -> Option<&Record> {
        let records = self.kept.history.iter().filter(|record| record.kind() == kind && record.daily == Some(date));
        records.min_by_key(|record| !daily::can_replay(record))
    }

    /// How a daily puzzle stands, or what it is if it has not been begun.
    pub(super) fn daily_state(&self, kind: Kind, date: Date) -> String {
        match (self.daily_record(kind, date), self.resumed(&Start::Daily(kind, date))) {
            (Some(record), _) => format!("✓ {}", record.result()),
            (None, Some(saved)) if saved.has_progress() => format!("resume: {}", saved.game.counter()),
            (None, _) => daily::subject(kind, date),
        }
    }

    /// The letter pool, in the mode that the player chose last.
    pub(super) fn usual_pool(&self) -> Kind {
        Kind::Pool(self.mode())
    }

    pub(super) fn mode(&self) -> Mode {
        self.kept.mode.unwrap_or(self.settings.pool.mode)
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.kept.mode = Some(mode);
        self.effects.push(Effect::Store(Change::Mode(mode)));
    }

    /// A new game as the settings describe it.
    pub(super) fn usual_start(&self, kind: Kind) -> Start {
        match kind {
            Kind::Pool(mode) => Start::Pool { mode, letters: None, seed: None },
            Kind::Search => self.topic_start(&self.usual_search()),
        }
    }

    /// A game's worth of words from the spec's topic, or from any.
    pub(super) fn topic_start(&self, spec: &Spec) -> Start {
        let recipe = Recipe::new(Source::of_topic(spec.topic), spec, &self.settings.words.offensive);
        Start::Recipe { recipe: Arc::new(recipe), seed: None }
    }

    /// As on the command line, an exact puzzle takes a size of its own and not that of the settings.
    fn usual_search(&self) -> Spec {
        let usual = &self.settings.search;
        Spec { size: if usual.exact { Size::Auto } else { usual.size }, ..usual.clone() }
    }

    /// What is chosen on the Topics screen.
    pub(super) fn topic_spec(&self, topic: Option<Topic>) -> Spec {
        Spec { topic, ..self.topic_choices.clone().unwrap_or_else(|| self.usual_search()) }
    }

    pub(super) fn keep_habits(&mut self, habits: Habits) {
        if self.kept.habits != habits {
            self.kept.habits = habits.clone();
            self.effects.push(Effect::Store(Change::Habits(Box::new(habits))));
        }
    }

    pub(super) fn keep_draft(&mut self, draft: Draft) {
        self.kept.draft = Some(draft.clone());
        self.effects.push(Effect::Store(Change::Draft(Box::new(draft))));
    }

    /// The same list hidden afresh, if it is still known.
    pub(super) fn another_like(&self, play: &SearchPlay) -> Start {
        play.recipe
            .clone()
            .map_or_else(|| self.usual_start(Kind::Search), |recipe| Start::Recipe { recipe, seed: None })
    }

    /// The unfinished game that `start` picks up, if there is one.
    pub(super) fn resumed(&self, start: &Start) -> Option<SavedGame> {
        let put_away = match *start {
            // Another window has finished it, and that result stands.
            Start::Daily(kind, date) if self.daily_record(kind, date).is_some_and(daily::can_replay) => {
                return None;
            }
            Start::Daily(..) => &self.kept.put_away[..],
            _ => &[],
        };
        let mut saved = put_away.iter().chain(&self.kept.saved).rfind(|saved| start.resumes(&saved.game)).cloned()?;
        saved.bookmark.is_put_away = false;
        Some(saved)
    }

    /// A new game's session, and the work of dealing it.
    pub(super) fn prepare(&mut self, start: Start) -> Result<(Session, Deal), String> {
        let mut session = Session { id: self.random.bits(), ..Session::default() };
        let drawn = self.random.seed();
        let deal = match start {
            Start::Pool { mode, letters, seed } => {
                Arc::make_mut(&mut self.dictionary).spelling = self.settings.pool.spelling;
                let (settings, dictionary) = (Box::new(self.settings.clone()), self.dictionary.clone());
                Deal::Pool { mode, settings, dictionary, letters, seed: seed.unwrap_or(drawn) }
            }
            Start::Recipe { recipe, seed } => Deal::Search { recipe, seed: seed.unwrap_or(drawn) },
            Start::Search(play) => Deal::Ready(Play::Search(play)),
            Start::Daily(kind, date) => {
                session.daily = Some(date);
                match self.daily_record(kind, date).cloned() {
                    Some(record) if daily::can_replay(&record) => {
                        let Record { seconds, assisted, hand, .. } = record;
                        session =
                            Session { elapsed: Duration::from_secs(seconds), assisted, is_recorded: true, ..session };
                        Deal::Replay(kind, date, hand.unwrap_or_default())
                    }
                    // An earlier release dealt another puzzle, and kept only its result.
                    Some(record) => {
                        self.notes.push(format!(
                            "You finished that day's puzzle with {}. This is a new one.",
                            record.result()
                        ));
                        Deal::Daily(kind, date)
                    }
                    None => {
                        session.assisted = self.kept.spoiled.contains(&(kind, date));
                        Deal::Daily(kind, date)
                    }
                }
            }
            Start::Continue | Start::Resume(_) => {
                return Err("there is no unfinished game. Run `wordhoard` to start one.".to_owned());
            }
        };
        Ok((session, deal))
    }

    /// A new game takes the place of any of its kind that was never played. Others are kept.
    pub(super) fn begin(&mut self, game: Game) -> SavedGame {
        let is_replaced = |old: &&SavedGame| old.game.kind() == game.kind() && !old.has_progress();
        let replaced = Vec::from_iter(self.kept.saved.iter().filter(is_replaced).map(|old| old.game.session.id));
        if !game.session.is_recorded {
            replaced.into_iter().for_each(|id| self.discard(id));
        }
        SavedGame { game, bookmark: Bookmark::default() }
    }

    pub(super) fn save(&mut self, saved: SavedGame) {
        self.forget(saved.game.session.id);
        let list = if saved.bookmark.is_put_away { &mut self.kept.put_away } else { &mut self.kept.saved };
        list.push(saved.clone());
        self.effects.push(Effect::Store(Change::Save(Box::new(saved))));
    }

    /// Gives a game up.
    pub(super) fn discard(&mut self, id: u64) {
        let Some(mut saved) = self.resumed(&Start::Resume(id)) else { return };
        // With a clock, even a glance has used some time.
        if saved.game.session.daily.is_some() && (saved.has_progress() || saved.game.clock().is_some()) {
            saved.bookmark.is_put_away = true;
            return self.save(saved);
        }
        if let Some(fingerprint) = saved.game.play.fingerprint().filter(|_| saved.has_progress()) {
            self.kept.given_up.push(fingerprint);
            self.effects.push(Effect::Store(Change::MarkPlayed(fingerprint)));
        }
        self.forget(id);
        self.effects.push(Effect::Store(Change::Discard(id)));
    }

    fn forget(&mut self, id: u64) {
        self.kept.saved.retain(|saved| saved.game.session.id != id);
        self.kept.put_away.retain(|saved| saved.game.session.id != id);
    }

    /// Moves a game from the saves to the history.
    pub(super) fn finish(&mut self, game: Game) -> Ending {
        let share = daily::share(&game);
        let (mut is_record, mut is_repeat) = (false, false);
        if !game.session.is_recorded {
            self.forget(game.session.id);
            is_repeat = game.play.fingerprint().is_some_and(|fingerprint| self.kept.has_played(fingerprint));
            let record = Record { repeated: is_repeat, ..game.record(self.today, &self.settings.words.offensive) };
            is_record = self.statistics().is_beaten_by(&record);
            self.kept.history.push(record.clone());
            self.effects.push(Effect::Store(Change::Finish(game.session.id, Box::new(record))));
        }
        if let Some(share) = &share
            && !self.shares.contains(share)
        {
            self.shares.push(share.clone());
        }
        let daily = share.map(|share| (self.statistics().of_game(game.kind()).tally().streak, share));
        Ending { game, is_record, is_repeat, daily }
    }

    pub(super) fn copy_share(&mut self, ending: &Ending) {
        if let Some((_, share)) = &ending.daily {
            self.effects.push(Effect::Copy(share.clone()));
            self.notes.push("Copied, if your terminal allows it. It is also printed when you quit.".to_owned());
        }
    }

    pub(super) fn warn_of_saving(&mut self, note: String) {
        if self.can_save {
            self.can_save = false;
            self.notes.push(note);
        }
    }
}
