//! What earlier runs have stored, and this one adds to.

use std::collections::BTreeMap;

use super::{Draft, FormDefaults};
use crate::{
    games::{
        Game, Record,
        pool::{Fingerprint, Mode},
    },
    lists::Saved,
    puzzle::SearchSettings,
};

#[derive(Default)]
pub(crate) struct UserData {
    /// Unfinished games, the last played last.
    pub(crate) saved: Vec<Game>,
    /// Daily puzzles that were given up. They keep their moves, or giving up would wipe out a bad start.
    pub(crate) put_away: Vec<Game>,
    pub(crate) history: Vec<Record>,
    /// Any other games that were given up.
    pub(crate) given_up: Vec<Fingerprint>,
    /// The one that was last chosen on the home screen. It is no setting, so it does not change what commands do.
    pub(crate) mode: Option<&'static Mode>,
    pub(crate) draft: Option<Draft>,
    pub(crate) form_defaults: FormDefaults,
    /// The text of each of the player's own lists, by its name.
    pub(crate) lists: BTreeMap<String, String>,
}

impl UserData {
    /// Whether nothing would be lost with a draft: it has no words, or a saved list has the same.
    pub(super) fn would_keep(&self, draft: &Draft) -> bool {
        let saved = self
            .lists
            .get(&draft.name)
            .and_then(|list| Draft::of_list(&Saved::parse(list), &SearchSettings::default()).ok());
        !draft.has_words() || saved.is_some_and(|saved| saved.has_same_typing(draft))
    }

    /// The games that are not finished, whether or not they are listed.
    pub(super) fn under_way(&self) -> impl Iterator<Item = &Game> {
        self.saved.iter().chain(&self.put_away).filter(|saved| saved.has_progress())
    }

    pub(super) fn has_played(&self, fingerprint: Fingerprint) -> bool {
        self.given_up.contains(&fingerprint)
            || self.history.iter().any(|record| record.fingerprint() == Some(fingerprint))
            || self.under_way().any(|game| game.fingerprint() == Some(fingerprint))
    }
}
