//! Calling off slow work from another thread.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Lets whoever asked for some work call it off. What comes back after that means nothing.
#[derive(Clone, Default)]
pub(crate) struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
