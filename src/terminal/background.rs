//! Asks the terminal whether its background is dark or light, so that a grid's colours can suit it.
//!
//! Nothing waits for the answer, since some terminals never give one and a remote one is slow. It arrives among the
//! keys, where crossterm reports it as Alt-], some characters, and Ctrl-G or Alt-\. A [`Listener`] picks it out.

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};

use crate::ui::Background;

pub(super) const QUESTION: &str = "\x1b]11;?\x1b\\";
const ANSWER_START: &str = "11;rgb";

#[derive(Default)]
pub(super) struct Listener {
    /// The part of the answer received so far, or `None` if no answer is arriving.
    answer: Option<String>,
}

pub(super) enum Heard {
    /// The input came from the player, and should be passed on.
    Input,
    PartOfAnswer,
    Answer(Option<Background>),
}

impl Listener {
    pub(super) fn hear(&mut self, input: &Input) -> Heard {
        let Input::Key(KeyEvent { code: KeyCode::Char(character), modifiers, .. }) = *input else {
            self.answer = None;
            return Heard::Input;
        };
        match (self.answer.take(), character, modifiers) {
            (None, ']', KeyModifiers::ALT) => self.answer = Some(String::new()),
            (None, ..) => return Heard::Input,
            (Some(answer), 'g', KeyModifiers::CONTROL) | (Some(answer), '\\', KeyModifiers::ALT) => {
                return Heard::Answer(background_of(&answer));
            }
            (Some(mut answer), ..) => {
                answer.push(character);
                // The player may have pressed Alt-] themselves.
                if !answer.starts_with(ANSWER_START) && !ANSWER_START.starts_with(&answer) {
                    return Heard::Input;
                }
                self.answer = Some(answer);
            }
        }
        Heard::PartOfAnswer
    }
}

/// Parses an answer such as "11;rgb:1c1c/1c1c/1c1c". The first digit of each channel is enough to judge brightness.
fn background_of(answer: &str) -> Option<Background> {
    let mut parts = answer.split_once(':')?.1.split('/').map(|part| part.chars().next()?.to_digit(16));
    let (red, green, blue) = (parts.next()??, parts.next()??, parts.next()??);
    Some(if 3 * red + 6 * green + blue < 80 { Background::Dark } else { Background::Light })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how many keys get through to the game, and the answer.
    fn heard(text: &str, end: KeyEvent) -> (usize, Option<Background>) {
        let key = |character, modifiers| KeyEvent::new(KeyCode::Char(character), modifiers);
        let keys = [key(']', KeyModifiers::ALT)].into_iter().chain(text.chars().map(|c| key(c, KeyModifiers::NONE)));
        let (mut listener, mut passed, mut answer) = (Listener::default(), 0, None);
        for key in keys.chain([end, key('a', KeyModifiers::NONE)]) {
            match listener.hear(&Input::Key(key)) {
                Heard::Input => passed += 1,
                Heard::PartOfAnswer => {}
                Heard::Answer(background) => answer = background,
            }
        }
        (passed, answer)
    }

    #[test]
    fn an_answer_is_taken_out_of_the_keys_and_typing_is_not() {
        let bell = KeyEvent::new(KeyCode::Char('g'), KeyModifiers::CONTROL);
        let terminator = KeyEvent::new(KeyCode::Char('\\'), KeyModifiers::ALT);
        assert_eq!(heard("11;rgb:0000/2b2b/3636", bell), (1, Some(Background::Dark)));
        assert_eq!(heard("11;rgba:fd/f6/e3/ff", terminator), (1, Some(Background::Light)));
        assert_eq!(heard("car", bell), (5, None));
    }
}
