//! Which key does what, and where. The help and the footer are made from this.

use super::Key;

/// Where the player is, which decides what a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Menu,
    Question,
    Pool,
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    PageUp,
    PageDown,
    First,
    Last,
    ListUp,
    ListDown,
    Choose,
    Discard,
    Yes,
    No,
    Submit,
    Erase,
    Shuffle,
    EndGame,
    Mark,
    Print,
    Answers,
    Hint,
    NewGame,
    Help,
    Back,
    Suspend,
    Quit,
}

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    /// What `[keys]` calls it.
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static str,
    contexts: &'static [Context],
    pub(crate) keys: Vec<Key>,
}

#[derive(Clone, Debug)]
pub(crate) struct Keymap(Vec<Binding>);

impl Default for Keymap {
    #[rustfmt::skip]
    fn default() -> Self {
        use {Action as A, Context::*, Key::*};
        const ALL: &[Context] = &[Menu, Question, Pool, Search];
        const NOT_ASKING: &[Context] = &[Menu, Pool, Search];
        let bind = |action, name, purpose, contexts, keys: &[Key]| Binding { action, name, purpose, contexts, keys: keys.to_vec() };
        Self(vec![
            bind(A::Submit,    "submit",     "submit the word",                  &[Pool],           &[Enter]),
            bind(A::Erase,     "erase",      "erase a letter",                   &[Pool],           &[Backspace]),
            bind(A::Shuffle,   "shuffle",    "shuffle the tiles",                &[Pool],           &[Char(' ')]),
            bind(A::Mark,      "mark",       "mark one end, then the other",     &[Search],         &[Char(' '), Enter]),
            bind(A::Choose,    "choose",     "choose",                           &[Menu, Question], &[Enter, Char(' ')]),
            bind(A::Hint,      "hint",       "get a hint",                       &[Pool, Search],   &[Ctrl('t')]),
            bind(A::Answers,   "answers",    "show or hide the answer key",      &[Pool, Search],   &[Tab]),
            bind(A::EndGame,   "end-game",   "end the game now",                 &[Pool],           &[Ctrl('e')]),
            bind(A::Print,     "print",      "save the puzzle as a PDF",         &[Search],         &[Ctrl('p')]),
            bind(A::NewGame,   "new-game",   "start a new game",                 NOT_ASKING,        &[Ctrl('n')]),
            bind(A::Discard,   "discard",    "give up a saved game",             &[Menu],           &[Delete]),
            bind(A::Yes,       "yes",        "answer yes",                       &[Question],       &[Char('y')]),
            bind(A::No,        "no",         "answer no",                        &[Question],       &[Char('n')]),
            bind(A::Back,      "back",       "cancel, or go back",               ALL,               &[Esc]),
            bind(A::Quit,      "quit",       "quit; games are kept",             ALL,               &[Ctrl('c'), Char('q')]),
            bind(A::Suspend,   "suspend",    "suspend",                          ALL,               &[Ctrl('z')]),
            bind(A::Help,      "help",       "show or hide this help",           NOT_ASKING,        &[Char('?'), Function(1)]),
            bind(A::Up,        "up",         "up",                               ALL,               &[Up, Char('k')]),
            bind(A::Down,      "down",       "down",                             ALL,               &[Down, Char('j')]),
            bind(A::Left,      "left",       "left",                             &[Menu, Search],   &[Left, Char('h')]),
            bind(A::Right,     "right",      "right",                            &[Menu, Search],   &[Right, Char('l')]),
            bind(A::UpLeft,    "up-left",    "up and left",                      &[Search],         &[Char('y')]),
            bind(A::UpRight,   "up-right",   "up and right",                     &[Search],         &[Char('u')]),
            bind(A::DownLeft,  "down-left",  "down and left",                    &[Search],         &[Char('b')]),
            bind(A::DownRight, "down-right", "down and right",                   &[Search],         &[Char('n')]),
            bind(A::PageUp,    "page-up",    "a page up",                        NOT_ASKING,        &[PageUp]),
            bind(A::PageDown,  "page-down",  "a page down",                      NOT_ASKING,        &[PageDown]),
            bind(A::First,     "first",      "to the start of the row or list",  NOT_ASKING,        &[Home]),
            bind(A::Last,      "last",       "to the end of the row or list",    NOT_ASKING,        &[End]),
            bind(A::ListUp,    "list-up",    "scroll the word list up",          &[Search],         &[Char('[')]),
            bind(A::ListDown,  "list-down",  "scroll the word list down",        &[Search],         &[Char(']')]),
        ])
    }
}

impl Binding {
    /// In the pool a letter is always typed, whatever else it is bound to.
    pub(crate) fn keys_in(&self, context: Context) -> impl Iterator<Item = Key> {
        let keys = if self.contexts.contains(&context) { &self.keys[..] } else { &[] };
        keys.iter().copied().filter(move |key| context != Context::Pool || !key.is_letter())
    }
}

impl Keymap {
    pub(crate) fn bindings(&self) -> &[Binding] {
        &self.0
    }

    pub(crate) fn action(&self, context: Context, key: Key) -> Option<Action> {
        let bound = |key| self.0.iter().find(|binding| binding.keys_in(context).any(|bound| bound == key));
        // Caps Lock should not stop hjkl.
        let lower = if let Key::Char(character) = key { Key::Char(character.to_ascii_lowercase()) } else { key };
        bound(key).or_else(|| bound(lower)).map(|binding| binding.action)
    }

    /// The key to show for an action.
    pub(crate) fn key(&self, context: Context, action: Action) -> Option<Key> {
        self.0.iter().find(|binding| binding.action == action)?.keys_in(context).next()
    }

    pub(super) fn rebind(&mut self, name: &str, keys: Vec<Key>) {
        if let Some(binding) = self.0.iter_mut().find(|binding| binding.name == name) {
            binding.keys = keys;
        }
    }

    /// What is wrong with an action's keys, once every action has been bound.
    pub(super) fn clash(&self, name: &str) -> Option<String> {
        let binding = self.0.iter().find(|binding| binding.name == name)?;
        let others = self.0.iter().filter(|other| other.name != name);
        for other in others.filter(|other| other.contexts.iter().any(|context| binding.contexts.contains(context))) {
            if let Some(key) = binding.keys.iter().find(|key| other.keys.contains(key)) {
                return Some(format!("{key} is bound to both {name} and {}. Give one of them another key", other.name));
            }
        }
        // Scrolling is the one thing that the pool can do without.
        let is_needed =
            binding.contexts.contains(&Context::Pool) && !matches!(binding.action, Action::Up | Action::Down);
        (is_needed && binding.keys_in(Context::Pool).next().is_none()).then(|| {
            format!("the key for {name} clashes with typing in the letter pool. Give it one that is not a letter")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_keys_do_not_clash() {
        let keymap = Keymap::default();
        for binding in keymap.bindings() {
            assert_eq!(keymap.clash(binding.name), None);
        }
    }
}
