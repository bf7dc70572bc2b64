//! Puts together an escape sequence whose bytes arrived apart, as they may over ssh.
//!
//! crossterm reports an Esc byte as the Esc key if nothing else has arrived yet, and the rest of the sequence as typed
//! characters. It does the same with `ESC ESC [ A`, which macOS Terminal sends for Option with an arrow.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyModifiers};

/// Returns what `first` stands for, with any input that had to be read to find out. `next` gives the input that follows
/// too soon to have been typed.
pub(super) fn joined(first: TerminalEvent, mut next: impl FnMut() -> Option<TerminalEvent>) -> Vec<TerminalEvent> {
    // This starts an answer about the background that came after the wait for it was over. It ends in Ctrl-G or Alt-\.
    if first == TerminalEvent::Key(KeyEvent::new(KeyCode::Char(']'), KeyModifiers::ALT)) {
        let is_end = |key: KeyEvent| key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        while next().and_then(|input| input.as_key_event()).is_some_and(|key| !is_end(key)) {}
        return Vec::new();
    }
    if first != TerminalEvent::Key(KeyCode::Esc.into()) {
        return vec![first];
    }
    let Some(second) = next() else { return vec![first] };
    if !matches!(character(&second), Some('[' | 'O')) {
        return vec![first, second];
    }
    // A sequence has any number of digits and signs, and ends at a letter or a tilde.
    let mut sequence = String::new();
    while !sequence.ends_with(|last| last >= '@')
        && let Some(character) = next().as_ref().and_then(character)
    {
        sequence.push(character);
    }
    key_of(&sequence).map(|code| TerminalEvent::Key(code.into())).into_iter().collect()
}

fn character(input: &TerminalEvent) -> Option<char> {
    input.as_key_event()?.code.as_char()
}

/// Only the keys that move are known here. It is safer to drop any other sequence than to leave the game.
fn key_of(sequence: &str) -> Option<KeyCode> {
    Some(match sequence {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "H" | "1~" => KeyCode::Home,
        "F" | "4~" => KeyCode::End,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys that come of an Esc and these characters, including those that were left unread.
    fn after_esc(text: &str) -> Vec<KeyCode> {
        let mut rest = text.chars().map(|character| TerminalEvent::Key(KeyCode::Char(character).into()));
        let inputs = joined(TerminalEvent::Key(KeyCode::Esc.into()), || rest.next());
        inputs.into_iter().chain(rest).map(|input| input.as_key_event().unwrap().code).collect()
    }

    #[test]
    fn a_split_sequence_is_its_key_or_nothing_and_never_esc() {
        assert_eq!(after_esc("[A"), [KeyCode::Up]);
        assert_eq!(after_esc("ODx"), [KeyCode::Left, KeyCode::Char('x')]);
        assert_eq!(after_esc("[6~"), [KeyCode::PageDown]);
        assert_eq!(after_esc("[<35;10;4M"), []);
    }

    #[test]
    fn esc_before_anything_else_is_esc() {
        assert_eq!(after_esc(""), [KeyCode::Esc]);
        assert_eq!(after_esc("ab"), [KeyCode::Esc, KeyCode::Char('a'), KeyCode::Char('b')]);
    }
}
