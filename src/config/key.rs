//! A key press, independent of any terminal library, and the names that the settings and the help use for it.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// Ctrl with a letter, which is always in lower case.
    Ctrl(char),
    Alt(char),
    Function(u8),
    Enter,
    Tab,
    Esc,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

/// The names that the settings accept. If a key has several, the first is the one that is shown.
const NAMES: [(&str, Key); 20] = [
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Return", Key::Enter),
    ("Tab", Key::Tab),
    ("Esc", Key::Esc),
    ("Escape", Key::Esc),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Del", Key::Delete),
    ("Insert", Key::Insert),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("PgUp", Key::PageUp),
    ("PageUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("PageDown", Key::PageDown),
    ("Home", Key::Home),
    ("End", Key::End),
];

impl Key {
    /// Returns the key for Ctrl with a letter. Terminals send Ctrl-H as Backspace, Ctrl-I as Tab, and Ctrl-M and Ctrl-J
    /// as line ends, so those cannot be keys of their own.
    pub(crate) fn ctrl(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'h' => Self::Backspace,
            'i' => Self::Tab,
            'j' | 'm' => Self::Enter,
            letter => Self::Ctrl(letter),
        }
    }

    /// Whether the letter pool treats this key as typing.
    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Char(character) if character.is_alphabetic())
    }

    /// Returns an arrow for an arrow key, and the name of any other.
    pub(crate) fn symbol(self) -> String {
        match self {
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMES.iter().find(|(_, key)| key == self)) {
            (Self::Char(character), None) => write!(formatter, "{character}"),
            (Self::Ctrl(letter), _) => write!(formatter, "Ctrl-{}", letter.to_ascii_uppercase()),
            (Self::Alt(character), _) => write!(formatter, "Alt-{}", character.to_ascii_uppercase()),
            (Self::Function(number), _) => write!(formatter, "F{number}"),
            (_, named) => formatter.write_str(named.map_or("", |(name, _)| name)),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let single = |text: &str| text.parse::<char>().ok().filter(|character| !character.is_control());
        let lower = text.to_lowercase();
        let key = match lower.split_once(['-', '+']) {
            Some(("ctrl" | "control" | "c", rest)) => single(rest).filter(char::is_ascii_alphabetic).map(Self::ctrl),
            Some(("alt", rest)) => single(rest).map(Self::Alt),
            _ => lower
                .strip_prefix('f')
                .and_then(|number| number.parse().ok())
                .filter(|number| (1..=12).contains(number))
                .map(Self::Function),
        };
        key.or_else(|| single(text).map(Self::Char))
            .or_else(|| NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, key)| key))
            .ok_or_else(|| "use one character, or a name such as Tab, Space, Up, PgDn, F2, Ctrl-G or Alt-G".to_owned())
    }
}
