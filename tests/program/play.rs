//! Whole games in a real terminal, and what is kept of them.

use rustix::process::Signal;
use serde_json::Value;

use crate::{
    home::{Home, fixture, fixture_text, word_cells},
    pty::Pty,
};

/// The first and last cell of each word, as a row and a column counted from 0.
fn ends(puzzle: &Value) -> Vec<[(i64, i64); 2]> {
    let ends = |cells: &Vec<(usize, usize)>| {
        [cells[0], cells[cells.len() - 1]].map(|(row, column)| (row as i64, column as i64))
    };
    word_cells(puzzle).iter().map(ends).collect()
}

/// The keys that mark each of these cells in turn, from the top left.
fn marking(cells: &[(i64, i64)]) -> String {
    let steps = |by: i64, back: &str, on: &str| if by < 0 { back } else { on }.repeat(by.unsigned_abs() as usize);
    let starts = [(0, 0)].into_iter().chain(cells.iter().copied());
    starts
        .zip(cells)
        .map(|(from, to)| steps(to.0 - from.0, "\x1b[A", "\x1b[B") + &steps(to.1 - from.1, "\x1b[D", "\x1b[C") + " ")
        .collect()
}

#[test]
fn a_whole_letter_pool() {
    let home = Home::new();
    let mut pty = Pty::run(&home, "pool --letters NRACXFLENY");
    pty.shows("Trial 1 of 10").keys(&fixture_text("examples/pool-entries.txt").replace('\n', "\r"));
    assert!(pty.shows("Total score: 27").keys("\r").shows("Best missed").keys("q").is_given_back().ends().success());
    let stats = &home.json("stats")[0]["pool"];
    assert_eq!((&stats["games"], &stats["best_score"]), (&1.into(), &Value::Null), "chosen tiles set no best");
}

#[test]
fn a_whole_word_search_which_is_the_one_that_make_prints() {
    let home = Home::new();
    let keys = marking(ends(&home.json("make words.txt --seed 3")[0]).as_flattened());
    Pty::run(&home, "search words.txt --seed 3").shows("Found 0 of 10").keys(&keys).shows("Puzzle complete!");
    assert_eq!(home.json("stats")[0]["search"]["words_found"], 10);
}

#[test]
fn a_puzzle_file_of_format_1_plays() {
    let home = Home::new().with("puzzle.json", fixture("format-1/puzzle.json"));
    let keys = marking(ends(&home.text("puzzle.json").parse().unwrap()).as_flattened());
    // The cursor starts on the shape's first letter, which is not at the top left.
    Pty::run(&home, "search puzzle.json --clues")
        .shows("cold and sweet (3,5)")
        .keys("\x1b[H")
        .keys(&keys)
        .shows("Well done");
}

#[test]
fn a_word_is_dragged_with_the_mouse() {
    let home = Home::new();
    let [start, end] = ends(&home.json("make words.txt --seed 3")[0])[0]
        .map(|(row, column)| format!("{};{}", 5 + 2 * column, 3 + row));
    let drag = format!("\x1b[<0;{start}M\x1b[<32;{end}M\x1b[<0;{end}m");
    Pty::run(&home, "search words.txt --seed 3").shows("Found 0 of 10").keys(&drag).shows("Found COMPUTER!");
}

#[test]
fn either_game_goes_on_after_a_kill() {
    let home = Home::new();
    let mut pool = Pty::run(&home, "pool --letters NRACXFLENY");
    pool.shows("Trial 1").keys("car\rfle").shows("Enter word: FLE").signal(Signal::KILL).ends();
    let keys = marking(&ends(&home.json("make words.txt --seed 3")[0])[0]);
    let mut search = Pty::run(&home, "search words.txt --seed 3");
    search.shows("Found 0").keys(&keys).shows("Found 1 of 10").signal(Signal::KILL).ends();

    let mut pty = Pty::run(&home, "continue");
    pty.shows("✓ COMPUTER").keys("\x1b").shows("resume: Trial 2 of 10").keys("k\r");
    pty.shows("Enter word: FLE").keys("x\r").shows("4 points for FLEX!");
}

