//! From crossterm's input to the app's events, with every terminal's quirks ironed out here.

use std::{sync::mpsc::Sender, thread};

use crossterm::event::{
    self, Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::Message;
use crate::{
    app::{self, Event, Mouse, Point},
    config::Key,
};

const WHEEL_STEP: isize = 2;

pub(super) fn watch(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(input) = event::read() {
            // Mouse capture reports every motion, and none is worth waking for.
            let is_motion = matches!(input, Input::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }));
            if !is_motion && sender.send(Message::Input(input)).is_err() {
                return;
            }
        }
        _ = sender.send(Message::End);
    });
}

pub(super) fn translate(input: Input) -> Option<Event> {
    match input {
        Input::Key(press) => key(press).map(Event::Key),
        Input::Mouse(mouse) => pointer(mouse).map(Event::Input),
        Input::Paste(text) => Some(Event::Input(app::Input::Paste(text))),
        Input::Resize(..) | Input::FocusGained | Input::FocusLost => None,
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
            (true, false) => Key::ctrl(character),
            (false, true) => Key::Alt(character.to_ascii_lowercase()),
            // Both at once is how Windows reports AltGr, which types text.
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
}
