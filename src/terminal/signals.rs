//! Unix signals and job control. Signals and a closed terminal reach the event loop as a [`Message`].

use std::{
    io::{self, IsTerminal},
    sync::mpsc::Sender,
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::Errno,
    process::{Signal, getpgrp, getsid, kill_current_process_group},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ},
    iterator::Signals,
    low_level::raise,
};

use super::message::Message;

const HANG_UP_CHECK: Duration = Duration::from_millis(500);

/// Starts two threads: one forwards signals to the event loop, and the other waits for the terminal to close.
pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    // Catching SIGXFSZ turns a limit on file size into a failed save, which play survives.
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
    let messages = sender.clone();
    thread::spawn(move || {
        let message = |signal| match signal {
            SIGXFSZ => None,
            SIGTSTP => has_job_control().then_some(Message::Suspend),
            SIGCONT => Some(Message::Resumed),
            _ => Some(Message::End),
        };
        signals.forever().filter_map(message).try_for_each(|message| messages.send(message))
    });

    // A closed terminal sends no SIGHUP outside its own session, and crossterm never reports one.
    let messages = sender.clone();
    thread::spawn(move || {
        wait_for_hang_up();
        _ = messages.send(Message::End);
    });
    Ok(())
}

fn wait_for_hang_up() {
    let terminal = io::stdout();
    // Linux can block here without waking an idle game. On macOS, `poll` is unreliable for terminals.
    if cfg!(target_os = "linux") {
        while poll(&mut [PollFd::new(&terminal, PollFlags::HUP)], None) == Err(Errno::INTR) {}
    }
    while terminal.is_terminal() {
        thread::sleep(HANG_UP_CHECK);
    }
}

/// Whether there is a shell that could continue the process once it has stopped.
///
/// A shell gives each job its own process group. Under `xterm -e` or `ssh -t` the game is in the session leader's
/// group, where the kernel would ignore a SIGTSTP but obeys the SIGSTOP that [`stop`] raises.
pub(super) fn has_job_control() -> bool {
    getsid(None) != Ok(getpgrp())
}

pub(super) fn suspend_job() {
    if kill_current_process_group(Signal::TSTP).is_err() {
        _ = raise(SIGTSTP);
    }
}

pub(super) fn stop() {
    _ = raise(SIGSTOP);
}
