//! The plain front end, which plays line by line for screen readers and pipes. It drives the same state machine as
//! the full screen, and prints the open screen's transcript.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    time::{Duration, Instant},
};

use super::Runtime;
use crate::{
    app::{
        Command, Event, Input,
        screens::{HINT_ENTRY, Transcript},
    },
    config::Action,
    text,
};

/// An endless line, such as /dev/zero gives, is refused at this many bytes.
const LONGEST_LINE: u64 = 16 << 20;

struct Plain<'a> {
    runtime: &'a mut Runtime,
    out: io::StdoutLock<'static>,
}

/// Plays the game that the app has open.
pub(crate) fn run(runtime: &mut Runtime) -> io::Result<()> {
    let mut plain = Plain { runtime, out: io::stdout().lock() };
    // This prints the notes, which any input would put away.
    plain.send(Event::Tick(Duration::ZERO));
    plain.send(Event::Input(Input::Command(Command::Begin)));
    plain.play()
}

impl Plain<'_> {
    fn play(&mut self) -> io::Result<()> {
        let mut last = None;
        loop {
            let transcript = self.runtime.app.screen.behaviour().transcript(last.as_ref());
            self.print(&transcript)?;
            let Some(prompt) = transcript.prompt else { return Ok(()) };
            let Some(input) = self.ask(prompt)? else { return self.leave() };
            self.send(Event::Input(input.clone()));
            last = Some(input);
        }
    }

    /// Handles the end of input: ends the game if it can be ended early, and otherwise leaves it unfinished.
    fn leave(&mut self) -> io::Result<()> {
        self.send(Event::Input(Input::Command(Command::EndGame)));
        self.send(Event::Input(Input::Action(Action::Quit)));
        let transcript = self.runtime.app.screen.behaviour().transcript(None);
        if transcript.prompt.is_none() {
            self.print(&transcript)?;
        }
        Ok(())
    }

    fn print(&mut self, transcript: &Transcript) -> io::Result<()> {
        for line in &transcript.lines {
            writeln!(self.out, "{line}")?;
        }
        if let Some(tip) = &transcript.tip
            && io::stdin().is_terminal()
        {
            _ = writeln!(io::stderr(), "{tip}");
        }
        Ok(())
    }

    /// Prompts for a line, and tells the app how long the player took. Returns `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Input>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let asked = Instant::now();
        let entry = read_line(&mut io::stdin().lock())?;
        // A terminal echoes what was typed, but piped input has to be echoed here.
        if entry.is_none() || !io::stdin().is_terminal() {
            writeln!(self.out, "{}", entry.as_deref().unwrap_or_default())?;
        }
        self.send(Event::Tick(asked.elapsed()));
        Ok(entry.map(|entry| if entry.trim() == HINT_ENTRY { Input::Action(Action::Hint) } else { Input::Line(entry) }))
    }

    fn send(&mut self, event: Event) {
        self.runtime.send(event);
        for note in self.runtime.app.shared.notes.dismiss() {
            _ = writeln!(io::stderr(), "note: {note}");
        }
    }
}

/// Reads the next line and makes it safe to show. Returns `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE {
        return Err(io::Error::other("a line of input is longer than 16 MB; give one word a line"));
    }
    let line =
        text::decode(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes).into_owned(), |decoded| decoded.text);
    Ok((!bytes.is_empty()).then(|| text::clean(&line).replace('\n', "")))
}
