use super::*;
use crate::games::{Outcome, pool::PoolOutcome};

#[test]
fn the_reference_entries_score_27() {
    let mut player = Player::pool();
    let entries = include_str!("../../../tests/fixtures/examples/pool-entries.txt");
    let transcript = include_str!("../../../tests/fixtures/examples/pool-game.txt");
    for entry in entries.lines() {
        let message = player.keys(entry).keys("<enter>").message();
        assert!(transcript.contains(&format!("Enter word: {entry}\n{message}\n")), "{entry}: {message}");
    }
    assert_eq!(player.ending().unwrap().game.counter(), "Trial 10 of 10");
    assert_eq!(player.pool_play().game.total(), "Total score: 27");
}

#[test]
fn letters_are_typed_even_where_they_are_keys_elsewhere() {
    assert_eq!(Player::pool().keys("qjkX1é<backspace>é").pool_play().typing, "QJKXE");
}

#[test]
fn the_entry_is_edited_at_its_cursor() {
    assert_eq!(Player::pool().keys("cxr<left><backspace>a<right>e").pool_play().typing, "CARE");
}

#[test]
fn ctrl_u_and_ctrl_w_clear_the_entry() {
    assert_eq!(Player::pool().keys("zoo<ctrl-u>fa<ctrl-w>car").pool_play().typing, "CAR");
}

#[test]
fn the_game_ends_when_no_word_is_left() {
    let mut player = Player::home("").dealt("AXQ");
    assert!(player.keys("a<enter>").ending().is_none());
    assert!(player.keys("ax<enter>").ending().is_some());
}

#[test]
fn the_longest_word_gets_a_celebration_that_ends_and_delays_no_key() {
    let mut player = Player::pool();
    assert_eq!(player.keys("car<enter>").app.next_tick(), None);
    assert!(player.keys("larceny<enter>fa").app.next_tick().is_some());
    assert_eq!(player.pool_play().typing, "FA");
    assert_eq!(player.send(seconds(2)).app.next_tick(), None);
}

#[test]
fn an_empty_entry_keeps_the_trial() {
    assert_eq!(Player::pool().keys("<enter><enter>").game().counter(), "Trial 1 of 10");
}

#[test]
fn space_shuffles_the_same_tiles() {
    let sorted = |letters: &str| {
        std::collections::BinaryHeap::from_iter(letters.chars()).into_sorted_vec().into_iter().collect::<Vec<_>>()
    };
    let mut player = Player::pool();
    let play = player.keys("ca r").pool_play();
    assert_ne!(play.game.letters().as_str(), "NRACXFLENY");
    assert_eq!(sorted(play.game.letters().as_str()), sorted("NRACXFLENY"));
    assert_eq!(player.pool_play().typing, "CAR");
}

#[test]
fn a_paste_uses_no_trial() {
    let mut player = Player::pool();
    player.input(Input::Paste("car\nzoo\nran\n".into()));
    assert_eq!((player.pool_play().typing.as_str(), player.pool_play().game.trials_left()), ("CAR", 10));
}

#[test]
fn escape_clears_the_entry_then_hides_the_key_then_goes_home() {
    let mut player = Player::pool();
    player.keys("<tab>ca<esc>");
    assert!(player.pool_play().typing.is_empty() && player.saved().session.shows_key);
    assert!(!player.keys("<esc>").saved().session.shows_key);
    assert!(matches!(player.keys("<esc>").app.screen, Screen::Home(_)));
}

#[test]
fn the_key_lists_the_longest_first_and_makes_the_game_assisted() {
    let mut player = Player::home("").dealt("PARC");
    assert!(!player.game().session.conduct.assisted);
    player.keys("<tab>");
    assert!(matches!(&player.app.screen, Screen::Pool(screen) if screen.key.as_ref().unwrap().groups[0] == ["CARP"]));
    assert!(player.keys("<tab>").game().session.conduct.assisted);
}

