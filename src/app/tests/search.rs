use super::*;
use crate::search::Cell;

fn at(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

#[test]
fn the_cursor_starts_at_the_top_left_and_stops_at_the_edges() {
    let mut player = Player::search();
    assert_eq!(player.keys("<up><left>hk").search_screen().cursor, at(0, 0));
    assert_eq!(player.keys("j<down>l<right>n").search_screen().cursor, at(3, 3));
    assert_eq!(player.keys("<end>l").search_screen().cursor, at(3, 19));
}

#[test]
fn a_word_is_marked_from_either_end() {
    let mut player = Player::search();
    assert_eq!(player.find(0).message(), "Found COMPUTER!");
    let (start, end) = player.ends_of(2);
    assert_eq!(player.walk_to(end).keys("<enter>").walk_to(start).message(), "AVAJ…");
    assert_eq!(player.keys("<enter>").message(), "Found JAVA!");
    assert_eq!(player.find(2).message(), "JAVA was found earlier");
    assert_eq!(player.game().counter(), "Found 2 of 10");
}

#[test]
fn a_wrong_line_finds_nothing() {
    let mut player = Player::search();
    assert!(player.keys(" l ").message().ends_with("is not on the list"));
    assert_eq!(player.keys(" llj ").message(), "Words lie in straight lines");
    assert_eq!(player.keys(" l<esc>").search_screen().anchor, None);
    assert_eq!(player.game().counter(), "Found 0 of 10");
}

#[test]
fn a_word_inside_another_must_be_found_in_its_own_place() {
    let mut player = Player::home("").searching("cat\ncats");
    let cats = player.search_play().game.puzzle.places[1];
    player.walk_to(cats.start).keys(" ").walk_to(cats.start.moved(cats.direction, 2)).keys(" ");
    assert_eq!(player.message(), "CAT also has a place of its own: find that");
    assert_eq!(player.find(0).message(), "Found CAT!");
}

#[test]
fn hints_give_a_first_cell_then_a_direction() {
    let mut player = Player::search();
    let place = player.search_play().game.puzzle.places[1];
    player.find(0).keys("<ctrl-t>");
    assert_eq!(player.message(), format!("ALGORITHM starts at row {}, column {}", place.row(), place.column()));
    assert_eq!(player.search_screen().cursor, place.start);
    assert!(player.keys("<ctrl-t>").message().ends_with(place.direction.arrow()));
    assert!(player.game().session.assisted);
}

#[test]
fn the_last_word_ends_the_game_and_records_its_time() {
    let mut player = Player::search();
    player.send(seconds(75)).find_all();
    assert!(!player.ending().unwrap().game.session.assisted);
    assert_eq!(player.app.shared.statistics().fastest, Some((75, 10)));
}

#[test]
fn the_clock_stops_while_the_game_is_left_or_covered() {
    let mut player = Player::search();
    player.send(seconds(5)).keys("?").send(seconds(100)).keys("<esc><esc>").send(seconds(100));
    assert_eq!(player.app.next_tick(), None);
    assert_eq!(player.choose("Continue").send(seconds(2)).game().clock(), Some(7));
}

#[test]
fn one_key_asks_for_a_pdf() {
    assert!(matches!(Player::search().keys("<ctrl-p>").effects.last(), Some(Effect::Print { clues: false, .. })));
}

#[test]
fn a_new_game_hides_the_same_list_afresh() {
    let mut player = Player::search();
    let before = player.search_play().game.puzzle.clone();
    let after = player.keys("<ctrl-n>").search_play().game.puzzle.clone();
    assert_eq!(before.entries, after.entries);
    assert_ne!(before.places, after.places);
}
