//! Claiming the words of a word search by typing them.

use super::*;
use crate::app::script::WORDS;

/// Moves to a word's first letter, or to its last.
fn on_end(player: &mut Player, word: usize, is_last: bool) -> &mut Player {
    let (start, end) = player.ends_of(word);
    player.walk_to(if is_last { end } else { start })
}

fn found(player: &mut Player) -> Vec<usize> {
    player.search_play().game.found().to_vec()
}

#[test]
fn a_word_is_claimed_from_either_end_by_its_last_letter_and_lights_up_on_the_way() {
    for is_last in [false, true] {
        let mut player = Player::search();
        let place = player.search_play().game.puzzle.places[0];
        let lit = on_end(&mut player, 0, is_last).keys("compute").search_screen().lit_lines();
        assert_eq!((lit.len(), lit[0].start, lit[0].length, found(&mut player)), (1, place.start, 7, vec![]));
        assert_eq!(player.keys("x<backspace>R").message(), "Found COMPUTER!");
        assert_eq!(player.search_screen().lit_lines(), []);
    }
}

#[test]
fn a_word_typed_elsewhere_is_not_found_and_the_cursor_stays() {
    let mut player = Player::search();
    let cursor = player.search_play().cursor;
    assert_eq!(player.keys("java").message(), "Move to either end of JAVA, then type it");
    assert_eq!(player.keys("program").message(), "Move to either end of PROGRAM, then type it");
    assert_eq!(player.keys("quqhjkl").message(), "Move to either end of a word, then type it");
    assert_eq!(player.keys("<enter>").message(), "QUQHJKL is not on the list");
    assert_eq!((player.search_play().cursor, found(&mut player)), (cursor, vec![]));
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
    assert!(player.keys("<ctrl-t>").message().starts_with("PROGRAM starts"));
}

#[test]
fn a_slip_is_named_and_the_word_can_be_typed_again_at_once() {
    let mut player = Player::search();
    assert_eq!(on_end(&mut player, 0, false).keys("comz").message(), "No line from here spells that");
    assert_eq!(player.keys("utercomputer").message(), "Found COMPUTER!");
}

#[test]
fn a_word_that_starts_another_is_claimed_only_at_its_own_ends() {
    for order in [[0, 1], [1, 0]] {
        let mut player = Player::home("").searching("cat\ncats\notter");
        for word in order {
            on_end(&mut player, word, false).keys(["cat", "cats"][word]);
            assert_eq!(found(&mut player).last(), Some(&word));
        }
        assert_eq!(found(&mut player), order);
    }
}

#[test]
fn two_words_that_share_a_first_letter_are_both_claimed_there() {
    let place = |word: &str, direction| serde_json::json!({"entry": word, "letters": word, "row": 1, "column": 1, "direction": direction});
    let file = serde_json::json!({"format": 1, "seed": 1, "width": 4, "height": 3, "grid": [["C", "A", "T", "S"], ["A", "O", "X", "X"], ["T", "X", "W", "X"]],
        "words": [place("CAT", "S"), place("CATS", "E"), place("COW", "SE")]});
    let puzzle = crate::puzzle::PuzzleFile::read(&file.to_string()).unwrap().remove(0);
    let recipe = crate::puzzle::Recipe::new(crate::puzzle::WordSource::Made(puzzle), &Default::default());
    let mut player = Player::home("").started(Start::Recipe { recipe: recipe.into(), seed: None });
    assert_eq!(found(player.keys("cat")), [0]);
    assert_eq!(found(player.keys("s")), [0, 1]);
    assert_eq!(found(player.keys(" cow")), [0, 1, 2]);
}

