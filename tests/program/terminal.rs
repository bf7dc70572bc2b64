//! Being a good guest in the terminal.

use std::fs;

use rustix::process::Signal;

use crate::{home::Home, pty::Pty};

const POOL: &str = "pool --letters NRACXFLENY";

fn in_mid_game(home: &Home, before: &str) -> Pty {
    let mut pty = Pty::shell(home, &format!("{before} $WORDHOARD {POOL}"));
    pty.shows("Trial 1").keys("car\r").shows("Trial 2");
    // That move was saved. With its save gone, only one made on the way out can bring the game back.
    fs::remove_dir_all(home.path("data/wordhoard/saves")).unwrap();
    pty
}

fn is_saved(home: &Home) -> bool {
    home.out("continue").starts_with("Trial 2 of 10")
}

#[test]
fn every_way_out_saves_the_game_and_gives_the_terminal_back() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT)] {
        let home = Home::new();
        let mut pty = in_mid_game(&home, "exec");
        assert!(pty.screen().alternate_screen() && pty.screen().bracketed_paste());
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.keys("\x03"),
        };
        assert!(pty.is_given_back().ends().success() && is_saved(&home), "{signal:?}");
    }
}

#[test]
fn a_closed_terminal_ends_the_process() {
    let home = Home::new();
    assert!(in_mid_game(&home, "exec").close().ends().success() && is_saved(&home));
}

#[test]
fn a_closed_terminal_is_noticed_without_a_signal() {
    let home = Home::new();
    // Only the shell is sent SIGHUP, and it does not pass it on.
    let mut pty = Pty::shell(&home, &format!("trap : HUP; $WORDHOARD {POOL}; exit $?"));
    pty.shows("Trial 1").keys("car\r").shows("Trial 2");
    fs::remove_dir_all(home.path("data/wordhoard/saves")).unwrap();
    assert!(pty.close().ends().success() && is_saved(&home));
}

#[test]
fn ctrl_z_and_fg_work() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &format!("set -m; $WORDHOARD {POOL}; echo stopped; read line; fg"));
    pty.shows("Trial 1").keys("ca\x1a").shows("stopped").is_given_back();
    pty.keys("\r").shows("Enter word: CA").keys("r\r").shows("3 points for CAR!");
    assert!(pty.keys("\x03").is_given_back().ends().success());
}

#[test]
fn with_no_shell_above_the_game_cannot_be_suspended() {
    let home = Home::new();
    let mut pty = in_mid_game(&home, "exec");
    pty.keys("\x1ar").shows("Enter word: R").signal(Signal::TSTP).keys("an\r").shows("Trial 3");
    assert!(pty.keys("\x03").is_given_back().ends().success());
}

#[test]
fn ctrl_z_is_offered_only_where_it_works() {
    for (before, is_offered) in [("set -m;", true), ("exec", false)] {
        let home = Home::new();
        let mut pty = Pty::shell(&home, &format!("{before} $WORDHOARD {POOL}; exit"));
        pty.shows("Trial 1").resize(80, 50).keys("?").shows("Ctrl-C").shows("show or hide this help");
        assert_eq!(pty.screen().contents().contains("Ctrl-Z"), is_offered, "{before}");
    }
}

#[test]
fn pasted_lines_use_no_trial() {
    let home = Home::new();
    in_mid_game(&home, "exec").keys("\x1b[200~zoo\rran\rfan\r\x1b[201~").shows("Enter word: ZOO").shows("Trial 2");
}

#[test]
fn no_color_keeps_the_cursor_visible_and_uses_no_colour() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "NO_COLOR=1 exec $WORDHOARD search words.txt");
    let reversed = |pty: &Pty| (0..24 * 80).filter(|at| pty.screen().cell(at / 80, at % 80).unwrap().inverse()).count();
    assert_eq!(reversed(pty.shows("Esc home")), 1);
    pty.keys("\t").shows("hide answers");
    let cells = || {
        (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .filter_map(|(row, column)| pty.screen().cell(row, column))
    };
    assert!(cells().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]));
}

#[test]
fn a_chosen_theme_beats_no_color() {
    let has_colour = |pty: &Pty| pty.screen().cell(0, 0).unwrap().bgcolor() != vt100::Color::Default;
    let home = Home::new().with("config.toml", "[pool]\n[ui]\ntheme = 'dark'");
    assert!(has_colour(&in_mid_game(&home, "NO_COLOR=1 exec")));

    let home = Home::new();
    let mut pty = Pty::shell(&home, "NO_COLOR=1 exec $WORDHOARD");
    assert!(!has_colour(pty.shows("Settings")));
    pty.keys("\x1b[Fk\r").shows("Theme").keys("\x1b[Fkl").until("colour", |pty| has_colour(pty));
}

#[test]
fn a_dumb_terminal_plays_both_games_plain() {
    let home = Home::new();
    assert!(!in_mid_game(&home, "TERM=dumb exec").shows("N R A C X F L E N Y").screen().alternate_screen());
    assert!(!Pty::shell(&home, "TERM=dumb exec $WORDHOARD search").shows("Enter row").screen().alternate_screen());
}

#[test]
fn a_tiny_window_says_what_it_needs_and_the_game_comes_back() {
    let home = Home::new();
    in_mid_game(&home, "exec").resize(20, 5).shows("30×10").resize(60, 20).shows("Trial 2 of 10");
}

#[test]
fn the_mouse_can_be_left_to_the_terminal() {
    let home = Home::new().with("config.toml", "[pool]\n[ui]\nmouse = false");
    assert_eq!(in_mid_game(&home, "exec").screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
