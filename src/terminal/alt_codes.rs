//! Recognises Windows Alt codes, such as Alt+0233 for é.
//!
//! crossterm reports an Alt code only as the release of a key that was never pressed, so this module tracks which keys
//! are down. Two other things look the same: a dead key, such as the ´ before an e, and the end of a shortcut that
//! another program took, such as the V of Ctrl-V. So only a Latin letter beyond ASCII counts as an Alt code.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_script::{Script, UnicodeScript};

/// The characters whose keys are down, oldest first.
#[derive(Default)]
pub(super) struct HeldKeys(Vec<char>);

impl HeldKeys {
    /// Turns an Alt code into a press, and leaves any other event as it is.
    pub(super) fn with_alt_code(&mut self, event: Event) -> Event {
        let Event::Key(KeyEvent { code: KeyCode::Char(character), kind, modifiers, .. }) = event else { return event };
        if kind != KeyEventKind::Release {
            self.press(character);
            return event;
        }
        let was_held = self.release(character);
        let is_plain = modifiers.difference(KeyModifiers::SHIFT).is_empty();
        if !was_held && is_plain && character.script() == Script::Latin && !character.is_ascii() {
            return Event::Key(KeyEvent::new(KeyCode::Char(character), KeyModifiers::NONE));
        }
        event
    }

    fn press(&mut self, character: char) {
        if !self.0.contains(&character) {
            self.0.push(character);
        }
    }

    /// Forgets the key that was released, and says whether any was down.
    fn release(&mut self, character: char) -> bool {
        // A key can be released as another character, if Shift was let go first. A dead key is often let go after its
        // letter was pressed, so a sign is never taken for the release of a letter.
        let could_be = |held: &char| is_letter(character) || !is_letter(*held);
        let position = self.0.iter().position(|&held| held == character).or_else(|| self.0.iter().position(could_be));
        position.map(|position| self.0.remove(position)).is_some()
    }
}

/// Unicode counts some accents as letters, such as the Czech dead key ˇ, but gives them no script.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() && character.script() != Script::Common
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In the script, `+` is before a press and `-` before a release.
    fn typed(script: &str) -> String {
        let mut held = HeldKeys::default();
        let events = script.split(' ').map(|stroke| {
            let kind = if stroke.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(stroke.chars().nth(1).unwrap());
            held.with_alt_code(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        });
        events.filter_map(|event| event.as_key_press_event()?.code.as_char()).collect()
    }

    #[test]
    fn an_alt_code_types_its_letter_and_no_other_release_does() {
        assert_eq!(typed("+f -f -é -é +e -e"), "féée");
        assert_eq!(typed("+é -é +É -é +ж +я -ж -я"), "éÉжя");
        assert_eq!(typed("+é +é +é -é -ñ"), "éééñ");
        assert_eq!(typed("-v -м +? -/ -é"), "?é");
        assert_eq!(typed("+2 -ě"), "2");
    }

    #[test]
    fn a_dead_key_types_only_its_letter() {
        for accent in "´`^¨~'\"¸ˇ˘˙˚˝˛¯°΄".chars() {
            assert_eq!(typed(&format!("+f -f -{accent} +é -e")), "fé", "{accent}");
            assert_eq!(typed(&format!("+f -{accent} -f +é -{accent} -é")), "fé", "{accent} among held keys");
            assert_eq!(typed(&format!("-{accent} +{accent} -{accent}")), accent.to_string(), "{accent} on its own");
        }
    }
}
