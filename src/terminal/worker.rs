//! Slow work, on a thread of its own so that keys are still answered.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::{
    app::{Reply, Ticket},
    cancel::CancelToken,
};

/// The slow part of some work. What it returns is run back on the loop, unless the work was called off.
pub(super) type Task = Box<dyn FnOnce(&CancelToken) -> Finish + Send>;
pub(super) type Finish = Box<dyn FnOnce() -> Reply + Send>;

/// One task under way. Dropping this calls it off.
pub(super) struct Worker {
    pub(super) ticket: Ticket,
    cancel: CancelToken,
    result: Receiver<Finish>,
}

impl Worker {
    /// `wake` is called once the result is ready.
    pub(super) fn start(ticket: Ticket, task: Task, wake: impl FnOnce() + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let cancel = CancelToken::default();
        let watched = cancel.clone();
        thread::spawn(move || {
            if sender.send(task(&watched)).is_ok() {
                wake();
            }
        });
        Self { ticket, cancel, result }
    }

    /// The reply that the task ends in, if it ends within `wait`.
    pub(super) fn reply(&self, wait: Duration) -> Option<Reply> {
        self.result.recv_timeout(wait).ok().map(|finish| finish())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
