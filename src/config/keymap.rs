//! Which key performs which action on each screen, and the default keys. The help and the footer are made from this.

use super::Key;

/// Where the player is, which decides what a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Menu,
    Question,
    Pool,
    Search,
    /// The player is typing the position of a word in a word search.
    Typing,
    /// The player is choosing a topic or making a puzzle, or is in a form that one of those screens opens.
    Make,
    /// The player is marking which parts of an opened file are words, clues and headings.
    File,
}

/// Something that a key can be bound to. It displays as its name in `[keys]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    Clear,
    Shuffle,
    EndGame,
    Mark,
    Type,
    Print,
    View,
    Answers,
    Hint,
    NewGame,
    Copy,
    NextPane,
    Open,
    Play,
    SaveList,
    Mend,
    EditList,
    DeleteList,
    LeaveOut,
    RowIs,
    ColumnIs,
    CellIs,
    Split,
    NextDoubt,
    NextSheet,
    UseWords,
    Help,
    Back,
    Suspend,
    Quit,
}

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    /// What the help says that the action does.
    pub(crate) purpose: &'static str,
    pub(crate) contexts: &'static [Context],
    pub(crate) keys: Vec<Key>,
    /// The byte offset in the settings file where the user chose these keys, or `None` for the defaults.
    pub(crate) rebound_at: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Keymap(pub(crate) Vec<Binding>);

impl Default for Keymap {
    #[rustfmt::skip]
    fn default() -> Self {
        use {Action as A, Context::*, Key::*};
        const ALL: &[Context] = &[Menu, Question, Pool, Search, Typing, Make, File];
        const NOT_ASKING: &[Context] = &[Menu, Pool, Search, Typing, Make, File];
        const NOT_IN_A_FILE: &[Context] = &[Menu, Pool, Search, Typing, Make];
        const ENTRY: &[Context] = &[Pool, Typing];
        const GAMES: &[Context] = &[Pool, Search, Typing];
        const CHOOSING: &[Context] = &[Menu, Question, Make];
        const SIDEWAYS: &[Context] = &[Menu, Search, Make, File];
        let bind = |action, purpose, contexts, keys: &[Key]| Binding { action, purpose, contexts, keys: keys.to_vec(), rebound_at: None };
        Self(vec![
            bind(A::Submit,    "submit the word",                  ENTRY,             &[Enter]),
            bind(A::Erase,     "erase a letter",                   ENTRY,             &[Backspace]),
            bind(A::Clear,     "clear the entry",                  ENTRY,             &[Ctrl('u'), Ctrl('w')]),
            bind(A::Shuffle,   "shuffle the tiles",                &[Pool],           &[Char(' ')]),
            bind(A::Mark,      "mark one end, then the other",     &[Search],         &[Char(' '), Enter]),
            bind(A::Type,      "type a place and a way or a word", &[Search],         &[Char('/')]),
            bind(A::Choose,    "choose",                           CHOOSING,          &[Enter, Char(' ')]),
            bind(A::Hint,      "get a hint, and set no best",      GAMES,             &[Ctrl('t')]),
            bind(A::Answers,   "show or hide the answer key",      GAMES,             &[Tab]),
            bind(A::EndGame,   "end the game now",                 &[Pool],           &[Ctrl('e')]),
            bind(A::Print,     "save the puzzle, to print it",     &[Search, Make],   &[Ctrl('p')]),
            bind(A::View,      "open the file that was saved last", &[Search, Make],  &[Ctrl('l')]),
            bind(A::Copy,      "copy the result to share",         &[Menu, Search],   &[Char('c')]),
            bind(A::NextPane,  "go to the next pane",              &[Make],           &[Tab]),
            bind(A::Open,      "open a file of words",             &[Make],           &[Ctrl('o')]),
            bind(A::Play,      "play this puzzle",                 &[Make],           &[Ctrl('g')]),
            bind(A::SaveList,  "save the list among the topics",   &[Make],           &[Ctrl('s')]),
            bind(A::Mend,      "take the spelling that is offered", &[Make],          &[Ctrl('t')]),
            bind(A::EditList,  "edit a saved list",                &[Make],           &[Ctrl('e')]),
            bind(A::DeleteList, "delete a saved list",             &[Make],           &[Delete]),
            bind(A::LeaveOut,  "leave the row out, or put it back", &[File],          &[Char(' ')]),
            bind(A::RowIs,     "say what the row is",              &[File],           &[Char('r')]),
            bind(A::ColumnIs,  "say what the column is",           &[File],           &[Char('c')]),
            bind(A::CellIs,    "say what this one cell is",        &[File],           &[Char('x')]),
            bind(A::Split,     "say how lines are split",          &[File],           &[Char('s')]),
            bind(A::NextDoubt, "go to the next doubt",             &[File],           &[Char('n')]),
            bind(A::NextSheet, "go to the next sheet",             &[File],           &[Tab]),
            bind(A::UseWords,  "use these words",                  &[File],           &[Enter]),
            bind(A::NewGame,   "start a new game",                 NOT_IN_A_FILE,     &[Ctrl('n')]),
            bind(A::Discard,   "give up a saved game",             &[Menu],           &[Delete]),
            bind(A::Yes,       "answer yes",                       &[Question],       &[Char('y')]),
            bind(A::No,        "answer no",                        &[Question],       &[Char('n')]),
            bind(A::Back,      "cancel, or go back",               ALL,               &[Esc]),
            bind(A::Quit,      "quit; games are kept",             ALL,               &[Ctrl('c'), Char('q')]),
            bind(A::Suspend,   "suspend",                          ALL,               &[Ctrl('z')]),
            bind(A::Help,      "show or hide this help",           NOT_ASKING,        &[Char('?'), Function(1)]),
            bind(A::Up,        "up",                               ALL,               &[Up, Char('k')]),
            bind(A::Down,      "down",                             ALL,               &[Down, Char('j')]),
            bind(A::Left,      "left",                             SIDEWAYS,          &[Left, Char('h')]),
            bind(A::Right,     "right",                            SIDEWAYS,          &[Right, Char('l')]),
            bind(A::UpLeft,    "up and left",                      &[Search],         &[]),
            bind(A::UpRight,   "up and right",                     &[Search],         &[]),
            bind(A::DownLeft,  "down and left",                    &[Search],         &[]),
            bind(A::DownRight, "down and right",                   &[Search],         &[]),
            bind(A::PageUp,    "a page up",                        NOT_ASKING,        &[PageUp]),
            bind(A::PageDown,  "a page down",                      NOT_ASKING,        &[PageDown]),
            bind(A::First,     "to the start of the row or list",  NOT_ASKING,        &[Home]),
            bind(A::Last,      "to the end of the row or list",    NOT_ASKING,        &[End]),
            bind(A::ListUp,    "select the word above",            &[Search],         &[Char('[')]),
            bind(A::ListDown,  "select the word below",            &[Search],         &[Char(']')]),
        ])
    }
}

