//! `make`, as text and JSON.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::home::{Home, fixture_text, strings, word_cells};

#[test]
fn text_has_the_form_of_the_reference_and_differs_each_run() {
    let (home, reference) = (Home::new(), fixture_text("examples/search-output.txt"));
    let text = home.out("make words.txt");
    let (ours, theirs) = (text.lines().collect::<Vec<_>>(), reference.lines().collect::<Vec<_>>());
    assert_eq!((ours.len(), &ours[20..32]), (theirs.len(), &theirs[20..32]));
    for row in &ours[..20] {
        assert!(row.split(' ').map(str::len).eq([1; 20]), "{row}");
    }
    assert_ne!(home.out("make words.txt"), text);
}

#[test]
fn the_key_as_text_has_the_words_letters_and_no_others() {
    let home = Home::new();
    let puzzle = &home.json("make words.txt --seed 4")[0];
    let mut expected = vec![vec![" "; 20]; 20];
    for (row, column) in word_cells(puzzle).concat() {
        expected[row][column] = puzzle["grid"][row][column].as_str().unwrap();
    }
    let expected = expected.iter().map(|row| row.join(" ").trim_end().to_owned());
    assert_eq!(
        home.out("make words.txt --seed 4").lines().skip(32).collect::<Vec<_>>(),
        expected.into_iter().collect::<Vec<_>>()
    );
}

#[test]
fn each_puzzle_of_a_count_is_that_of_its_own_seed() {
    let home = Home::new();
    let singles = [7, 8, 9].map(|seed| home.out(&format!("make words.txt --seed {seed}")));
    assert_eq!(home.out("make words.txt --seed 7 --count 3"), singles.join("\n"));
    assert_eq!(home.feed("make - --seed 7", home.text("words.txt")).out, singles[0]);
}

#[test]
fn json_is_as_documented() {
    let home = Home::new().with("list.txt", "# Treats\nice cream: cold\npie");
    insta::assert_snapshot!(home.out("make list.txt --size 8x3 --shape diamond --seed 7 --format json"));
}

#[test]
fn entries_that_are_too_long_are_named_at_once_with_a_size_that_works() {
    let home = Home::new().with("list.txt", "cat\nrhinoceros\nhippopotamus");
    home.refuses("make list.txt --size 8", 1, &["list.txt", "rhinoceros", "hippopotamus", "line 3", "--size 12 works"]);
    assert_eq!(home.json("make list.txt --size auto")[0]["width"], 12);
}

#[test]
fn a_failure_leaves_an_existing_file_as_it_was() {
    let home = Home::new().with("out.txt", "mine").with("out.pdf", "mine");
    for name in ["out.txt", "out.pdf", "out.svg"] {
        home.refuses(&format!("make words.txt --size 5 -o {name}"), 1, &["too long"]);
    }
    home.refuses("make words.txt -o words.txt", 1, &["the word list itself"]);
    assert_eq!(home.files_in(""), ["out.pdf", "out.txt", "words.txt"]);
    assert_eq!([home.text("out.txt"), home.text("out.pdf")], ["mine"; 2]);
}

#[test]
fn double_width_letters_keep_the_columns_straight() {
    let text = Home::new().with("list.txt", "ねこ\ncat").out("make list.txt --size 6 --no-key --seed 1");
    for row in text.lines().take(6) {
        let starts = row.char_indices().filter(|&(_, letter)| letter != ' ').map(|(at, _)| row[..at].width());
        assert_eq!(starts.into_iter().collect::<Vec<_>>(), [0, 3, 6, 9, 12, 15], "{row}");
    }
}

#[test]
fn escape_codes_reach_the_terminal_from_neither_lists_nor_errors() {
    let home = Home::new().with("list.txt", "# \x1b[31mRed\n\x1b]0;x\x07cat\nele\x1b[2Jphant: big\u{9b}\n");
    for (arguments, status, shown) in [
        ("make list.txt --clues --title \x1b[1m!", 0, "big (8)"),
        ("make list.txt --size 4", 1, "elephant"),
        ("make list\x1b[1m.txt", 1, "list.txt: "),
        ("make --size \x1b[1m", 2, "--size"),
    ] {
        let ran = home.run(arguments);
        assert!(ran.status == status && (ran.out.contains(shown) || ran.err.contains(shown)), "{arguments}: {ran:?}");
        assert!(!(ran.out + &ran.err).contains(['\x1b', '\x07', '\u{9b}']), "{arguments}");
    }
}

