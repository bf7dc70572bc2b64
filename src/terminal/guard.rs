//! Puts the terminal into full-screen raw mode, and restores it however the program ends, even by a panic.

use std::{
    io::{self, BufWriter, Stdout},
    mem::{self, ManuallyDrop},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// Whether the terminal is in full-screen mode. It is global because the panic hook must see it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

type StdoutTerminal = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

pub(super) struct Guard {
    /// This is never dropped, because its destructor prints if the terminal has gone, and that print would panic.
    screen: ManuallyDrop<StdoutTerminal>,
    mouse: bool,
}

impl Guard {
    /// Takes over the terminal. If any thread panics, `after_panic` runs after it is restored and the panic reported.
    pub(super) fn enter(mouse: bool, after_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            after_panic();
        }));
        let screen = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        let mut guard = Self { screen: ManuallyDrop::new(screen), mouse };
        guard.take_over()?;
        Ok(guard)
    }

    /// Sets the terminal's modes. This is repeated after a suspension, when the shell may have changed any of them.
    pub(super) fn take_over(&mut self) -> io::Result<()> {
        give_back();
        IS_TAKEN.store(true, Ordering::SeqCst);
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // An old Windows console has no bracketed paste, and can do without.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        self.wipe();
        Ok(())
    }

    /// Wipes the screen and forgets the last frame, so that the next is drawn whole.
    pub(super) fn wipe(&mut self) {
        _ = execute!(io::stdout(), Clear(ClearType::All));
        self.screen.swap_buffers();
    }

    /// Turns mouse capture on or off, if the setting has changed.
    pub(super) fn set_mouse(&mut self, mouse: bool) {
        if mem::replace(&mut self.mouse, mouse) != mouse {
            _ = if mouse {
                execute!(io::stdout(), EnableMouseCapture)
            } else {
                execute!(io::stdout(), DisableMouseCapture)
            };
        }
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.screen.draw(draw)?;
        }
        Ok(())
    }

    /// Restores the terminal and stops the process. Returns once the process is continued.
    pub(super) fn stop_process(&self) {
        give_back();
        #[cfg(unix)]
        super::signals::stop();
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

/// Copies text to the clipboard with the OSC 52 escape code. A terminal that does not allow that ignores it.
pub(super) fn copy(text: &str) {
    _ = execute!(io::stdout(), crossterm::clipboard::CopyToClipboard::to_clipboard_from(text));
}

/// Does what Ctrl-Z does in any other program: signals the whole job, this process included.
pub(super) fn suspend() {
    #[cfg(unix)]
    {
        give_back();
        super::signals::suspend_job();
    }
}

/// Restores the terminal. Failures are ignored, since they mean that the terminal has gone.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), DisableMouseCapture);
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        _ = disable_raw_mode();
    }
}
