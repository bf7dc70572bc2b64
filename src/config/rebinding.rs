//! The `[keys]` table: reading it, its faults, and whose key wins when a later release adds an action.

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

/// The actions that the first release did not have. Any new one belongs here.
const YIELDING: &[Action] = &[
    Action::Clear,
    Action::Type,
    Action::View,
    Action::Copy,
    Action::NextPane,
    Action::Open,
    Action::Play,
    Action::SaveList,
    Action::Mend,
    Action::EditList,
    Action::DeleteList,
    Action::LeaveOut,
    Action::RowIs,
    Action::ColumnIs,
    Action::CellIs,
    Action::Split,
    Action::NextSheet,
    Action::UseWords,
];

impl Binding {
    /// Whether one key for both would be a fault in the settings.
    fn can_clash_with(&self, other: &Self) -> bool {
        // Settings from before there was a maker may give one key to two actions that meet only there.
        let are_old = !YIELDING.contains(&self.action) && !YIELDING.contains(&other.action);
        let mut shared = self.contexts.iter().filter(|context| other.contexts.contains(context));
        self.action != other.action && shared.any(|&context| !(are_old && context == Context::Make))
    }
}

impl Keymap {
    /// The first fault in the keys that the user chose, and where in the file it is.
    pub(super) fn clash(&self) -> Option<(usize, String)> {
        self.0.iter().find_map(|binding| Some((binding.rebound_at?, self.clash_of(binding)?)))
    }

    fn clash_of(&self, binding: &Binding) -> Option<String> {
        let name = binding.action;
        for other in self.0.iter().filter(|other| binding.can_clash_with(other)) {
            if let Some(key) = binding.keys.iter().find(|key| other.keys.contains(key)) {
                return Some(format!(
                    "{key} is bound to both {name} and {}. Give one of them another key",
                    other.action
                ));
            }
        }
        // Scrolling is the one thing that the pool can do without.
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

/// The usual keys, with those of the `[keys]` table in their place.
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
        // A key that the user has bound beats the default of an action that came after their settings did.
        let rebound: Vec<_> = keymap.0.iter().filter(|binding| binding.rebound_at.is_some()).cloned().collect();
        for binding in
            keymap.0.iter_mut().filter(|binding| binding.rebound_at.is_none() && YIELDING.contains(&binding.action))
        {
            let rivals = rebound.iter().filter(|other| binding.can_clash_with(other));
            let taken: Vec<_> = rivals.flat_map(|other| &other.keys).collect();
            binding.keys.retain(|key| !taken.contains(&key));
        }
        Ok(keymap)
    }
}

impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let names = |binding: &Binding| binding.keys.iter().map(Key::to_string).collect::<Vec<_>>();
        let bound = self.0.iter().filter(|binding| !binding.keys.is_empty());
        to.collect_map(bound.map(|binding| (binding.action.to_string(), names(binding))))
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
        }
    }
}
