//! Both games line by line, for screen readers and pipes. It drives the same state machine as the full screen.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    time::{Duration, Instant},
};

use super::{Services, effects::Aftermath};
use crate::{
    app::{
        App, Command, Event, Input,
        screens::{Screen, search::SearchScreen},
    },
    config::Action,
    text::{
        self,
        wording::{clock, counted},
    },
};

/// An endless line, such as /dev/zero gives, is refused at this many bytes.
const LONGEST_LINE: u64 = 16 << 20;
/// The entry that asks for a hint.
const HINT: &str = "?";

struct Plain<'a> {
    app: &'a mut App,
    services: &'a mut Services,
    out: io::StdoutLock<'static>,
}

/// Plays the game that the app has open.
pub(crate) fn run(app: &mut App, services: &mut Services) -> io::Result<()> {
    let mut plain = Plain { app, services, out: io::stdout().lock() };
    plain.send(Event::Passed(Duration::ZERO));
    if matches!(plain.app.screen, Screen::Pool(_) | Screen::Review(_)) { plain.pool() } else { plain.search() }
}

impl Plain<'_> {
    /// The end of input ends the game.
    fn pool(&mut self) -> io::Result<()> {
        if io::stdin().is_terminal() {
            _ = writeln!(io::stderr(), "Enter {HINT} for a hint.");
        }
        while let Screen::Pool(screen) = &self.app.screen {
            let time = screen.game().clock().map(|seconds| format!(" ({} left)", clock(seconds))).unwrap_or_default();
            writeln!(self.out, "{}{time}:\n{}", screen.play.game.counter(), screen.play.game.letters())?;
            let input = self.ask("Enter word: ")?.unwrap_or(Input::Command(Command::EndGame));
            self.send(Event::Input(input.clone()));
            let status = match (&self.app.screen, input) {
                (Screen::Pool(screen), Input::Action(Action::Hint)) if let Some(hint) = &screen.play.hint => {
                    Some(hint.text())
                }
                (Screen::Pool(screen), _) => screen.status.clone().map(|status| status.text),
                (Screen::Review(screen), Input::Command(_)) if !screen.ending.game.is_out_of_time() => None,
                (Screen::Review(screen), _) => screen.last.clone().map(|status| status.text),
                _ => None,
            };
            if let Some(status) = status {
                writeln!(self.out, "{status}")?;
            }
        }
        match &self.app.screen {
            Screen::Review(screen) => writeln!(self.out, "{}", screen.play.game.total()),
            _ => Ok(()),
        }
    }

    /// The end of input leaves the game unfinished.
    fn search(&mut self) -> io::Result<()> {
        let mut wants_puzzle = true;
        while let Screen::Search(screen) = &self.app.screen {
            if wants_puzzle {
                write_puzzle(&mut self.out, screen)?;
            }
            writeln!(self.out, "{}", screen.play.game.counter())?;
            let Some(input) = self.ask("Enter row, column and way or word: ")? else {
                self.send(Event::Input(Input::Action(Action::Quit)));
                return Ok(());
            };
            wants_puzzle = matches!(&input, Input::Line(entry) if entry.trim().is_empty());
            self.send(Event::Input(input));
            if let Screen::Search(screen) = &self.app.screen
                && let Some(message) = screen.message()
            {
                writeln!(self.out, "{}", message.text)?;
            }
        }
        let Screen::Finish(screen) = &self.app.screen else { return Ok(()) };
        let game = &screen.play.game;
        if let Some(&last) = game.found().last() {
            writeln!(self.out, "Found {}!", game.puzzle.entries[last].label(false))?;
        }
        writeln!(
            self.out,
            "{}\nPuzzle complete in {}!",
            game.counter(),
            clock(screen.ending.game.session.elapsed.as_secs())
        )?;
        match &game.puzzle.message {
            Some(message) => writeln!(self.out, "The letters left over say: {message}"),
            None => Ok(()),
        }
    }

    /// Prompts for a line, and lets the time go by that it took. `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Input>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let asked = Instant::now();
        let entry = read_line(&mut io::stdin().lock())?;
        // A terminal has shown what was typed, and a pipe has not.
        if entry.is_none() || !io::stdin().is_terminal() {
            writeln!(self.out, "{}", entry.as_deref().unwrap_or_default())?;
        }
        self.send(Event::Passed(asked.elapsed()));
        Ok(entry.map(|entry| if entry.trim() == HINT { Input::Action(Action::Hint) } else { Input::Line(entry) }))
    }

    fn send(&mut self, event: Event) {
        for effect in self.app.update(event) {
            if let Aftermath::Tell(event) = self.services.carry_out(effect, &self.app.shared.settings) {
                self.send(event);
            }
        }
        for note in self.app.shared.notes.put_away() {
            _ = writeln!(io::stderr(), "note: {note}");
        }
    }
}

/// The grid with its rows numbered, the words still to find, and how to play.
fn write_puzzle(out: &mut impl Write, screen: &SearchScreen) -> io::Result<()> {
    let puzzle = &screen.play.game.puzzle;
    writeln!(
        out,
        "{}: {} and {}",
        screen.game().title(),
        counted(puzzle.height(), "row"),
        counted(puzzle.width(), "column")
    )?;
    let digits = puzzle.height().to_string().len();
    for row in 1..=puzzle.height() {
        let letters = Vec::from_iter((1..=puzzle.width()).map(|column| puzzle.letter(row, column).unwrap_or(".")));
        writeln!(out, "Row {row:>digits$}: {}", letters.join(" "))?;
    }
    writeln!(out, "Still to find:")?;
    for item in screen.list.items.iter().filter(|item| !item.is_found) {
        writeln!(out, "{}", item.label)?;
    }
    if screen.list.secrets > 0 {
        writeln!(out, "({})", counted(screen.list.secrets, "secret word"))?;
    }
    writeln!(out, "Claim a word as 12 7 se or 12 7 comet. Enter {HINT} for a hint, or an empty line to see this again.")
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
