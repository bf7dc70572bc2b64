//! Recognises Windows Alt codes, such as Alt+0233 for é. crossterm reports one only as the release of a key that was
//! never pressed, so this tracks which keys are down to tell it from other releases.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The characters whose keys are down, oldest first.
#[derive(Default)]
pub(super) struct HeldKeys(Vec<char>);

/// The most keys to remember. Only Windows reports releases, so elsewhere the list would keep growing.
const MOST_HELD: usize = 10;

impl HeldKeys {
    /// Turns an Alt code into a press, and leaves any other event as it is.
    pub(super) fn with_alt_code(&mut self, event: Event) -> Event {
        let Event::Key(KeyEvent { code: KeyCode::Char(character), kind, modifiers, .. }) = event else { return event };
        let held = self.0.iter().position(|&held| held == character);
        if kind != KeyEventKind::Release {
            if held.is_none() {
                self.0.push(character);
                self.0.drain(..self.0.len().saturating_sub(MOST_HELD));
            }
        } else if !self.0.is_empty() {
            // A key can be released as a different character from the one pressed, if Shift was let go first.
            self.0.remove(held.unwrap_or(0));
        } else if modifiers.difference(KeyModifiers::SHIFT).is_empty()
            && !character.is_ascii_alphanumeric()
            && character != ' '
        {
            // The releases excluded above are the ends of shortcuts that another program took, such as Ctrl-V.
            return Event::Key(KeyEvent::new(KeyCode::Char(character), KeyModifiers::NONE));
        }
        event
    }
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
        assert_eq!(typed("-v +? -/"), "?");
    }
}
