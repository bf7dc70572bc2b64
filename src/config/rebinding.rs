//! Reads and writes the `[keys]` table of the settings, and checks the user's bindings for clashes.
//!
//! A key that the user binds overrides any default, except Ctrl-C for quitting. The default binding keeps its key on
//! the screens where the user's action does not apply.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Key,
    keymap::{Action, Binding, Context, Keymap},
};
use crate::{
    choice::value::{self, Texts},
    text::named,
};

/// Whatever else is bound, this key quits, unless the user has given quitting other keys.
const INTERRUPT: Key = Key::Ctrl('c');

impl Binding {
    /// The keys that this binding and another both have on some screen.
    fn keys_shared_with<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Key> {
        let meet = self.action != other.action && self.contexts.iter().any(|context| other.contexts.contains(context));
        self.keys.iter().filter(move |key| meet && other.keys.contains(key))
    }
}

impl Keymap {
    /// Returns the byte offset in the file and the message of the first clash among the keys that the user chose.
    pub(super) fn clash(&self) -> Option<(usize, String)> {
        self.0.iter().find_map(|binding| Some((binding.rebound_at?, self.clash_of(binding)?)))
    }

    fn clash_of(&self, binding: &Binding) -> Option<String> {
        let name = binding.action;
        for other in &self.0 {
            // A default gives way, so the only clashes are with another of the user's keys, or with Ctrl-C.
            let clashes = |key: &&Key| other.rebound_at.is_some() || **key == INTERRUPT;
            if let Some(key) = binding.keys_shared_with(other).find(clashes) {
                return Some(format!(
                    "{key} is bound to both {name} and {}. Give one of them another key",
                    other.action
                ));
            }
        }
        // Letters are typing in the pool, so each of its actions needs some other key. Only scrolling is optional.
        let is_needed = binding.contexts.contains(&Context::Pool) && !matches!(name, Action::Up | Action::Down);
        (is_needed && binding.keys.iter().all(|key| key.is_letter())).then(|| {
            format!("the key for {name} clashes with typing in the letter pool. Give it one that is not a letter")
        })
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        value::parsed(from, |name| named(&name.replace('_', "-")))
    }
}

/// The keys that a user gives an action.
#[derive(Deserialize)]
#[serde(try_from = "Texts")]
struct Keys(Vec<Key>);

impl TryFrom<Texts> for Keys {
    type Error = String;

    fn try_from(Texts(names): Texts) -> Result<Self, String> {
        if names.is_empty() {
            return Err("name at least one key".to_owned());
        }
        names.iter().map(|name| name.parse()).collect::<Result<_, _>>().map(Self)
    }
}

/// Starts from the default keys, and replaces those of each action that the `[keys]` table names.
impl<'de> Deserialize<'de> for Keymap {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut chosen = BTreeMap::<Action, toml::Spanned<Keys>>::deserialize(from)?;
        let mut keymap = Self::default();
        for binding in &mut keymap.0 {
            if let Some(keys) = chosen.remove(&binding.action) {
                binding.rebound_at = Some(keys.span().start);
                binding.keys = keys.into_inner().0;
            }
        }
        Ok(keymap)
    }
}

impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let names = |binding: &Binding| binding.keys.iter().map(Key::to_string).collect::<Vec<_>>();
        // Whatever is written would be read back as the user's own choice. So a default is left out if it would then
        // clash, or would stop one of its letters from typing in a word search.
        let is_safe = |binding: &Binding| {
            let takes_a_letter =
                binding.contexts.contains(&Context::Search) && binding.keys.iter().any(|key| key.is_letter());
            let clashes = self.0.iter().any(|other| binding.keys_shared_with(other).next().is_some());
            !(binding.keys.is_empty() || takes_a_letter || clashes)
        };
        let stands = |binding: &&Binding| binding.rebound_at.is_some() || is_safe(binding);
        to.collect_map(self.0.iter().filter(stands).map(|binding| (binding.action.to_string(), names(binding))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_keys_do_not_clash() {
        let keymap = Keymap::default();
        for binding in keymap.bindings() {
            assert_eq!(keymap.clash_of(binding), None);
            assert_eq!(keymap.bindings().iter().find_map(|other| binding.keys_shared_with(other).next()), None);
        }
    }
}