#[test]
fn thousands_of_faults_are_summarised() {
    let words: String = (0..5000).map(|number| format!("averyveryverylongword{number}\n")).collect();
    let error = Home::new().with("list.txt", words).refuses("make list.txt", 1, &["4,970 more"]);
    assert!(error.len() < 3000);
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused() {
    let home = Home::new();
    home.refuses("make /dev/zero", 1, &["16 MB"]);
    home.refuses("make --config /dev/zero", 1, &["1 MB"]);
}

#[test]
fn clues_come_from_the_file_or_else_from_the_definitions() {
    let text = Home::new().with("list.txt", "ice cream: cold and sweet\notter").out("make list.txt --clues --no-key");
    let clues: Vec<_> = text.lines().skip(21).collect();
    assert_eq!(clues[0], "cold and sweet (3,5)");
    assert!(clues[1].ends_with(" (5)") && clues[1].len() > 20 && !clues[1].contains("otter"), "{clues:?}");
}

#[test]
fn each_section_makes_a_puzzle_under_its_heading() {
    let home = Home::new().with("term.txt", "Week 1\n1. cat\n2. dog\n\nWeek 2\n1. oak\n2. elm\n");
    let puzzles = Value::from(home.json("make term.txt --each-section"));
    assert_eq!(strings(&puzzles, Some("title")), ["Week 1", "Week 2"]);
    assert_eq!(strings(&puzzles[1]["words"], Some("letters")), ["OAK", "ELM"]);
}

#[test]
fn the_size_named_for_a_booklet_works_for_every_section() {
    let home = Home::new().with(
        "term.txt",
        format!("# A\nrhinoceros\n# B\n{}", include_str!("../../benches/lists/n70_0.txt").replace("\n", "\n- ")),
    );
    let error = home.refuses("make term.txt --each-section --seed 1 --size 9", 1, &["rhinoceros"]);
    let size = error.split("--size ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(home.json(&format!("make term.txt --each-section --seed 1 --size {size}")).len(), 2);
}

#[test]
fn a_puzzle_file_is_printed_as_it_was_made() {
    let home = Home::new();
    home.out("make words.txt --seed 1 --count 2 -o class.json");
    assert_eq!(home.out("make class.json"), home.out("make words.txt --seed 1 --count 2"));
    assert!(home.run("make class.json --size 9").err.contains("already made"));
    home.with("newer.json", r#"{"format":2}"#).refuses("make newer.json", 1, &["newer release"]);
}

#[test]
fn a_puzzle_file_that_was_made_with_clues_is_printed_and_played_with_them() {
    let home = Home::new().with("list.txt", "otter: swims after fish");
    home.out("make list.txt --clues --seed 1 -o puzzle.json");
    assert_eq!(home.out("make puzzle.json"), home.out("make list.txt --clues --seed 1"));
    assert_eq!(home.out("make puzzle.json --clues=false"), home.out("make list.txt --seed 1"));
    assert!(home.out("search puzzle.json --plain").contains("swims after fish (5)"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut command = home.command("make words.txt --count 1000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn secret_words_are_counted_on_the_sheet_and_named_only_in_the_key() {
    let home = Home::new();
    let puzzle = &home.json("make words.txt --seed 1 --secret 3")[0];
    let secret: Vec<_> = puzzle["words"].as_array().unwrap().iter().filter(|word| word["secret"] == true).collect();
    let [sheet, both] = [" --no-key", ""].map(|flag| home.out(&format!("make words.txt --seed 1 --secret 3{flag}")));
    assert!(secret.len() == 3 && sheet.contains("(3 secret words)"), "{sheet}");
    for word in secret.iter().map(|word| word["letters"].as_str().unwrap()) {
        assert!(!sheet.contains(word) && both.contains(word), "{word}");
    }
    let svg = home.out("make words.txt --secret all --format svg");
    assert!(svg.contains("10 secret words") && !svg.contains("JAVA"));
}

#[test]
fn a_topics_clues_are_not_in_the_order_of_their_answers() {
    let puzzle = &Home::new().json("make --topic animals --clues --seed 1")[0];
    assert!(!strings(&puzzle["words"], Some("letters")).is_sorted());
}

#[test]
fn both_lists_each_word_with_its_clue_and_a_puzzle_file_remembers_that() {
    let home = Home::new().with("list.txt", "pont: a bridge\nzzyzx");
    let listed = "\nPONT – a bridge\nZZYZX\n";
    assert!(home.out("make list.txt --clues=both").contains(listed));
    assert!(home.out("make list.txt --clues=both --lowercase").contains("\npont – a bridge\n"));
    assert_eq!(home.json("make list.txt --clues=both")[0]["clues"], "both");
    home.out("make list.txt --clues=both -o made.json");
    assert!(home.out("make made.json").contains(listed));
    assert!(home.with("config.toml", "search.clues = 'both'").out("make list.txt").contains(listed));
}

#[test]
fn a_puzzle_file_whose_message_is_not_in_its_grid_is_refused() {
    let puzzle = Home::new().out("make words.txt --message Hooray --seed 1 --format json");
    let home = Home::new().with("true.json", &puzzle).with("false.json", puzzle.replace("Hooray", "Bravo"));
    home.out("make true.json");
    home.refuses("make false.json", 1, &["do not spell", "Bravo"]);
}
