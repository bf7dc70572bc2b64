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
        assert!(home.json(&format!("make --topic {name}"))[0]["words"].as_array().unwrap().len() >= 30, "{name}");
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
