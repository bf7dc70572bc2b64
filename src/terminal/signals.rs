//! Unix signals and job control.

use std::{io, sync::mpsc::Sender, thread};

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

use super::Message;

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
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = messages.send(Message::End);
        }
    });
    Ok(())
}

/// Whether anything could continue the process once it has stopped.
///
/// A shell gives each job a group of its own. Under `xterm -e` or `ssh -t` the game is in the group of the
/// session's leader, where the kernel would drop a SIGTSTP but obeys the SIGSTOP of [`stop`].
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
