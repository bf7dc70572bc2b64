//! `make`, for many puzzles at once.

use std::collections::HashSet;

use serde_json::Value;

use crate::home::{Home, strings};

const ANIMALS: &str = "otter badger heron stoat vole mole wren toad newt hare rabbit weasel";

#[test]
fn each_puzzle_of_a_batch_is_the_one_that_its_seed_makes_alone() {
    let home = Home::new();
    let batch = home.json("make words.txt --seed 7 --count 700");
    assert!((7..).zip(&batch).all(|(seed, puzzle)| puzzle["seed"] == seed));
    assert_eq!((batch.len(), &batch[650]), (700, &home.json("make words.txt --seed 657")[0]));
}

#[test]
fn each_puzzle_is_made_at_each_level() {
    let home = Home::new();
    let batch = home.json("make words.txt --seed 1 --count 2 --level easy,hard");
    let alone = ["1 --level easy", "1 --level hard", "2 --level easy", "2 --level easy --level hard"];
    assert_eq!(batch, alone.map(|flags| home.json(&format!("make words.txt --seed {flags}")).remove(0)));
    home.refuses("search --level easy,hard --plain", 2, &["one level"]);
}

#[test]
fn no_word_is_repeated_or_else_the_list_is_too_short() {
    let home = Home::new().with("animals.txt", ANIMALS.replace(' ', "\n"));
    let batch = home.json("make animals.txt --pick 3 --count 4 --no-repeats");
    let words: HashSet<_> = batch.iter().flat_map(|puzzle| strings(&puzzle["words"], Some("entry"))).collect();
    assert_eq!(words, ANIMALS.split(' ').collect());
    home.refuses("make animals.txt --pick 3 --count 5 --no-repeats", 1, &["15 words", "only 12"]);
}

#[test]
fn a_refusal_names_the_sections_at_fault_and_a_size_for_the_whole_command() {
    let list = format!("# Few\ncat\ndog\n# Many\n{}\n", ANIMALS.replace(' ', "\n"));
    let home = Home::new().with("term.txt", list);
    for size in [5, 6] {
        let command = "make term.txt --each-section --level easy --count 20 --seed 1";
        let error = home.refuses(&format!("{command} --size {size} -o out.txt"), 1, &["Many"]);
        assert!(!error.contains("Few"), "{error}");
        let size = error.split("--size ").nth(1).unwrap().split(' ').next().unwrap();
        assert_eq!(home.json(&format!("{command} --size {size}")).len(), 40);
    }
}

fn words_of(puzzle: &Value) -> HashSet<&str> {
    strings(&puzzle["words"], Some("entry")).into_iter().collect()
}

#[test]
fn one_topic_uses_all_its_words_before_any_returns() {
    let home = Home::new();
    let puzzles = home.json("make --topic ocean --count 4 --pick 10 --seed 1234");
    assert_eq!(puzzles.iter().flat_map(words_of).collect::<HashSet<_>>().len(), 40);
    assert_eq!(home.json("make --topic ocean --pick 10 --seed 1236")[0], puzzles[2]);
}

#[test]
fn every_topic_has_a_turn_before_any_returns_and_then_has_new_words() {
    let home = Home::new();
    // An exact puzzle takes over half of its topic, so by chance alone more than half its words would come again.
    for (options, share_repeated) in [("--size 12", 0.0), ("--exact", 0.4)] {
        let puzzles = home.json(&format!("make --count 130 --seed 987654 {options}"));
        let titles: Vec<_> = puzzles.iter().map(|puzzle| puzzle["title"].as_str().unwrap()).collect();
        let round = titles.iter().collect::<HashSet<&&str>>().len();
        assert!(round >= 40 && titles.iter().zip(&titles[round..]).all(|(title, next)| title == next), "{titles:?}");
        let pairs = || puzzles.iter().zip(&puzzles[round..]).map(|(first, next)| (words_of(first), words_of(next)));
        let repeated: usize = pairs().map(|(first, next)| first.intersection(&next).count()).sum();
        let all: usize = pairs().map(|(_, next)| next.len()).sum();
        assert!(repeated as f64 <= share_repeated * all as f64, "{options}: {repeated} of {all}");
        assert_eq!(home.json(&format!("make --seed {} {options}", 987654 + 77))[0], puzzles[77]);
    }
}

#[test]
fn several_topics_are_taken_in_turn() {
    let home = Home::new();
    let puzzles = home.json("make --topic ocean --topic space --count 3 --size 12");
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle["title"]).collect::<Vec<_>>(), ["Ocean", "Space", "Ocean"]);
    assert!(words_of(&puzzles[0]).is_disjoint(&words_of(&puzzles[2])));
    assert_eq!(home.json("make --topic ocean --topic space").len(), 2);
    assert!(home.run("make --topic ocean --topic space --count 1").err.contains("all 2 topics"));
}

#[test]
fn a_hundred_puzzles_have_a_hundred_topics_and_one_that_returns_is_numbered() {
    let home = Home::new();
    let titles = |flags: &str| {
        let puzzles = home.json(&format!("make --size 10 --seed 77 {flags}"));
        puzzles.iter().map(|puzzle| puzzle["title"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(titles("--count 100").into_iter().collect::<HashSet<_>>().len(), 100);
    let many = titles("--count 207");
    assert_eq!([&many[103], &many[206]], [&format!("{} 2", many[0]), &format!("{} 3", many[0])]);
    assert_eq!(titles("--topic ocean --count 2"), ["Ocean", "Ocean"]);
    let returns =
        |count: usize| home.run(&format!("make --size 10 --count {count}")).err.contains("return from puzzle 104");
    assert_eq!([103, 104].map(returns), [false, true]);
}

#[test]
fn a_list_of_sections_that_is_made_as_one_puzzle_names_the_flag_for_one_each() {
    let home = Home::new().with("term.txt", "# One\notter\nheron\nstoat\nwhelk\n# Two\nbirch\nmaple\nfungi\nmoss");
    let names_it = |flags: &str| home.run(&format!("make term.txt {flags}")).err.contains("--each-section");
    assert_eq!(
        ["", "--each-section=false", "--each-section", "--section 1"].map(names_it),
        [true, false, false, false]
    );
    home.refuses("make term.txt --size 5", 1, &["do not all fit", "--each-section"]);
}