#[test]
fn a_hint_gives_the_meaning_and_then_a_letter_at_a_time_and_each_is_counted() {
    let mut player = Player::pool();
    let meaning = player.keys("<ctrl-t>").pool_play().hint.unwrap().meaning.unwrap();
    assert!(meaning.contains("factory") && !meaning.contains("cannery"), "{meaning}");
    let mut after = |presses| player.keys(&"<ctrl-t>".repeat(presses)).pool_play().hint.unwrap().text();
    assert_eq!(after(0), format!("Hint: {meaning} (7 letters)"));
    assert_eq!(after(3), format!("Hint: {meaning} (7 letters: CAN…)"));
    assert_eq!(after(9), format!("Hint: {meaning} (it is CANNERY)"));
    assert_eq!(player.keys("cannery<enter>").pool_play().hint, None);
    assert_eq!(player.game().session.conduct.marks(), ["8 hints"]);
}

#[test]
fn the_review_opens_on_the_best_missed_word() {
    let mut player = Player::home("pool.trials = 2").dealt("TAC");
    player.keys("cat<enter>tca<enter><enter>");

    let words: Vec<_> = player.review().words.rows.iter().map(|row| row.label.as_str()).collect();
    assert_eq!(words, ["Best missed", "  ACT", "Yours", "✓ CAT", "Also there", "  AT", "  TA", "  A"]);
    assert_eq!(player.review().words.key().unwrap(), "ACT");
}

#[test]
fn the_best_common_words_fall_short_of_the_top_rank_and_the_review_names_a_word_that_reaches_it() {
    let start = Start::Pool { mode: &crate::games::pool::CLASSIC, flags: None, letters: None, seed: Some(229975232) };
    let mut player = Player::home("").started(start);
    for word in player.pool_play().game.answers().clone().common().take(10) {
        player.keys(word).keys("<enter>");
    }
    let review = player.keys("<enter>").review();
    assert!(review.next_rank[0].contains(". Wordhoarder needs "), "{:?}", review.next_rank);
    assert!(
        review.next_rank[1].starts_with(&format!("{} (a bonus word)", review.words.key().unwrap())),
        "{:?}",
        review.next_rank
    );
}

#[test]
fn ending_early_asks_first() {
    let mut player = Player::pool();
    assert!(player.keys("car<enter><ctrl-e>n").app.screen.behaviour().unfinished_game().is_some());
    player.keys("<ctrl-e>y");
    let Some(Change::Finish(_, record)) = player.changes().last() else { panic!("the game is not finished") };
    assert!(matches!(record.outcome, Outcome::Pool(PoolOutcome { score: 3, .. })));
}

#[test]
fn a_race_ends_when_its_time_is_up() {
    let mut player = Player::home("pool.time = 30").dealt("NRACXFLENY");
    assert_eq!(player.keys("car<enter>").send(seconds(29)).game().clock(), Some(1));
    player.send(seconds(1)).keys("ran<enter>");
    assert!(player.ending().unwrap().game.is_out_of_time());
    assert_eq!(player.pool_play().game.score(), 3);
}

#[test]
fn a_dialog_does_not_stop_a_race_and_typing_on_does_not_quit() {
    let mut player = Player::home("pool.time = 30").dealt("NRACXFLENY");
    player.keys("?").send(seconds(30)).keys("quid<enter><enter>");
    assert!(matches!(player.effects.last(), Some(Effect::Store(Change::Finish(..)))));
    assert!(matches!(player.send(seconds(2)).keys("<enter>q").effects.last(), Some(Effect::Quit)));
}

#[test]
fn an_untimed_pool_never_asks_to_be_woken() {
    assert_eq!(Player::pool().app.next_tick(), None);
}

#[test]
fn the_settings_decide_size_and_trials() {
    let mut player = Player::home("[pool]\nsize = 7\ntrials = 3");
    player.choose("Letter pool");
    assert_eq!(player.pool_play().game.letters().count(), 7);
    assert_eq!(player.game().counter(), "Trial 1 of 3");
}
