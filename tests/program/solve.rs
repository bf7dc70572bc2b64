use std::cmp::Reverse;

use crate::home::{Home, fixture, fixture_text};

#[test]
fn solve_pool_agrees_with_brute_force() {
    let home = Home::new();
    let dictionary = include_str!("../../assets/dictionary/words.txt").to_uppercase();
    for letters in
        ["NRACXFLENY", "AAA", "QQQ", "SEESSETTEE", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AEEEIIOOUCDLMNNPRRSSSTTGHB"]
    {
        let fits =
            |word: &&str| word.chars().all(|letter| word.matches(letter).count() <= letters.matches(letter).count());
        let mut words: Vec<_> = dictionary.lines().filter_map(|line| line.split(' ').next()).filter(fits).collect();
        words.sort_by_key(|&word| (Reverse(word.len()), word));
        assert_eq!(home.out(&format!("solve pool {letters}")).lines().collect::<Vec<_>>(), words, "{letters}");
    }
}

#[test]
fn solve_pool_can_keep_to_common_words_and_to_one_spelling() {
    let has = |flags: &str, word: &str| {
        Home::new().out(&format!("solve pool COLOURBANI {flags}")).lines().any(|line| line == word)
    };
    assert!(has("", "BANI") && !has("--common", "BANI") && has("--common", "COLOUR"));
    assert!(has("", "COLOR") && !has("--spelling british", "COLOR") && !has("--spelling american", "COLOUR"));
}

#[test]
fn solve_grid_gives_the_reference_places_however_the_cells_are_separated() {
    for separator in [" ", "", ",", "\t"] {
        let home = Home::new().with("grid.txt", fixture_text("examples/search-grid.txt").replace(' ', separator));
        assert_eq!(home.out("solve grid grid.txt words.txt"), fixture_text("examples/search-places.txt"));
    }
}

#[test]
fn a_missing_word_gives_status_1_and_the_rest_is_still_reported() {
    let home = Home::new().with("grid.txt", "tac\nxox\ncat").with("list.txt", "cat\ndog\ntot");
    let ran = home.run("solve grid grid.txt list.txt --format json");
    assert!(ran.status == 1 && ran.err.contains("DOG"), "{ran:?}");
    let expected = concat!(
        r#"{"words":[{"letters":"CAT","places":[{"row":1,"column":3,"direction":"W"},{"row":3,"column":1,"direction":"E"}]},"#,
        r#"{"letters":"DOG","places":[]},{"letters":"TOT","places":[{"row":1,"column":1,"direction":"SE"}]}],"leftover":"XX"}"#,
    );
    assert_eq!(ran.out.trim_end(), expected);
}

#[test]
fn a_bad_grid_is_refused_with_its_line() {
    let home = Home::new().with("ragged.txt", "abc\nab\n").with("grid.docx", fixture("lists/not-text.docx"));
    home.refuses("solve grid ragged.txt words.txt", 1, &["ragged.txt, line 2", "2 letters"]);
    home.refuses("solve grid grid.docx words.txt", 1, &["save it as text or CSV"]);
}

#[test]
fn a_printed_shape_can_be_solved() {
    let home = Home::new();
    let text = home.out("make words.txt --shape heart");
    let home = home.with("grid.txt", text.split("\n\n").next().unwrap());
    assert_eq!(home.out("solve grid grid.txt words.txt").lines().count(), 10);
}

#[test]
fn a_sharp_s_is_found_in_one_cell_or_in_two() {
    for grid in ["fuß\nxyz", "FUSS\nWXYZ"] {
        let home = Home::new().with("grid.txt", grid).with("list.txt", "Fuß");
        assert!(home.out("solve grid grid.txt list.txt").ends_with(" row 1 column 1 E\n"), "{grid}");
    }
}

#[test]
fn the_letters_left_over_in_hebrew_are_read_from_the_right() {
    // The rows are stored from the left, so the second one reads "טוב" from the right.
    let home = Home::new().with("grid.txt", "דלי\nבוט").with("list.txt", "ילד");
    assert_eq!(home.json("solve grid grid.txt list.txt --format json")[0]["leftover"], "טוב");
}
