//! The messages that wake the event loop. They come from the input, signal and worker threads.

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub(super) enum Message {
    Input(crossterm::event::Event),
    /// A worker has finished, and its reply is ready to collect.
    Worked,
    /// The terminal has gone, or the process was asked to end.
    End,
    /// Another thread has panicked, and the terminal has been restored.
    Panicked,
    Suspend,
    /// The process is running again after being stopped.
    Resumed,
}
