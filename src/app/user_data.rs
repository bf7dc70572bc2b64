//! The player's stored data: saved games, the history, the draft and saved lists. It is loaded at start-up. The app
//! changes it in memory, and asks for each change to be stored.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Draft, FormDefaults};
use crate::{
    games::{
        Game, Kind, Record, Streak,
        pool::{Fingerprint, Mode},
    },
    lists::Saved,
    puzzle::SearchSettings,
};

#[derive(Default)]
pub(crate) struct UserData {
    /// The unfinished games, with the most recently played last.
    pub(crate) saved: Vec<Game>,
    /// Daily puzzles that were given up. They keep their moves, or giving up would wipe out a bad start.
    pub(crate) put_away: Vec<Game>,
    pub(crate) history: Vec<Record>,
    /// When the data was loaded, the last game in the history was more recent than any unfinished one.
    pub(crate) finished_last: bool,
    /// The tiles of any other letter pools that were given up.
    pub(crate) given_up: Vec<Fingerprint>,
    /// The pool mode last chosen on the home screen. It is not a setting, so it does not affect the command line.
    pub(crate) mode: Option<&'static Mode>,
    pub(crate) draft: Option<Draft>,
    pub(crate) form_defaults: FormDefaults,
    /// The text of each of the player's own lists, by its name.
    pub(crate) lists: BTreeMap<String, String>,
}

impl UserData {
    /// Whether the draft can be replaced without loss, because it has no words or its saved list has the same.
    pub(super) fn would_keep(&self, draft: &Draft) -> bool {
        let saved = self
            .lists
            .get(&draft.name)
            .and_then(|list| Draft::of_list(&Saved::parse(list), &SearchSettings::default()).ok());
        !draft.has_words() || saved.is_some_and(|saved| saved.has_same_typing(draft))
    }

    /// Returns the unfinished games that have progress, including daily puzzles that were put away.
    pub(super) fn under_way(&self) -> impl Iterator<Item = &Game> {
        self.saved.iter().chain(&self.put_away).filter(|saved| saved.has_progress())
    }

    /// The kind of the game that was played last, and its day if it was a daily puzzle.
    pub(super) fn latest_kind(&self) -> Option<(Kind, Option<Date>)> {
        let unfinished =
            self.saved.last().filter(|_| !self.finished_last).map(|game| (game.kind(), game.session.daily));
        unfinished.or(self.history.last().map(|record| (record.kind(), record.completion.daily)))
    }

    pub(crate) fn streak(&self, today: Date) -> Streak {
        let finished = self.history.iter().filter_map(|record| record.completion.earned_day());
        let open = self.under_way().filter_map(|game| game.session.daily.filter(|_| game.session.has_earned_its_day));
        Streak::of(finished.chain(open), today)
    }

    pub(super) fn has_played(&self, fingerprint: Fingerprint) -> bool {
        self.given_up.contains(&fingerprint)
            || self.history.iter().any(|record| record.fingerprint() == Some(fingerprint))
            || self.under_way().any(|game| game.fingerprint() == Some(fingerprint))
    }
}
