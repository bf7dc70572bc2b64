//! The letter pool line by line, for pipes and screen readers. It drives the same state machine.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    time::{Duration, Instant},
};

use super::{Services, effects::Aftermath};
use crate::{
    app::{App, Event, Input, screens::Screen},
    config::Action,
    text::{self, wording::clock},
};

/// An endless line, such as /dev/zero gives, is refused at this many bytes.
const LONGEST_LINE: u64 = 16 << 20;

/// Plays the pool that the app has open. The end of input ends the game.
pub(crate) fn run(app: &mut App, services: &mut Services) -> io::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let echoes = !input.is_terminal();
    send(Event::Passed(Duration::ZERO), app, services);
    while let Screen::Pool(screen) = &app.screen {
        let time = screen.game().clock().map(|seconds| format!(" ({} left)", clock(seconds))).unwrap_or_default();
        write!(out, "{}{time}:\n{}\nEnter word: ", screen.play.game.counter(), screen.play.game.letters())?;
        out.flush()?;
        let asked = Instant::now();
        let entry = read_line(&mut input)?;
        if echoes || entry.is_none() {
            writeln!(out, "{}", entry.as_deref().unwrap_or_default())?;
        }
        send(Event::Passed(asked.elapsed()), app, services);
        let is_answered = entry.is_some();
        send(Event::Input(entry.map_or(Input::Confirmed(Action::EndGame), Input::Line)), app, services);
        let status = match &app.screen {
            Screen::Pool(screen) => screen.status.as_ref(),
            Screen::Review(screen) => {
                screen.last.as_ref().filter(|_| is_answered || screen.ending.game.is_out_of_time())
            }
            _ => None,
        };
        if let Some(status) = status {
            writeln!(out, "{}", status.text)?;
        }
    }
    match &app.screen {
        Screen::Review(screen) => writeln!(out, "{}", screen.play.game.total()),
        _ => Ok(()),
    }
}

fn send(event: Event, app: &mut App, services: &mut Services) {
    for effect in app.update(event) {
        if let Aftermath::Tell(event) = services.carry_out(effect, &app.shared.settings) {
            send(event, app, services);
        }
    }
    for note in app.shared.notes.put_away() {
        _ = writeln!(io::stderr(), "note: {note}");
    }
}

/// The next line, safe to show, or `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE {
        return Err(io::Error::other("a line of input is longer than 16 MB; give one word a line"));
    }
    let line =
        text::decode(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes).into_owned(), |decoded| decoded.text);
    Ok((!bytes.is_empty()).then(|| text::clean(&line).replace('\n', "")))
}
