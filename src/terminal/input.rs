//! Reads keys and the mouse from crossterm, and translates them into the app's events. The differences between
//! terminals are handled here, so that the app never sees them.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{
    self, Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::{alt_codes::HeldKeys, message::Message, sequences};
use crate::{
    app::{self, Event, Mouse, Point},
    config::Key,
};

const WHEEL_STEP: isize = 2;

/// Keys that follow each other within this time were not typed one by one.
const BURST_GAP: Duration = Duration::from_millis(5);

/// The rest of an escape sequence may take this long to follow its Esc, so the Esc key takes this long to act.
const SEQUENCE_GAP: Duration = Duration::from_millis(20);

/// The fewest characters in a burst that count as a paste. Two fingers can land at once.
const SHORTEST_PASTE: usize = 3;

/// Starts the thread that waits for input and sends it to the event loop.
pub(super) fn watch(sender: Sender<Message>) {
    thread::spawn(move || {
        let mut held = HeldKeys::default();
        while let Ok(inputs) = read(&mut held) {
            for input in inputs {
                // Mouse capture reports every motion, and none is worth waking for.
                let is_motion = matches!(input, TerminalEvent::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }));
                if !is_motion && sender.send(Message::Input(input)).is_err() {
                    return;
                }
            }
        }
        _ = sender.send(Message::End);
    });
}

/// Waits for the next input. On Windows crossterm reports a paste as separate keys, whose Enters would spend trials,
/// so keys that arrive too fast to have been typed are gathered into a paste.
fn read(held: &mut HeldKeys) -> io::Result<Vec<TerminalEvent>> {
    let first = event::read()?;
    if cfg!(unix) {
        return Ok(sequences::joined(first, || event::poll(SEQUENCE_GAP).ok()?.then(event::read)?.ok()));
    }
    let mut burst = vec![first];
    // A moving mouse is as quick as a paste, so anything but a key ends the burst.
    while matches!(burst.last(), Some(TerminalEvent::Key(_))) && event::poll(BURST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(with_paste(burst.into_iter().map(|input| held.with_alt_code(input)).collect()))
}

/// Makes one paste of the text in a burst of input, if there is too much of it to have been typed.
fn with_paste(mut burst: Vec<TerminalEvent>) -> Vec<TerminalEvent> {
    let text: String = burst.iter().filter_map(character).collect();
    if text.chars().count() >= SHORTEST_PASTE {
        burst.retain(|input| character(input).is_none());
        burst.insert(0, TerminalEvent::Paste(text));
    }
    burst
}

fn character(input: &TerminalEvent) -> Option<char> {
    match key(input.as_key_event()?)? {
        Key::Char(character) => Some(character),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    }
}

pub(super) fn translate(input: TerminalEvent) -> Option<Event> {
    match input {
        TerminalEvent::Key(press) => key(press).map(Event::Key),
        TerminalEvent::Mouse(mouse) => pointer(mouse).map(Event::Input),
        TerminalEvent::Paste(text) => Some(Event::Input(app::Input::Paste(text))),
        TerminalEvent::Resize(..) | TerminalEvent::FocusGained | TerminalEvent::FocusLost => None,
    }
}

fn key(press: KeyEvent) -> Option<Key> {
    // Windows reports releases too.
    if press.kind == KeyEventKind::Release {
        return None;
    }
    let held = (press.modifiers.contains(KeyModifiers::CONTROL), press.modifiers.contains(KeyModifiers::ALT));
    Some(match press.code {
        KeyCode::Char(character) => match held {
            (true, false) => Key::ctrl(latin(character)),
            (false, true) => Key::Alt(character.to_ascii_lowercase()),
            // Windows reports AltGr, which types text, as Ctrl and Alt together.
            _ => Key::Char(character),
        },
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

/// Returns the Latin letter on the same key. With Ctrl, Windows reports the layout's own letter, so Ctrl-C would fail.
///
/// crossterm reports neither the physical key nor the layout, so only the usual Cyrillic and Greek layouts are covered.
fn latin(letter: char) -> char {
    const LAYOUTS: [(&str, &str); 2] = [
        ("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm"),
        ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ];
    let mut keys = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    keys.find(|&(own, _)| letter.to_lowercase().eq([own])).map_or(letter, |(_, latin)| latin)
}

fn pointer(event: MouseEvent) -> Option<app::Input> {
    let wheel = if event.modifiers.contains(KeyModifiers::SHIFT) { Mouse::WheelAcross } else { Mouse::Wheel };
    let mouse = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => wheel(-WHEEL_STEP),
        MouseEventKind::ScrollDown => wheel(WHEEL_STEP),
        MouseEventKind::ScrollLeft => Mouse::WheelAcross(-WHEEL_STEP),
        MouseEventKind::ScrollRight => Mouse::WheelAcross(WHEEL_STEP),
        _ => return None,
    };
    Some(app::Input::Mouse(mouse, Point { x: event.column, y: event.row }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quirks_are_ironed_out() {
        let pressed = |character, modifiers| key(KeyEvent::new(KeyCode::Char(character), modifiers));
        assert_eq!(pressed('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(pressed('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT), Some(Key::Ctrl('c')));
        assert_eq!(pressed('A', KeyModifiers::SHIFT), Some(Key::Char('A')));
        assert_eq!(pressed('ł', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('ł')));
        assert_eq!(key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release)), None);
    }

    #[test]
    fn ctrl_keys_work_in_russian_and_greek_layouts() {
        let pressed = |character, modifiers| key(KeyEvent::new(KeyCode::Char(character), modifiers));
        for (own, latin) in "сСеіыьψΝπ".chars().zip("cctssmcnp".chars()) {
            assert_eq!(pressed(own, KeyModifiers::CONTROL), Some(Key::ctrl(latin)));
            assert_eq!(pressed(own, KeyModifiers::NONE), Some(Key::Char(own)));
        }
    }

    /// Returns a press and a release for each character, as Windows reports them.
    fn burst(text: &str) -> Vec<TerminalEvent> {
        let code = |character| match character {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x1b' => KeyCode::Esc,
            _ => KeyCode::Char(character),
        };
        let stroke = |code| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| TerminalEvent::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        };
        text.chars().map(code).flat_map(stroke).collect()
    }

    #[test]
    fn a_burst_of_text_is_one_paste() {
        for text in ["zoo\nran\nfan\n", "at\n", "żubr\tbison"] {
            let events: Vec<_> = with_paste(burst(text)).into_iter().filter_map(translate).collect();
            assert!(matches!(&events[..], [Event::Input(app::Input::Paste(pasted))] if pasted == text), "{text}");
        }
    }

    #[test]
    fn typing_is_not_a_paste() {
        for text in ["\n", "r\n", "éé", "\x1b\x1b\x1b"] {
            assert_eq!(with_paste(burst(text)), burst(text));
        }
    }
}
