//! The names of the keys in force, for the footer and the help.

use unicode_width::UnicodeWidthStr;

use crate::{
    app::{App, Input},
    config::{Action, Key},
};

/// An item of the footer: the actions whose keys it shows, and what they do.
pub(crate) type KeyHint = (&'static [Action], &'static str);

pub(crate) const HELP: KeyHint = (&[Action::Help], "help");
pub(crate) const HOME: KeyHint = (&[Action::Back], "home");
pub(crate) const UP_DOWN: &[Action] = &[Action::Up, Action::Down];

pub(crate) const PAGES: &[Action] = &[Action::PageUp, Action::PageDown, Action::First, Action::Last];

/// Families of actions that differ only in direction. The help gives each family one line.
const FAMILIES: [KeyHint; 5] = [
    (&[Action::Left, Action::Up, Action::Down, Action::Right], "move"),
    (&[Action::UpLeft, Action::UpRight, Action::DownLeft, Action::DownRight], "move diagonally"),
    (&[Action::PageUp, Action::PageDown], "move by a page"),
    (&[Action::First, Action::Last], "go to the start or the end"),
    (&[Action::ListUp, Action::ListDown], "select a word in the list"),
];

/// Each action, its purpose, and the keys that would do it if they were pressed now.
pub(crate) struct KeyNames(pub(crate) Vec<(Action, &'static str, Vec<String>)>);

impl KeyNames {
    pub(crate) fn in_force(app: &App) -> Self {
        let mut all = Vec::new();
        for binding in app.shared.settings.keys.bindings() {
            let works = |&&key: &&Key| matches!(app.meaning_of(key), Input::Action(action) if action == binding.action);
            let names: Vec<_> = binding.keys.iter().filter(works).map(|key| key.symbol()).collect();
            if !names.is_empty() {
                all.push((binding.action, binding.purpose, names));
            }
        }
        Self(all)
    }

    /// Returns the help's lines for these actions: their keys, and what they do.
    pub(crate) fn explained(&self, actions: &[&Action]) -> Vec<(String, &'static str)> {
        let offered = || self.0.iter().filter(|(action, ..)| actions.contains(&action));
        let is_in_a_family = |action: &Action| FAMILIES.iter().any(|(family, _)| family.contains(action));
        let single = offered().filter(|(action, ..)| !is_in_a_family(action));
        let mut lines: Vec<_> = single.map(|(_, purpose, names)| (names.join(", "), *purpose)).collect();
        for (family, purpose) in FAMILIES {
            let members: Vec<_> =
                family.iter().filter_map(|member| offered().find(|(action, ..)| action == member)).collect();
            // List the first key of each member, and then the second of each: "↑↓, kj".
            let nth_keys = |nth: usize| {
                members.iter().filter_map(|(.., names)| Some(names.get(nth)?.as_str())).collect::<Vec<_>>()
            };
            let sets: Vec<_> =
                (0..).map(nth_keys).take_while(|keys| !keys.is_empty()).map(|keys| joined(&keys)).collect();
            if !sets.is_empty() {
                lines.push((sets.join(", "), purpose));
            }
        }
        lines
    }

    pub(crate) fn first(&self, action: Action) -> Option<&str> {
        self.0.iter().find(|(other, ..)| *other == action).map(|(.., names)| names[0].as_str())
    }
}

/// Joins the names of keys, as in "↑↓" or "PgUp/PgDn".
pub(super) fn joined(keys: &[&str]) -> String {
    keys.join(if keys.iter().all(|key| key.width() == 1) { "" } else { "/" })
}
