//! Both games through a pipe.

use crate::home::{Home, fixture, fixture_text};

#[test]
fn the_reference_game_is_reproduced_byte_for_byte_and_leaves_no_trace() {
    let home = Home::new();
    for arguments in ["pool --plain --letters NRACXFLENY", "pool --letters nracxfleny"] {
        let ran = home.feed(arguments, fixture("examples/pool-entries.txt"));
        assert_eq!((ran.status, ran.out), (0, fixture_text("examples/pool-game.txt")));
    }
    assert_eq!(home.files_in(""), ["words.txt"]);
}

#[test]
fn the_end_of_input_ends_the_game_with_its_total() {
    let ran = Home::new().feed("pool --letters TAC", "  Cat \r\n\na");
    assert!(ran.out.contains("3 points for CAT!\n") && ran.out.contains("1 point for A!\n"), "{ran:?}");
    assert!(ran.status == 0 && ran.out.ends_with("Trial 3 of 10:\nT A C\nEnter word: \nTotal score: 4\n"), "{ran:?}");
}

#[test]
fn a_seed_is_reported_and_deals_the_same_tiles_again() {
    let home = Home::new();
    let first = home.run("pool --size 12");
    assert_eq!(home.out(&format!("pool --size 12 --{}", first.err)), first.out);
    assert!(home.out("pool --seed 1").contains("O L G A S L G W R S"));
    assert!(home.out("pool --seed 1 --draw uniform").contains("D K Y N R N N T F J"));
}

#[test]
fn another_dictionary_decides_what_scores() {
    let home = Home::new().with("latin-1.txt", b"caf\xe9\ncaf\xe9's\nface\nAce\n").with("empty.txt", "");
    let out = home.feed("pool --letters FACE --dictionary latin-1.txt", "cafe\nace\n").out;
    assert!(out.contains("4 points for CAFE!") && out.contains("ACE not in dictionary."), "{out}");
    home.refuses("pool --dictionary empty.txt", 1, &["empty.txt", "no usable word"]);
}

#[test]
fn escape_codes_are_not_echoed() {
    let out = Home::new().feed("pool --letters TAC", "\x1b[2Jcat\x07\n").out;
    assert!(out.contains("Enter word: cat\n3 points for CAT!") && !out.contains(['\x1b', '\x07']), "{out}");
}

#[test]
fn a_question_mark_gives_a_hint_and_costs_no_trial() {
    let out = Home::new().feed("pool --letters NRACXFLENY", "?\n").out;
    assert!(
        out.contains("Enter word: ?\nHint: a factory where food is put in tins (7 letters)\nTrial 1 of 10"),
        "{out}"
    );
}

#[test]
fn a_word_search_is_played_to_its_end_line_by_line() {
    let home = Home::new();
    let puzzle = &home.json("make words.txt --seed 3 --message Well+done")[0];
    let claim = |word: &serde_json::Value| {
        format!("{} {} {}\n", word["row"], word["column"], word["direction"].as_str().unwrap())
    };
    let entries: String = puzzle["words"].as_array().unwrap().iter().map(claim).collect();
    let ran = home.feed("search words.txt --seed 3 --message Well+done --plain", format!("?\n1 1 zebra\n{entries}"));
    for said in
        ["Row  1: ", "COMPUTER starts at row", "ZEBRA has no end", "Found 2 of 10", "Found 10 of 10", "say: Well done"]
    {
        assert!(ran.status == 0 && ran.out.contains(said), "{said}: {ran:?}");
    }
}

#[test]
fn the_players_own_words_score_as_rare_ones_but_not_in_a_daily() {
    let tiles = Home::new().out("daily pool --date 2026-12-01").lines().nth(1).unwrap().replace(' ', "");
    let home = Home::new().with(
        "config.toml",
        format!("[pool]\nspelling = 'british'\n[words]\naccept = ['Tçlo', 'color', 'cot', '{tiles}']"),
    );
    let out = home.feed("pool --letters COLORT", "?\ntclo\ncolor\n").out;
    assert!(out.contains("4 points for TCLO!") && out.contains("5 points for COLOR!"), "{out}");
    assert_eq!(home.out("solve pool COLORT").lines().filter(|word| ["TCLO", "COT"].contains(word)).count(), 2);
    assert!(!home.out("solve pool COLORT --common").contains("TCLO"));
    assert!(home.feed("daily pool --date 2026-12-01", tiles).out.contains("not in dictionary"));
    home.with("config.toml", "[pool]\n[words]\naccept = 'ice cream'").refuses("pool", 1, &["line 3", "letters alone"]);
}