#[test]
fn a_disk_that_takes_nothing_gives_a_warning_and_play_goes_on() {
    // A file where the folder should be stops even the superuser, and so does a limit on file size.
    for (home, limit) in [(Home::new().with("data", ""), ""), (Home::new(), "ulimit -f 0;")] {
        let mut pty = Pty::shell(&home, &format!("{limit} exec $WORDHOARD pool --letters NRACXFLENY"));
        pty.shows("Warning").keys("car\r").shows("3 points for CAR!").shows("not saving");
        assert!(!pty.screen().contents().contains("Warning"));
        assert!(pty.keys("\x03").ends().success());
        assert_eq!(home.files_in("data/wordhoard/saves"), [""; 0]);
    }
}

#[test]
fn notes_about_a_list_appear_on_the_screen_even_from_a_pipe() {
    Pty::shell(&Home::new(), "echo cat,dog,CAT | $WORDHOARD search -").shows("Repeats").keys("\t").shows("Answer key");
}

#[test]
fn a_pdf_is_saved_under_a_new_name() {
    let home = Home::new().with("word-search-3.pdf", "mine");
    Pty::run(&home, "search words.txt --seed 3").shows("Found 0").keys("\x10").shows("word-search-3-2.pdf");
    assert_eq!(home.text("word-search-3.pdf"), "mine");
    assert!(pdf_extract::extract_text(home.path("word-search-3-2.pdf")).unwrap().contains("COMPUTER"));
}

#[test]
fn printing_to_a_pipe_is_refused_and_the_screen_goes_on() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "mkfifo word-search.pdf; exec $WORDHOARD");
    pty.shows("Make a puzzle").keys("jjj\r").shows("no words yet").keys("otter\x10\r");
    assert!(pty.shows("Nothing was saved").keys("\x03").is_given_back().ends().success());
}

#[test]
fn the_settings_screen_keeps_the_files_comments() {
    let home = Home::new().with("config.toml", "# mine\n[pool]\nsize = 7 # tiles\n");
    Pty::run(&home, "").shows("Settings").keys("kk\r").shows("Pool size").keys("lq").ends();
    assert_eq!(home.text("config.toml"), "# mine\n[pool]\nsize = 8 # tiles\n");
}

#[test]
fn choosing_a_level_keeps_the_comments_around_the_directions_and_the_files_line_ends() {
    let home = Home::new().with("config.toml", "[search]\r\nlevel = 'easy'\r\n# mine\r\ndirections = 'E' # why\r\n");
    Pty::run(&home, "").shows("Settings").keys("kk\r").shows("Pool size").keys("kkklq").ends();
    assert_eq!(home.text("config.toml"), "[search]\r\nlevel = \"medium\"\r\n# mine\r\n# directions = 'E' # why\r\n");
}

#[test]
fn a_workbook_becomes_a_class_set_and_a_game_from_the_screen_and_the_draft_outlasts_a_kill() {
    let home = Home::new().with("a.xlsx", fixture("structured/a-column-a-week.xlsx")).with("Week 1.pdf", "mine");
    let mut pty = Pty::run(&home, "");
    pty.shows("Make a puzzle")
        .keys("jjj\r")
        .shows("no words yet")
        .keys("\x0f")
        .shows("a.xlsx")
        .keys("a\r")
        .shows("2 sections · 5 words");
    pty.keys("\r")
        .shows("3 words · fits")
        .keys("\t\x1b[B\x1b[C")
        .shows("‹   Week 1   ›")
        .keys("\x1030\r")
        .shows("Yes, replace it");
    assert_eq!(home.text("Week 1.pdf"), "mine");
    pty.keys("y").shows("Saved as").signal(Signal::KILL).ends();
    assert_eq!(pdf_extract::extract_text_by_pages(home.path("Week 1.pdf")).unwrap().len(), 60);
    Pty::run(&home, "").shows("Make a puzzle").keys("jjj\r").shows("3 words · fits").keys("\x07").shows("Found 0 of 3");
}

