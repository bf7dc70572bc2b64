//! A progress bar that appears once work has taken a second, and only on a terminal.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// It is drawn by a thread of its own, since one crowded puzzle can take seconds. Dropping it clears it.
pub(super) struct Progress {
    done: Arc<AtomicU64>,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// `is_wanted` is false where the results go to the same terminal, and the bar would garble them.
    pub(super) fn new(total: usize, is_wanted: bool) -> Self {
        let done = Arc::new(AtomicU64::new(0));
        let painter = (is_wanted && io::stderr().is_terminal()).then(|| {
            let ((stop, stopped), done) = (mpsc::channel(), done.clone());
            let paint = move || {
                let style = ProgressStyle::with_template("{spinner} Making puzzles {wide_bar} {human_pos}/{human_len}");
                let bar =
                    ProgressBar::new(total as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
                let mut wait = DELAY;
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    bar.set_position(done.load(Ordering::Relaxed));
                    wait = REDRAW;
                }
                if wait == REDRAW {
                    bar.finish_and_clear();
                } else {
                    bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
                }
            };
            (stop, thread::spawn(paint))
        });
        Self { done, painter }
    }

    pub(super) fn advance(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            _ = painter.join();
        }
    }
}
