//! Slow work, on a thread of its own so that keys are still answered.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::{
    app::{Event, Reply, Ticket},
    stop::Stop,
};

/// The slow part of some work. What it returns is run back on the loop, unless the work was called off.
pub(super) type Task = Box<dyn FnOnce(&Stop) -> Finish + Send>;
pub(super) type Finish = Box<dyn FnOnce() -> Reply + Send>;

/// One task under way. Dropping this calls it off.
pub(super) struct Worker {
    ticket: Ticket,
    stop: Stop,
    result: Receiver<Finish>,
}

impl Worker {
    /// `wake` is called once the result is ready.
    pub(super) fn start(ticket: Ticket, task: Task, wake: impl FnOnce() + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let stop = Stop::default();
        let watched = stop.clone();
        thread::spawn(move || {
            if sender.send(task(&watched)).is_ok() {
                wake();
            }
        });
        Self { ticket, stop, result }
    }

    /// The event that the task ends in, if it ends within `wait`.
    pub(super) fn event(&self, wait: Duration) -> Option<Event> {
        self.result.recv_timeout(wait).ok().map(|finish| Event::Reply(self.ticket, finish()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.ask();
    }
}
