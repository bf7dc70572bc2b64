//! Runs slow work on a thread of its own, so that the event loop can still answer keys.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::{
    app::{Reply, Ticket},
    cancel::CancelToken,
};

/// The slow part of some work. The closure that it returns runs on the event loop, unless the work was cancelled.
pub(super) type Task = Box<dyn FnOnce(&CancelToken) -> Finish + Send>;
pub(super) type Finish = Box<dyn FnOnce() -> Reply + Send>;

/// A running task. Dropping the worker cancels it.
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

    /// Runs the task's last step and returns its reply, if the slow part finishes within `wait`.
    pub(super) fn reply(&self, wait: Duration) -> Option<Reply> {
        self.result.recv_timeout(wait).ok().map(|finish| finish())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
