//! What the threads that wait on the outside world report to the loop, which sleeps until one of them does.

use crate::ui;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub(super) enum Message {
    Input(crossterm::event::Event),
    Background(ui::Background),
    /// Some slow work is done.
    Worked,
    /// The terminal has gone, or the process was asked to end.
    End,
    /// Another thread has panicked, and the terminal has been given back.
    Panicked,
    Suspend,
    /// The process is running again after being stopped.
    Resumed,
}
