//! `make`, for many puzzles at once.

use std::collections::HashSet;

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
