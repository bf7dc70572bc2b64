//! A real pseudo-terminal to type at and read.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{Home, PROGRAM};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The program asks for the background, and then asks this, which every terminal answers.
const LAST_QUESTION: &[u8] = b"\x1b[c";

pub(crate) struct Pty {
    /// What the terminal says to the program's questions. Unless a test changes it, it does not tell its background.
    pub(crate) answer: &'static str,
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal has been closed.
    link: Option<Link>,
    parser: vt100::Parser,
    first_modes: String,
}

struct Link {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Pty {
    pub(crate) fn run(home: &Home, arguments: &str) -> Self {
        Self::shell(home, &format!("exec $WORDHOARD {arguments}"))
    }

    /// Runs a line of shell at 80×24, in which `$WORDHOARD` is the program.
    pub(crate) fn shell(home: &Home, line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &line.replace("$WORDHOARD", "\"$WORDHOARD\"")]);
        command.cwd(home.path(""));
        command.env("WORDHOARD", PROGRAM);
        home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while reader.read(&mut bytes).is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok()) {
            }
        });
        let link = Link { keyboard: pair.master.take_writer().unwrap(), master: pair.master, output };
        Self { answer: "\x1b[?62c", child, link: Some(link), parser: vt100::Parser::default(), first_modes }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        self.link.as_mut().unwrap().keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.screen().contents());
            match self.link.as_ref().and_then(|link| link.output.try_recv().ok()) {
                Some(bytes) => {
                    self.parser.process(&bytes);
                    if bytes.ends_with(LAST_QUESTION) {
                        self.keys(self.answer);
                    }
                }
                None => thread::sleep(Duration::from_millis(2)),
            }
        }
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    /// Wipes the screen without the program's knowing.
    pub(crate) fn garble(&mut self) -> &mut Self {
        self.parser.process(b"\x1b[2J");
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.link.as_ref().unwrap().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Closes the terminal, as closing its window does.
    pub(crate) fn close(&mut self) -> &mut Self {
        let Link { master, output, .. } = self.link.take().unwrap();
        drop(output);
        // The redraw wakes the reading thread, which then lets go of its handle too.
        master.resize(PtySize { rows: 25, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn ends(&mut self) -> ExitStatus {
        self.until("the end", |pty| pty.child.try_wait().unwrap().is_some()).child.wait().unwrap()
    }

    /// Waits until all that a game switches on has been switched off.
    #[track_caller]
    pub(crate) fn is_given_back(&mut self) -> &mut Self {
        self.until("the terminal to be given back", |pty| {
            let (screen, modes) = (pty.screen(), pty.link.as_ref().unwrap().master.get_termios());
            !(screen.alternate_screen() || screen.bracketed_paste() || screen.hide_cursor())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && format!("{modes:?}") == pty.first_modes
        })
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
        }
    }
}
