//! The letter pool line by line, for pipes and screen readers. It drives the same state machine.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    time::Instant,
};

use super::Services;
use crate::{
    app::{App, Effect, Event, Play, PoolPlay, clock},
    config::Action,
    text,
};

/// An endless line, such as /dev/zero gives, is refused at this many bytes.
const LONGEST_LINE: u64 = 16 << 20;

/// Plays the pool that the app has open. The end of input ends the game.
pub(crate) fn run(app: &mut App, services: &mut Services) -> io::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let echoes = !input.is_terminal();
    let effects = app.take_effects();
    carry_out(effects, app, services);
    while let (Some(session), Some(play)) = (app.playing(), pool(app)) {
        let time = session.clock().map(|seconds| format!(" ({} left)", clock(seconds))).unwrap_or_default();
        write!(out, "{}{time}:\n{}\nEnter word: ", play.game.counter(), play.game.letters())?;
        out.flush()?;
        let asked = Instant::now();
        let entry = read_line(&mut input)?;
        if echoes || entry.is_none() {
            writeln!(out, "{}", entry.as_deref().unwrap_or_default())?;
        }
        send(Event::Passed(asked.elapsed()), app, services);
        match entry {
            _ if app.playing().is_none() => writeln!(out, "Time is up!")?,
            Some(entry) => {
                send(Event::Line(entry), app, services);
                if let Some(status) = pool(app).and_then(|play| play.status.as_ref()) {
                    writeln!(out, "{}", status.text)?;
                }
            }
            None => {
                [Action::EndGame, Action::Yes].into_iter().for_each(|action| send(Event::Action(action), app, services))
            }
        }
    }
    pool(app).map_or(Ok(()), |play| writeln!(out, "{}", play.game.total()))
}

fn pool(app: &App) -> Option<&PoolPlay> {
    if let Play::Pool(play) = &app.shown()?.play { Some(play) } else { None }
}

fn send(event: Event, app: &mut App, services: &mut Services) {
    let effects = app.update(event);
    carry_out(effects, app, services);
}

fn carry_out(effects: Vec<Effect>, app: &mut App, services: &mut Services) {
    for effect in effects {
        services.carry_out(&effect, &app.settings).into_iter().for_each(|event| _ = app.update(event));
    }
    for note in app.take_unread_notes() {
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
