//! The two front ends, full-screen and plain. They turn input into events, show the app, and carry out its effects.
//!
//! [`run`] is the full-screen event loop. Threads for [`input`] and for signals feed it through one channel, and a
//! [`guard`] restores the terminal however the program ends. [`plain`] plays line by line. Both give their events to a
//! [`Runtime`], which carries out the app's effects and gives slow work to a [`worker`].

mod alt_codes;
mod guard;
mod input;
mod message;
pub(crate) mod plain;
mod printing;
mod runtime;
mod sequences;
#[cfg(unix)]
mod signals;
mod worker;

#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::{
    env, io,
    io::IsTerminal,
    mem,
    time::{Duration, Instant},
};

use jiff::{ZonedDateTime, civil::Date};
pub(crate) use runtime::Runtime;
use terminal_colorsaurus::QueryOptions;

use self::{guard::Guard, message::Message};
use crate::{
    app::{Event, Input},
    config::{Action, Key, ThemeName},
    ui,
};

/// A wait that overruns by more than this means that the process or the machine was asleep.
const OVERRUN: Duration = Duration::from_millis(500);

/// However fast keys arrive, a frame is drawn at least this often.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Whether standard output is a terminal that can be drawn on.
pub(crate) fn can_draw() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn can_suspend() -> bool {
    #[cfg(unix)]
    return signals::has_job_control();
    #[cfg(not(unix))]
    false
}

/// Finds out what the terminal's colours are. This reads the terminal's answer, so it must run before the input thread.
fn colours(theme: ThemeName) -> ui::TerminalColours {
    let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let keeps_background = matches!(theme, ThemeName::Terminal | ThemeName::ColourBlind);
    let is_light = keeps_background
        && terminal_colorsaurus::background_color(QueryOptions::default())
            .is_ok_and(|colour| colour.perceived_lightness() > 0.5);
    ui::TerminalColours { has_colour, background: if is_light { ui::Background::Light } else { ui::Background::Dark } }
}

/// Plays full screen until the player quits.
pub(crate) fn run(runtime: &mut Runtime) -> io::Result<()> {
    // Input and signals each block a thread of their own. Polling for both would wake an idle game,
    // and would spin once the terminal has closed.
    let (sender, app) = (runtime.sender.clone(), &mut runtime.app);
    #[cfg(unix)]
    signals::watch(&sender)?;
    if !can_suspend() {
        app.shared.settings.keys.unbind(Action::Suspend);
    }
    let colours = colours(app.shared.settings.ui.theme);
    let alarm = sender.clone();
    let guard = Guard::enter(app.shared.settings.ui.mouse, move || _ = alarm.send(Message::Panicked))?;
    input::watch(sender);
    // The theme handles NO_COLOR itself. Otherwise crossterm would strip the colours of a theme that the user chose.
    crossterm::style::force_color_output(true);
    FullScreen { runtime, guard, colours, woken: Instant::now(), is_stale: true }.run()
}

struct FullScreen<'a> {
    runtime: &'a mut Runtime,
    guard: Guard,
    colours: ui::TerminalColours,
    /// When the loop last woke.
    woken: Instant,
    /// Whether anything may have changed since the last frame.
    is_stale: bool,
}

impl FullScreen<'_> {
    fn run(&mut self) -> io::Result<()> {
        // The first update carries out the effects that were queued when the game was started.
        self.runtime.send(Event::Today(today()));
        while !self.runtime.has_quit {
            if mem::take(&mut self.is_stale)
                && self.guard.draw(|frame| ui::draw(&mut self.runtime.app, frame, self.colours)).is_err()
            {
                self.quit();
                break;
            }
            self.guard.set_mouse(self.runtime.app.shared.settings.ui.mouse);
            if let Some(message) = self.wait() {
                self.take(message)?;
            }
            // Keys that have queued up share one frame.
            while !self.runtime.has_quit
                && self.woken.elapsed() < LONGEST_FRAME
                && let Ok(message) = self.runtime.messages.try_recv()
            {
                self.take(message)?;
            }
            self.runtime.send(Event::InputDrained);
        }
        Ok(())
    }

    /// Sleeps until a message arrives or the app's next tick is due, and tells the app how much time has passed.
    fn wait(&mut self) -> Option<Message> {
        let tick = self.runtime.app.next_tick();
        let message = match tick {
            Some(tick) => self.runtime.messages.recv_timeout(tick.saturating_sub(self.woken.elapsed())).ok(),
            None => self.runtime.messages.recv().ok(),
        };
        let mut passed = mem::replace(&mut self.woken, Instant::now()).elapsed();
        if let Some(tick) = tick {
            self.is_stale |= passed >= tick;
            if passed > tick + OVERRUN {
                passed = tick;
            }
        }
        self.runtime.send(Event::Tick(passed));
        self.runtime.send(Event::Today(today()));
        message
    }

    fn take(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Input(input) if input.is_resize() => {}
            Message::Input(input) => match input::translate(input) {
                Some(event) => {
                    // Ctrl-L mends a garbled screen, as in other programs, besides whatever it is bound to.
                    if matches!(event, Event::Key(Key::Ctrl('l'))) {
                        self.guard.wipe();
                    }
                    self.runtime.send(event);
                }
                None => return Ok(()),
            },
            Message::Worked => self.runtime.collect_replies(),
            Message::Suspend => {
                self.guard.stop_process();
                self.woken = Instant::now();
            }
            Message::Resumed => {
                self.runtime.send(Event::Resumed);
                self.guard.take_over()?;
            }
            Message::End => self.quit(),
            Message::Panicked => {
                self.quit();
                return Err(io::Error::other("wordhoard stopped at a fault of its own"));
            }
        }
        self.is_stale = true;
        Ok(())
    }

    fn quit(&mut self) {
        self.runtime.send(Event::Input(Input::Action(Action::Quit)));
    }
}
