//! The program has no way to panic on request, so these tests run themselves again in a terminal, and panic there.

use std::{env, io::Read, thread, time::Duration};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::{Runtime, guard::Guard};
use crate::{app::script::Player, store::SettingsFile};

const INSIDE: &str = "PANIC_IN_A_TERMINAL";

/// Runs one of these tests in a terminal, and checks that it ends with its panic in view and the terminal given back.
fn assert_ends_cleanly(test: &str) {
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = terminal.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", test]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    // A program that lives on is killed, which fails the check of its status below.
    let mut killer = child.clone_killer();
    thread::spawn(move || {
        thread::sleep(Duration::from_secs(30));
        _ = killer.kill();
    });
    let mut output = Vec::new();
    _ = terminal.master.try_clone_reader().unwrap().read_to_end(&mut output);
    assert_eq!(child.wait().unwrap().exit_code(), 101);

    let mut parser = vt100::Parser::default();
    parser.process(&output);
    let screen = parser.screen();
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
    assert!(screen.contents().contains("a deliberate fault"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(terminal.master.get_termios(), modes);
}

#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    if env::var_os(INSIDE).is_none() {
        return assert_ends_cleanly("a_panic_gives_the_terminal_back");
    }
    let _guard = Guard::enter(true, || {}).unwrap();
    panic!("a deliberate fault");
}

#[test]
fn a_panic_on_another_thread_ends_the_program() {
    if env::var_os(INSIDE).is_none() {
        return assert_ends_cleanly("a_panic_on_another_thread");
    }
    thread::spawn(|| {
        while !crossterm::terminal::is_raw_mode_enabled().unwrap() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_millis(200));
        panic!("a deliberate fault");
    });
    super::run(&mut Runtime::new(Player::pool().app, None, SettingsFile::find(Some("unused".as_ref())))).unwrap();
}
