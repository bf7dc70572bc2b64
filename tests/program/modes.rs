//! The hoard and the sprint, from the command line.

use crate::home::Home;
#[cfg(unix)]
use crate::pty::Pty;

const WORDS: &str = "rent\nenter\ntree\nten\n";

#[test]
fn a_plain_hoard_counts_its_words_and_ends_with_the_last() {
    let home = Home::new().with("words.txt", WORDS);
    let ran = home.feed("pool --mode hoard --letters ENTER --dictionary words.txt", "ten\ntree\nrent\nenter\nnever\n");
    let said: Vec<_> = ran.out.lines().filter(|line| !line.starts_with("Enter") && *line != "E N T E R").collect();
    let verdicts = ["TEN is too short.", "Found 0 of 3:", "1 point for TREE!", "Found 1 of 3:", "1 point for RENT!"];
    assert_eq!(said[1..6], verdicts);
    assert_eq!(said[6..], ["Found 2 of 3:", "3 points for ENTER!", "Total score: 5"]);
}

#[test]
fn a_plain_sprint_tells_the_time_left() {
    let ran = Home::new().feed("pool --mode sprint --letters NRACXFLENY --time 600", "larceny\n");
    assert!(ran.out.starts_with("Found 0 (10:00 left):\n") && ran.out.ends_with("Total score: 10\n"), "{}", ran.out);
}

#[test]
fn size_and_seed_hold_in_every_mode_and_the_settings_size_only_in_classic() {
    let home = Home::new().with("config.toml", "[pool]\nsize = 5\n");
    let tiles = |flags: &str| home.out(&format!("pool --seed 3 {flags}")).lines().nth(1).unwrap().replace(' ', "");
    let sizes = ["", "--mode hoard", "--mode sprint", "--mode hoard --size 7", "--mode sprint --size 12"];
    assert_eq!(sizes.map(|flags| tiles(flags).len()), [5, 8, 10, 7, 12]);
    assert_eq!(tiles("--mode hoard"), tiles("--mode hoard"));
}

#[test]
fn the_settings_mode_gives_way_to_a_flag_and_to_classics_own_flags() {
    let home = Home::new().with("config.toml", "[pool]\nmode = 'hoard'\n");
    for (arguments, start) in [
        ("pool", "Found 0 of"),
        ("daily pool", "Found 0 of"),
        ("daily pool --mode classic", "Trial 1 of 10:"),
        ("pool --trials 3", "Trial 1 of 3:"),
    ] {
        assert!(home.out(arguments).starts_with(start), "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn the_home_screen_remembers_its_mode_and_commands_are_left_alone() {
    let home = Home::new();
    assert!(Pty::run(&home, "").shows("classic").keys("l").shows("hoard").keys("q").ends().success());
    assert!(Pty::run(&home, "").shows("hoard").keys("\r").shows("Found 0 of").keys("\x03").ends().success());
    assert!(home.out("pool").starts_with("Trial 1 of 10:"));
}

#[test]
fn what_a_mode_cannot_do_is_refused() {
    let home = Home::new();
    home.refuses("pool --mode hoard --trials 3", 2, &["--trials", "classic"]);
    home.refuses("daily search --mode hoard", 2, &["--mode"]);
    home.refuses("pool --mode sprint --size 3", 2, &["4 letters"]);
    home.refuses("pool --mode hoard --letters XZQJ", 1, &["no common word"]);
}

#[test]
#[cfg(unix)]
fn a_hoard_is_saved_as_it_is_played_and_has_figures_of_its_own() {
    let home = Home::new();
    let mut pty = Pty::run(&home, "pool --mode hoard --letters RANCELDA");
    assert!(pty.shows("Found 0 of").keys("calendar\r").shows("15 points for").keys("\x03").ends().success());
    let mut pty = Pty::run(&home, "continue");
    assert!(pty.shows("Found 1 of").keys("\x05y").shows("Total score: 15").keys("q").ends().success());
    let stats = &home.json("stats")[0];
    assert_eq!([&stats["hoard"]["games"], &stats["pool"]["games"], &stats["sprint"]["games"]], [1, 0, 0]);
}