#[test]
fn case_spaces_accents_and_scripts_make_no_difference() {
    for (settings, listed, typed) in [
        ("", "ice cream", "ice cream"),
        ("", "ice cream", "ICECREAM"),
        ("", "jack-o'-lantern", "jack-o'-lantern"),
        ("", "apollo 11", "apollo 11"),
        ("", "café", "cafe"),
        ("", "crème", "cre\u{300}me"),
        ("search.accents = 'fold'", "œuf", "œuf"),
        ("", "œuf", "oeuf"),
        ("", "Straße", "straße"),
        ("", "γάτος", "γατος"),
        ("", "ёжик", "ежик"),
        ("", "学校", "学校"),
        ("", "किताब", "किताब"),
        ("search.language = 'tr'", "kedi", "kedi"),
        ("", "(le) chat\n(le) chien", "chat"),
        ("", "(le) chat\n(le) chien", "le chat"),
    ] {
        for is_last in [false, true] {
            let mut player = Player::home(settings).searching(listed);
            assert_eq!(found(on_end(&mut player, 0, is_last).keys(typed)), [0], "{typed}");
        }
    }
}

#[test]
fn an_enter_or_space_from_habit_marks_nothing_but_the_next_one_does() {
    for key in ["<enter>", " "] {
        let mut player = Player::search();
        assert_eq!(on_end(&mut player, 2, false).keys("java").keys(key).message(), "Found JAVA!");
        assert_eq!(player.search_play().anchor, None);
        assert!(player.keys(key).search_play().anchor.is_some());
    }
}

#[test]
fn esc_or_a_move_clears_the_typing_and_a_paste_types() {
    let mut player = Player::search();
    for key in ["<esc>", "<down>", "<ctrl-u>"] {
        assert_eq!(player.keys("zz").keys(key).search_screen().typed(), None);
        assert_eq!(player.message(), "");
    }
    assert_eq!(found(on_end(&mut player, 2, true).input(Input::Paste("Java\n".into()))), [2]);
}

#[test]
fn a_right_answer_is_written_beside_its_clue_and_is_still_to_be_found() {
    let mut player =
        Player::home("search.clues = true").searching("otter: playful swimmer\nheron: wader\nvole: rodent");
    let label = |player: &mut Player, word: usize| player.search_screen().list.items[word].label.clone();
    assert_eq!(player.keys("stoat<enter>").message(), "STOAT answers no clue");
    assert_eq!(player.keys("heron").message(), "Yes, 2 is HERON. Now find it");
    assert_eq!(player.keys("/vole<enter>").message(), "Yes, 3 is VOLE. Now find it");
    assert_eq!([0, 1].map(|word| label(&mut player, word)), ["1. playful swimmer (5)", "2. HERON – wader"]);
    assert!(found(&mut player).is_empty() && !player.game().session.conduct.assisted);

    let mut resumed = Player::with_saved("", vec![player.saved()]);
    assert_eq!(label(resumed.keys("<enter>"), 1), "2. HERON – wader");
    assert_eq!(found(on_end(&mut resumed, 1, true).keys("heron")), [1]);
}

#[test]
fn typing_gives_away_no_secret_word_and_no_answer() {
    for settings in ["search.secret = 'all'", "search.clues = true"] {
        let mut player = Player::home(settings).searching("otter: playful swimmer\nheron: wader");
        assert_eq!(on_end(&mut player, 0, true).keys("otte").search_screen().lit_lines(), [], "{settings}");
        assert_eq!(found(player.keys("r")), [0]);
    }
    let mut player = Player::home("search.secret = 'all'").searching("otter\nheron");
    assert_eq!(player.keys("heron").message(), player.keys("<esc>herod").message());
}

#[test]
fn a_letter_that_the_player_has_bound_keeps_its_action() {
    let mut player = Player::home("[keys]\ndown = ['Down', 'j']\ndown-right = 'n'\ncopy = 'c'\nquit = ['Ctrl-C', 'q']")
        .searching(WORDS);
    let cursor = player.keys("jJn").search_play().cursor;
    assert_eq!((cursor.row, cursor.column), (3, 1));
    assert_eq!(player.keys("ck").search_screen().typed(), Some("ck"));
    assert!(player.keys("q").effects.iter().any(|effect| matches!(effect, Effect::Quit)));
}
