//! Wrong usage, and the small commands.

use crate::home::{Home, fixture};

#[test]
fn wrong_usage_has_status_2_and_says_what_is_allowed() {
    let home = Home::new();
    for (arguments, allowed) in [
        ("pool --size 27", "3 to 26"),
        ("pool --trials 0", "1 to 100"),
        ("pool --letters AB1", "A to Z"),
        ("make --size 201", "2 to 200"),
        ("make --directions E,UP", "NW"),
        ("make --level tricky", "expert"),
        ("make --topic spcae", "space"),
        ("make --count 1000001", "1,000,000"),
        ("make --count 1001 -o x.pdf", "1,000"),
        ("make -o x.docx", ".pdf"),
        ("daily pool --date 2026-02-30", "YYYY-MM-DD"),
    ] {
        home.refuses(arguments, 2, &[allowed]);
    }
}

#[test]
fn without_a_terminal_a_word_search_is_played_plain() {
    let home = Home::new();
    assert_eq!(home.out("search words.txt --seed 1"), home.out("search words.txt --seed 1 --plain"));
    assert!(home.out("daily search").contains("Row  1: "));
    home.refuses("", 1, &["needs a terminal"]);
    home.refuses("search missing.txt", 1, &["missing.txt", "no such file"]);
    home.refuses("continue", 1, &["no unfinished game"]);
}

#[test]
fn define_follows_inflections() {
    let home = Home::new();
    assert!(home.out("define GEESE").starts_with("goose (noun): "));
    assert!(home.out("define running").contains("run (verb)"));
    home.refuses("define qzx", 1, &["qzx"]);
}

#[test]
fn every_listed_topic_can_be_made() {
    let home = Home::new();
    let topics = home.out("topics");
    assert!(topics.lines().count() >= 24);
    for name in topics.lines().filter_map(|line| line.split(' ').next()) {
        assert!(home.json(&format!("make --topic {name}"))[0]["words"].as_array().unwrap().len() == 20, "{name}");
    }
}

#[test]
fn stats_count_the_history() {
    let home = Home::new().with("data/wordhoard/history.jsonl", fixture("format-1/history.jsonl"));
    let figures = &home.json("stats")[0];
    assert_eq!((&figures["pool"]["games"], &figures["pool"]["best_score"]), (&2.into(), &27.into()));
    assert!(home.out("stats").contains("Best score      27"));
}

#[test]
fn help_manual_and_completions_know_the_flags() {
    let home = Home::new();
    assert!(home.out("--help").contains("Examples:"));
    assert!(home.out("man").contains(r"\-\-each\-section"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(home.out(&format!("completions {shell}")).contains("each-section"), "{shell}");
    }
}

#[test]
fn a_flag_that_can_have_no_effect_gets_a_note() {
    let home = Home::new();
    let notes = |arguments: &str| {
        let ran = home.run(arguments);
        assert_eq!(ran.status, 0, "{ran:?}");
        ran.err.lines().filter(|line| line.contains("has no effect")).collect::<Vec<_>>().join("\n")
    };
    for (format, noun) in [("text", "text"), ("json", "JSON"), ("html", "HTML")] {
        for (flag, value) in [("--font", "missing.ttf"), ("--paper", "a4"), ("--paper", "a5")] {
            let note = notes(&format!("make words.txt --format {format} {flag} {value}"));
            assert_eq!(note, format!("note: {flag} has no effect on {noun} output."));
        }
    }
    for (arguments, note) in [
        ("make words.txt --format json --lowercase", "--lowercase has no effect on JSON output."),
        ("make words.txt --format json --no-key", "--no-key has no effect on JSON output."),
        ("make words.txt -o a.pdf --no-key --keys-apart", "--keys-apart has no effect with --no-key."),
        ("make words.txt -o a.pdf --no-key --keys-per-page 4", "--keys-per-page has no effect with --no-key."),
        ("pool --letters TACO --draw uniform", "--draw has no effect with --letters."),
    ] {
        assert_eq!(notes(arguments), format!("note: {note}"));
    }
    // A flag that is used, one that is turned off, and a setting for another format are all as they should be.
    assert_eq!(notes("make words.txt -o a.pdf --paper a5 --lowercase --keys-apart --crop=false"), "");
    assert_eq!(notes("make words.txt -o b.pdf --book --copies 1"), "");
    let home = Home::new().with("config.toml", "[pool]\n[print]\npaper = 'a5'\nfont = 'missing.ttf'\nper-page = 2");
    assert_eq!(home.run("make words.txt --seed 1").err, "seed 1\n");
}
