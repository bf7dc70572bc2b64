//! The front ends. They turn input into events, show the app, and carry out its effects.

mod effects;
mod guard;
mod input;
pub(crate) mod plain;
#[cfg(unix)]
mod signals;

use std::{
    env,
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use jiff::{ZonedDateTime, civil::Date};

pub(crate) use effects::Services;

use self::guard::Guard;
use crate::{
    app::{App, Effect, Event},
    config::Action,
    ui::{self, Regions},
};

/// A wait that overruns by more than this means that the process or the machine was asleep.
const OVERRUN: Duration = Duration::from_millis(500);

/// What the threads that wait on the outside world report.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
enum Message {
    Input(crossterm::event::Event),
    /// The terminal has gone, or the process was asked to end.
    End,
    Suspend,
    /// The process is running again after being stopped.
    Resumed,
}

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Whether standard output is a terminal that can be drawn on.
pub(crate) fn can_draw() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Plays full screen until the player quits.
pub(crate) fn run(app: &mut App, services: &mut Services) -> io::Result<()> {
    // Input and signals each block a thread of their own. Polling for both would wake an idle game,
    // and would spin once the terminal has closed.
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(&sender)?;
    let guard = Guard::enter(app.settings.ui.mouse)?;
    input::watch(sender);
    let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let effects = app.take_effects();
    let mut session = FullScreen { app, services, guard, colour, regions: Regions::default(), is_done: false };
    session.carry_out(effects);
    session.run(&messages)
}

struct FullScreen<'a> {
    app: &'a mut App,
    services: &'a mut Services,
    guard: Guard,
    colour: bool,
    regions: Regions,
    is_done: bool,
}

impl FullScreen<'_> {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        let mut since = Instant::now();
        let mut is_stale = true;
        while !self.is_done {
            if is_stale && self.draw().is_err() {
                self.send(Event::Action(Action::Quit));
                break;
            }
            let tick = self.app.next_tick();
            let message = match tick {
                Some(tick) => messages.recv_timeout(tick.saturating_sub(since.elapsed())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            let passed = std::mem::replace(&mut since, Instant::now()).elapsed();
            self.send(Event::Passed(tick.filter(|&tick| passed > tick + OVERRUN).unwrap_or(passed)));
            self.send(Event::Today(today()));
            is_stale = true;
            match message {
                Ok(Message::Input(input)) => {
                    let is_resize = input.is_resize();
                    let event = input::translate(input, &self.regions);
                    is_stale = is_resize || event.is_some() || tick.is_some_and(|tick| passed >= tick);
                    event.into_iter().for_each(|event| self.send(event));
                }
                Ok(Message::Suspend) => {
                    self.guard.stop_process();
                    since = Instant::now();
                }
                Ok(Message::Resumed) => self.guard.take_over()?,
                Ok(Message::End) | Err(RecvTimeoutError::Disconnected) => self.send(Event::Action(Action::Quit)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.guard.draw(|frame| self.regions = ui::draw(self.app, frame, self.colour))?;
        self.send(Event::Measured(self.regions.extents()));
        Ok(())
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.update(event);
        self.carry_out(effects);
    }

    /// Before the next frame, so that whatever the player has seen is saved.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Quit => self.is_done = true,
                Effect::Suspend => self.guard.suspend(),
                _ => {
                    self.services.carry_out(&effect, &self.app.settings).into_iter().for_each(|event| self.send(event))
                }
            }
        }
    }
}
