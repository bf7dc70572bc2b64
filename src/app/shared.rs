//! The state that outlasts any one screen: the settings, the player's data, the notes and the queue of effects. Every
//! screen is given it with each input. `dealing.rs`, `games.rs` and `dailies.rs` have more of its methods.

use std::{collections::BTreeSet, mem, path::PathBuf, sync::Arc};

use jiff::civil::Date;

use super::{Change, Draft, Effect, FormDefaults, Printed, Request, Ticket, UserData, parts::Notes};
use crate::{
    config::{Action, Context, Settings},
    games::{
        Kind, Stats, Streak,
        pool::{Mode, PoolFlags},
    },
    puzzle::SearchSettings,
    random::{Random, hash},
    words::Dictionary,
};

/// What the app needs from outside to start.
pub(crate) struct Setup {
    pub(crate) settings: Settings,
    pub(crate) dictionary: Dictionary,
    pub(crate) data: UserData,
    pub(crate) notes: Vec<String>,
    pub(crate) today: Date,
    pub(crate) seed: u64,
}

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) notes: Notes,
    pub(crate) can_save: bool,
    /// The days of the daily puzzles that were finished or looked back on in this run.
    pub(super) days_to_share: BTreeSet<Date>,
    /// The flags of `wordhoard pool`. They hold for every new game of that mode, until a setting of the pool changes.
    pub(super) pool_flags: Option<(&'static Mode, PoolFlags)>,
    pub(super) data: UserData,
    pub(super) today: Date,
    pub(super) random: Random,
    /// The effects that are queued for the current update to return.
    pub(super) effects: Vec<Effect>,
    /// The Topics screen's choices, once one is changed. They last until the program ends, and are not stored.
    pub(super) topic_choices: Option<SearchSettings>,
    pub(super) dictionary: Arc<Dictionary>,
    last_ticket: Ticket,
    last_printed: Option<PathBuf>,
}

impl Shared {
    pub(super) fn new(setup: Setup) -> Self {
        let Setup { settings, mut dictionary, mut data, notes, today, seed } = setup;
        dictionary.offensive = settings.words.offensive.clone();
        let saved = &mut data.saved;
        // Sort a game that was only glanced at as older, so that it does not hide one of its kind that is under way.
        let under_way: Vec<_> = saved.iter().filter(|saved| saved.has_progress()).map(|saved| saved.kind()).collect();
        saved.sort_by_key(|saved| saved.has_progress() || !under_way.contains(&saved.kind()));
        let (notes, random) = (Notes::new(notes), Random::new(seed, hash("app")));
        Self {
            settings,
            notes,
            can_save: true,
            days_to_share: BTreeSet::new(),
            pool_flags: None,
            data,
            today,
            random,
            effects: Vec::new(),
            topic_choices: None,
            dictionary: Arc::new(dictionary),
            last_ticket: Ticket::default(),
            last_printed: None,
        }
    }

    pub(super) fn report_print(&mut self, Printed { path, summary, notes }: Printed) {
        let offer =
            self.settings.keys.keys_of(Context::Make, Action::View).first().map(|key| format!("\n{key} opens it."));
        self.notes.push(summary + &offer.unwrap_or_default());
        notes.into_iter().for_each(|note| self.notes.push(note));
        self.last_printed = Some(path);
    }

    pub(super) fn view_printed(&mut self) {
        self.effects.extend(self.last_printed.clone().map(Effect::View));
    }

    /// Asks for slow work, and returns the ticket that its reply will bear.
    pub(super) fn request(&mut self, request: Request) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.effects.push(Effect::Start(self.last_ticket, request));
        self.last_ticket
    }

    pub(crate) fn stats(&self, kind: Kind) -> Stats {
        Stats::of(kind, &self.data.history, self.today)
    }

    pub(crate) fn streak(&self) -> Streak {
        self.data.streak(self.today)
    }

    /// The letter pool, in the mode that the player chose last.
    pub(super) fn usual_pool(&self) -> Kind {
        Kind::Pool(self.mode())
    }

    pub(super) fn mode(&self) -> &'static Mode {
        self.data.mode.unwrap_or(self.settings.pool.mode)
    }

    pub(super) fn choose_mode(&mut self, mode: &'static Mode) {
        self.data.mode = Some(mode);
        self.effects.push(Effect::Store(Change::Mode(mode)));
    }

    pub(super) fn set_form_defaults(&mut self, form_defaults: FormDefaults) {
        if self.data.form_defaults != form_defaults {
            self.data.form_defaults = form_defaults.clone();
            self.effects.push(Effect::Store(Change::FormDefaults(Box::new(form_defaults))));
        }
    }

    /// Returns the saved list of this name as a draft, or what is wrong with it.
    pub(super) fn saved_list(&self, name: &str) -> Result<Draft, String> {
        let text = self.data.lists.get(name).ok_or("it has been deleted.")?;
        Draft::of_own_list(name, text, &self.settings.usual_search())
    }

    pub(super) fn keep_draft(&mut self, draft: Draft) {
        self.data.draft = Some(draft.clone());
        self.effects.push(Effect::Store(Change::Draft(Box::new(draft))));
    }

    /// Takes the result of storing a change. A run of failures gets only one warning.
    pub(super) fn take_stored(&mut self, notes: Vec<String>, failure: Option<String>) {
        let could_save = mem::replace(&mut self.can_save, failure.is_none());
        let warning = failure.map(|cause| format!("Warning: progress cannot be saved, but play goes on. {cause}"));
        notes.into_iter().chain(warning.filter(|_| could_save)).for_each(|note| self.notes.push(note));
    }
}
