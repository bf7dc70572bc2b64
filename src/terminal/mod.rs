//! The front ends. They turn input into events, show the app, and carry out its effects.
//!
//! [`run`] plays full screen: threads for [`input`] and for signals feed one channel, and a [`guard`] gives
//! the terminal back however the program ends. [`plain`] plays line by line. Both use [`effects`].
//! Slow work goes to a [`worker`], and previews to the [`previewer`].

mod alt_codes;
mod background;
mod effects;
mod guard;
mod input;
pub(crate) mod plain;
mod previewer;
mod printing;
#[cfg(unix)]
mod signals;
mod worker;

#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::{
    env,
    io::{self, IsTerminal},
    mem,
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use jiff::{ZonedDateTime, civil::Date};

pub(crate) use effects::Services;

use self::{effects::Aftermath, guard::Guard, previewer::Previewer, worker::Worker};
use crate::{
    app::{App, Event, Input, Preview, Ticket},
    config::Action,
    ui,
};

/// A wait that overruns by more than this means that the process or the machine was asleep.
const OVERRUN: Duration = Duration::from_millis(500);

/// Work that ends within this time is waited for, so that no notice flickers up for it.
const BLINK: Duration = Duration::from_millis(40);

/// However fast keys come, a frame is drawn this often.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// What the threads that wait on the outside world report.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
enum Message {
    Input(crossterm::event::Event),
    Background(ui::Background),
    /// The slow work is done.
    Worked,
    Previewed(Ticket, Box<Preview>),
    /// The terminal has gone, or the process was asked to end.
    End,
    /// Another thread has panicked, and the terminal has been given back.
    Panicked,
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

fn can_suspend() -> bool {
    #[cfg(unix)]
    return signals::has_job_control();
    #[cfg(not(unix))]
    false
}

/// Plays full screen until the player quits.
pub(crate) fn run(app: &mut App, services: &mut Services) -> io::Result<()> {
    // Input and signals each block a thread of their own. Polling for both would wake an idle game,
    // and would spin once the terminal has closed.
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(&sender)?;
    if !can_suspend() {
        app.shared.settings.keys.unbind(Action::Suspend);
    }
    let alarm = sender.clone();
    let guard = Guard::enter(app.shared.settings.ui.mouse, move || _ = alarm.send(Message::Panicked))?;
    input::watch(sender.clone());
    // The theme answers to NO_COLOR. Left alone, crossterm would strip the colours of a chosen one too.
    crossterm::style::force_color_output(true);
    let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    FullScreen {
        app,
        services,
        guard,
        colours: ui::TerminalColours { has_colour, background: None },
        has_asked_background: false,
        sender,
        worker: None,
        previewer: None,
        woken: Instant::now(),
        is_stale: true,
        is_done: false,
    }
    .run(&messages)
}

struct FullScreen<'a> {
    app: &'a mut App,
    services: &'a mut Services,
    guard: Guard,
    colours: ui::TerminalColours,
    has_asked_background: bool,
    sender: Sender<Message>,
    worker: Option<Worker>,
    /// Started with the first preview.
    previewer: Option<Previewer>,
    /// When the loop last woke.
    woken: Instant,
    /// Something may have changed since the last frame.
    is_stale: bool,
    is_done: bool,
}

impl FullScreen<'_> {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        // The first update carries out what starting a game asked for.
        self.send(Event::Today(today()));
        while !self.is_done {
            if mem::take(&mut self.is_stale)
                && self.guard.draw(|frame| ui::draw(self.app, frame, self.colours)).is_err()
            {
                self.quit();
                break;
            }
            // Only a grid needs to know. A Windows console would not pass the answer on.
            if cfg!(unix) && self.app.screen.shows_a_grid() && !mem::replace(&mut self.has_asked_background, true) {
                self.guard.ask(background::QUESTION);
            }
            self.guard.set_mouse(self.app.shared.settings.ui.mouse);
            if let Some(message) = self.wait(messages) {
                self.take(message)?;
            }
            // Keys that have queued up share one frame.
            while !self.is_done
                && self.woken.elapsed() < LONGEST_FRAME
                && let Ok(message) = messages.try_recv()
            {
                self.take(message)?;
            }
            self.send(Event::InputDrained);
        }
        Ok(())
    }

    /// Sleeps until there is a message or the screen has to move, and tells the app of the time that went by.
    fn wait(&mut self, messages: &Receiver<Message>) -> Option<Message> {
        let tick = self.app.next_tick();
        let message = match tick {
            Some(tick) => messages.recv_timeout(tick.saturating_sub(self.woken.elapsed())).ok(),
            None => messages.recv().ok(),
        };
        let mut passed = mem::replace(&mut self.woken, Instant::now()).elapsed();
        if let Some(tick) = tick {
            self.is_stale |= passed >= tick;
            if passed > tick + OVERRUN {
                passed = tick;
            }
        }
        self.send(Event::Passed(passed));
        self.send(Event::Today(today()));
        message
    }

    fn take(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Input(input) if input.is_resize() => {}
            Message::Input(input) => match input::translate(input) {
                Some(event) => self.send(event),
                None => return Ok(()),
            },
            Message::Background(background) => self.colours.background = Some(background),
            Message::Worked => self.collect_work(Duration::ZERO),
            Message::Previewed(ticket, preview) => self.send(Event::Preview(ticket, *preview)),
            Message::Suspend => {
                self.guard.stop_process();
                self.woken = Instant::now();
            }
            Message::Resumed => self.guard.take_over()?,
            Message::End => self.quit(),
            Message::Panicked => {
                self.quit();
                return Err(io::Error::other("wordhoard stopped at a fault of its own. Your game is saved"));
            }
        }
        self.is_stale = true;
        Ok(())
    }

    fn quit(&mut self) {
        self.send(Event::Input(Input::Action(Action::Quit)));
    }

    fn collect_work(&mut self, wait: Duration) {
        if let Some(event) = self.worker.as_ref().and_then(|worker| worker.event(wait)) {
            self.send(event);
        }
    }

    fn previewer(&mut self) -> &mut Previewer {
        let sender = self.sender.clone();
        let deliver = move |ticket, preview| _ = sender.send(Message::Previewed(ticket, Box::new(preview)));
        self.previewer.get_or_insert_with(|| Previewer::start(deliver))
    }

    /// Effects are carried out before the next frame, so that whatever the player has seen is saved.
    fn send(&mut self, event: Event) {
        // The answers wait until every effect is done, so that their own effects come in order.
        let mut answers = Vec::new();
        for effect in self.app.update(event) {
            match self.services.carry_out(effect, &self.app.shared.settings) {
                Aftermath::Nothing => {}
                Aftermath::Tell(event) => answers.push(event),
                Aftermath::Work(ticket, task) => {
                    let sender = self.sender.clone();
                    self.worker = Some(Worker::start(ticket, task, move || _ = sender.send(Message::Worked)));
                    self.collect_work(BLINK);
                }
                Aftermath::Copy(text) => self.guard.copy(&text),
                Aftermath::CancelWork => self.worker = None,
                Aftermath::Preview(ticket, order) => self.previewer().ask(ticket, order),
                Aftermath::CancelPreview => self.previewer().cancel(),
                Aftermath::Suspend => self.guard.suspend(),
                Aftermath::Quit => self.is_done = true,
            }
        }
        answers.into_iter().for_each(|answer| self.send(answer));
    }
}
