//! What is typed in *Make a puzzle* is never lost.

use crate::{home::Home, pty::Pty};

const DRAFT: &str = "data/wordhoard/draft.json";

#[test]
fn a_window_opens_the_draft_that_another_has_typed_meanwhile() {
    let home = Home::new();
    let mut waiting = Pty::run(&home, "");
    waiting.shows("Make a puzzle");
    Pty::run(&home, "edit").shows("no words yet").keys("otter\rheron").shows("2 words").keys("\x03").ends();
    waiting.keys("jjj\r").shows("2 words").keys("\rnewt\x03").ends();
    assert!(home.text(DRAFT).contains(r"otter\nheron\nnewt"));
}

#[test]
fn two_windows_that_type_by_turns_each_keep_their_words() {
    let home = Home::new();
    let [mut first, mut second] = [(); 2].map(|()| Pty::run(&home, "edit"));
    second.shows("no words yet");
    first.shows("no words yet").keys("otter\r").shows("1 word");
    second.keys("o").shows("Another window").keys("ak\r").shows("1 word");
    first.keys("heron\x03").ends();
    second.keys("elm\x1b").shows("Quit").keys("jj\r").shows("Draft 2").keys("\x03").ends();
    assert!(home.text(DRAFT).contains(r"otter\nheron"));
    assert_eq!(home.files_in("data/wordhoard/lists"), ["Draft 2.txt"]);
    assert!(home.text("data/wordhoard/lists/Draft 2.txt").ends_with("\noak\nelm\n"));
}

#[test]
fn a_thousand_lines_that_arrive_as_keys_are_all_kept() {
    let (home, lines) = (Home::new(), (0..1000).map(|number| format!("word{number}\r")).collect::<String>());
    Pty::run(&home, "edit").shows("no words yet").keys(&lines).shows("word999").keys("\x03").ends();
    assert!(home.text(DRAFT).contains(&lines.replace('\r', r"\n")));
}

/// A file where the folder should be stands for a full disk.
#[test]
fn a_draft_that_could_not_be_saved_is_saved_on_quitting_or_else_printed() {
    let home = Home::new().with("data", "");
    let mut pty = Pty::run(&home, "edit");
    pty.shows("no words yet").keys("otter").shows("not saving").keys("\x03").shows("here it is to copy").shows("otter");

    let mut pty = Pty::run(&home, "edit");
    pty.shows("no words yet").keys("heron").shows("heron").shows("not saving");
    std::fs::remove_file(home.path("data")).unwrap();
    pty.keys("\x03").ends();
    assert!(home.text(DRAFT).contains("heron"));
}
