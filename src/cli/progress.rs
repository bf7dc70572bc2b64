//! A progress line on standard error. It appears once work has taken a second, and only on a terminal.

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::text::wording::thousands;

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// A separate thread draws the line, since one crowded puzzle can take seconds. Dropping this clears the line.
pub(super) struct ProgressLine {
    done: Arc<AtomicUsize>,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl ProgressLine {
    /// `is_wanted` should be false if the results go to the same terminal, where the line would garble them.
    pub(super) fn new(total: usize, is_wanted: bool) -> Self {
        let done = Arc::new(AtomicUsize::new(0));
        let painter = (is_wanted && io::stderr().is_terminal()).then(|| {
            let ((stop, stopped), done) = (mpsc::channel(), done.clone());
            (stop, thread::spawn(move || paint(&done, total, &stopped)))
        });
        Self { done, painter }
    }

    pub(super) fn advance(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            _ = painter.join();
        }
    }
}

/// Redraws the line in place until the sender of `stopped` is dropped, and then erases it.
fn paint(done: &AtomicUsize, total: usize, stopped: &Receiver<()>) {
    let (mut wait, mut line) = (DELAY, String::new());
    while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        line = format!("Making puzzles: {} of {}", thousands(done.load(Ordering::Relaxed)), thousands(total));
        _ = write!(io::stderr(), "\r{line}");
        wait = REDRAW;
    }
    if !line.is_empty() {
        _ = write!(io::stderr(), "\r{}\r", " ".repeat(line.len()));
    }
}
