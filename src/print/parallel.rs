//! Runs work on all cores, and delivers the results in order.

use std::{num::NonZero, sync::mpsc, thread};

use crate::cancel::CancelToken;

/// Results are sent in chunks, since sending a small one by itself would cost more than making it.
const LARGEST_CHUNK: usize = 64;

/// Gives `take` the result of `work` for each index below `total`, in order. If `take` fails, other threads are stopped
/// through `cancel`. Each thread is at most a few chunks ahead, so memory does not grow with `total`.
pub(super) fn in_order<T: Send, E>(
    total: usize,
    cancel: &CancelToken,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(total);
    if threads <= 1 {
        return (0..total).try_for_each(|index| take(index, work(index)));
    }
    let chunk = (total / (threads * 128)).clamp(1, LARGEST_CHUNK);
    thread::scope(|scope| {
        let start_thread = |thread: usize| {
            let ((sender, receiver), work) = (mpsc::sync_channel::<Vec<T>>(4), &work);
            let mut starts = (thread * chunk..total).step_by(threads * chunk);
            scope.spawn(move || {
                starts.try_for_each(|start| sender.send((start..total.min(start + chunk)).map(work).collect()).ok())
            });
            receiver
        };
        let receivers: Vec<_> = (0..threads).map(start_thread).collect();
        let results = receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()).flatten();
        results.enumerate().try_for_each(|(index, result)| take(index, result)).inspect_err(|_| cancel.cancel())
    })
}