#[test]
fn the_screen_and_the_command_line_make_the_same_pdf_with_every_option_changed() {
    // These have no row on a form.
    let settings = "[search]\naccents = 'fold'\ndirections = 'E,SE,N'\n[print]\nlowercase = true\nfont = 'bold.ttf'";
    let words = "Straße: a road\ncrème\nOtter: it swims\nFuchs\nIgel\n";
    let home =
        Home::new().with("bold.ttf", include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf")).with("list.txt", words);
    let home = home.with("screen.toml", settings).with("empty.toml", "");
    const UP: &str = "\x1b[A";
    const DOWN: &str = "\x1b[B";
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";
    for (name, level_keys, level_flags) in [("own", "", "--directions E,SE,N"), ("expert", RIGHT, "--level expert")] {
        _ = std::fs::remove_dir_all(home.path("data"));
        let mut pty = Pty::run(&home, "--config screen.toml");
        pty.shows("Make a puzzle").keys("jjj\r").shows("no words yet").keys(&words.replace('\n', "\r"));
        pty.shows("5 words · fits").keys(&format!("\t{name}{DOWN}{level_keys}{DOWN}{}", RIGHT.repeat(4)));
        pty.keys(&[DOWN, RIGHT, DOWN, DOWN, "Gut so", DOWN, DOWN, RIGHT, DOWN, LEFT, DOWN, LEFT].concat());
        pty.keys(&["\x103", DOWN, DOWN, "2", &[DOWN, RIGHT].concat().repeat(5), UP, "\r"].concat());
        pty.shows("Saved as");
        assert!(pty.keys("\x03").ends().success());

        let draft: Value = home.text("data/wordhoard/draft.json").parse().unwrap();
        let printed = std::fs::read(home.path(&format!("{name}.pdf"))).unwrap();
        let text = pdf_extract::extract_text_from_mem(&printed).unwrap();
        let raw = String::from_utf8_lossy(&printed);
        let seed = raw.split("/Keywords (seed ").nth(1).unwrap().split(')').next().unwrap();
        home.out(&format!(
            "make list.txt --config empty.toml --seed {seed} --title {name} {level_flags} --size {} --shape circle \
             --clues --message Gut+so --secret 1 --pick 4 --language {} --accents fold --count 3 --paper letter \
             --copies 2 --keys-apart --per-page 2 --keys-per-page 2 --large-print --lowercase --font bold.ttf -o command.pdf",
            draft["size"],
            draft["language"].as_str().unwrap(),
        ));
        assert!(std::fs::read(home.path("command.pdf")).unwrap() == printed, "{name}: {text}");
        let keys = |stem: &str| std::fs::read(home.path(&format!("{stem}-key.pdf"))).unwrap();
        assert!(keys(name) == keys("command"));
    }
}

#[test]
fn edit_shows_a_file_as_its_flags_read_it() {
    let home = Home::new().with("a.csv", "1,le chat,cat\n1,la vache,cow\n2,le chien,dog\n");
    let mut pty = Pty::run(&home, "edit a.csv --column 2 --sections 1 --language fr --skip-articles");
    pty.shows("2 sections · 3 words").keys("\r").shows("2 words · fits").keys("\x07").shows("la VACHE");
    home.refuses("edit a.csv", 1, &["needs a terminal"]);
    home.refuses("edit a.csv --column Word", 1, &["no column"]);
    home.refuses("edit none.txt", 1, &["none.txt"]);
}

#[test]
fn the_picker_and_the_print_form_remember_until_the_settings_change() {
    let home = Home::new().with("term/week/a.txt", "otter\nheron\n");
    let mut pty = Pty::run(&home, "edit");
    pty.shows("no words yet").keys("\x0f").shows("term").keys("t\r").shows("week").keys("\r").shows("a.txt");
    pty.keys("\r").shows("2 words · fits").keys("\x1028\x1b[B\x1b[B\x1b[B\x1b[C\r").shows("Saved as");
    assert!(pty.keys("\x03").ends().success());

    let mut pty = Pty::run(&home, "edit");
    pty.shows("2 words · fits").keys("\x10").shows("  28  ").shows("letter").keys("\x03").ends();
    std::fs::remove_dir_all(home.path("term/week")).unwrap();
    let home = home.with("config.toml", "[search]\n[print]\npaper = 'a5'");
    Pty::run(&home, "edit").shows("fits").keys("\x10").shows("a5").keys("\x03").ends();
    Pty::run(&home, "edit").shows("fits").keys("\x0f").shows("Open from term");
}

#[test]
fn the_screen_saves_a_page_and_pictures_and_one_key_opens_what_was_saved() {
    let viewer = "#!/bin/sh\nfor file; do :; done; echo \"$file\" > opened.new; mv opened.new opened\n";
    let home = Home::new().with("word-search-2-key.png", "mine").with("bin/xdg-open", viewer);
    let mut pty = Pty::shell(&home, "chmod +x bin/*; PATH=$PWD/bin:$PATH exec $WORDHOARD edit");
    pty.shows("no words yet")
        .keys("otter\x102\x1b[B\x1b[C")
        .shows("word-search.html")
        .keys("\r")
        .shows("Ctrl-L opens it");
    assert_eq!(home.text("word-search.html").matches("<section ").count(), 2);
    // Elsewhere the viewer is not looked for on the path, so a real one would open.
    if cfg!(target_os = "linux") {
        pty.keys("\x0c").until("the viewer", |_| home.path("opened").exists());
        assert_eq!(home.text("opened").trim(), home.path("word-search.html").to_str().unwrap());
    }
    pty.keys("\x10\x1b[B\x1b[C").shows("Crop").keys("\r").shows("Yes, replace it");
    assert!(!home.path("word-search.png").exists());
    pty.keys("y").shows("Saved as");
    assert!(std::fs::read(home.path("word-search-2-key.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_screen_warns_of_tiny_letters() {
    let home = Home::new().with("config.toml", "[search]\nsize = 90");
    let mut pty = Pty::run(&home, "");
    pty.shows("Make a puzzle").keys("jjj\r").shows("no words yet").keys("otter\x10\r").shows("letters print at");
}

/// It is apart from the other options because an exact puzzle takes a size of its own.
#[test]
fn the_screen_and_the_command_line_make_the_same_exact_pdf() {
    let words = "otter\nheron\nstoat\nvole\nnewt\ntoad\nwren\nhare\nmole\nreed\ntrout\nswan\n";
    let home = Home::new().with("list.txt", words);
    let mut pty = Pty::run(&home, "");
    pty.shows("Make a puzzle").keys("jjj\r").shows("no words yet").keys(&words.replace('\n', "\r"));
    pty.shows("12 words · fits").keys(&format!("\tRiver{}Well done\x1b[B\x1b[C", "\x1b[B".repeat(5)));
    assert!(pty.keys("\x10\r").shows("Saved as").keys("\x03").ends().success());

    let printed = std::fs::read(home.path("River.pdf")).unwrap();
    let text = pdf_extract::extract_text_from_mem(&printed).unwrap();
    let seed = text.split_whitespace().skip_while(|word| !word.eq_ignore_ascii_case("seed")).nth(1).unwrap();
    home.out(&format!("make list.txt --seed {seed} --title River --exact --message Well+done -o command.pdf"));
    assert!(text.contains("The 8 letters left over") && printed == std::fs::read(home.path("command.pdf")).unwrap());
}

#[test]
fn a_word_search_is_solved_by_typing() {
    let home = Home::new();
    let puzzle = &home.json("make --topic ocean --seed 1")[0];
    let mut pty = Pty::run(&home, "search --topic ocean --seed 1");
    pty.shows("Found 0 of 20");
    for (word, [_, (row, column)]) in puzzle["words"].as_array().unwrap().iter().zip(ends(puzzle)) {
        pty.keys(&format!("{} {}\r{}", row + 1, column + 1, word["entry"].as_str().unwrap()));
    }
    pty.shows("Puzzle complete!");
}

#[test]
fn the_tints_suit_the_background_and_its_answer_is_never_taken_for_keys() {
    for (answer, letters) in [
        ("\x1b]11;rgb:ffff/ffff/ffff\x07\x1b[?62c", 235),
        ("\x1b]11;rgb:0000/2b2b/3636\x1b\\\x1b[?62c", 253),
        ("\x1b[?62c", 253),
    ] {
        let home = Home::new();
        let mut pty = Pty::run(&home, "search words.txt --seed 3");
        pty.answer = answer;
        // The second answer stands for one that comes too late.
        pty.shows("Found 0 of 10").keys(answer).keys("\t").shows("Answer key").until("a tint", |pty| {
            let mut cells = (0..24).flat_map(|row| (0..45).map(move |column| (row, column)));
            cells.any(|(row, column)| pty.screen().cell(row, column).unwrap().fgcolor() == vt100::Color::Idx(letters))
        });
        assert!(!pty.screen().contents().contains('›'));
    }
}

#[test]
fn option_with_an_arrow_moves_and_ctrl_l_draws_everything_again() {
    let home = Home::new();
    let mut pty = Pty::run(&home, "search words.txt --seed 3");
    pty.shows("Found 0 of 10").keys("\x1b\x1b[B/zz\r").shows("ZZ has no end at row 2,");
    pty.garble().keys("\x0c").shows("Found 0 of 10");
}