impl Keymap {
    pub(crate) fn bindings(&self) -> &[Binding] {
        &self.0
    }

    /// Returns the keys that perform an action in a context, leaving out any that another binding has taken.
    pub(crate) fn keys_of(&self, context: Context, action: Action) -> Vec<Key> {
        let keys = self.0.iter().filter(|binding| binding.action == action).flat_map(|binding| &binding.keys);
        keys.copied().filter(|&key| self.action(context, key) == Some(action)).collect()
    }

    /// Returns the letters that the user has bound to something that can be done in a word search. All others type there.
    pub(crate) fn letters_bound_in_a_search(&self) -> Vec<Key> {
        // There is no result to copy until the search is over.
        let applies =
            |binding: &&Binding| binding.contexts.contains(&Context::Search) && binding.action != Action::Copy;
        let chosen = self.0.iter().filter(|binding| binding.rebound_at.is_some()).filter(applies);
        chosen.flat_map(|binding| &binding.keys).copied().filter(|key| key.is_letter()).collect()
    }

    /// Removes an action that is unavailable in this run, so that the help does not offer it.
    pub(crate) fn unbind(&mut self, action: Action) {
        self.0.retain(|binding| binding.action != action);
    }

    /// Returns what a key does in a context. A binding that the user chose beats a default.
    pub(crate) fn action(&self, context: Context, key: Key) -> Option<Action> {
        let bound = |key| {
            let bindings =
                self.0.iter().filter(|binding| binding.contexts.contains(&context) && binding.keys.contains(&key));
            bindings.min_by_key(|binding| binding.rebound_at.is_none())
        };
        // Caps Lock should not stop hjkl.
        let lower = if let Key::Char(character) = key { Key::Char(character.to_ascii_lowercase()) } else { key };
        bound(key).or_else(|| bound(lower)).map(|binding| binding.action)
    }
}
