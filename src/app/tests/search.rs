use super::*;
use crate::{app::script::WORDS, puzzle::Cell};

fn at(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

#[test]
fn the_cursor_starts_at_the_top_left_and_stops_at_the_edges() {
    let mut player = Player::search();
    assert_eq!(player.keys("<up><left>").search_screen().play.cursor, at(0, 0));
    assert_eq!(player.keys("<down><down><down><right>").search_screen().play.cursor, at(3, 1));
    assert_eq!(player.keys("<end><right>").search_screen().play.cursor, at(3, 19));
}

#[test]
fn the_cursor_starts_inside_a_shape_and_that_is_no_move() {
    let player = Player::home("search.shape = 'diamond'").searching(WORDS);
    let play = player.search_play();
    assert!(play.game.puzzle.at(play.cursor).is_some() && !player.game().has_progress());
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
    assert!(player.keys(" <right> ").message().ends_with("is not on the list"));
    assert_eq!(player.keys(" <right><right><down> ").message(), "Words lie in straight lines");
    assert_eq!(player.keys(" <right><esc>").search_screen().play.anchor, None);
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
    assert_eq!(player.search_screen().play.cursor, place.start);
    assert!(player.keys("<ctrl-t>").message().ends_with(place.direction.arrow()));
    assert_eq!(player.game().session.conduct.marks(), ["2 hints"]);
}

#[test]
fn a_hint_is_for_the_selected_word() {
    let mut player = Player::search();
    assert!(player.keys("<ctrl-t>]]]<ctrl-t>").message().starts_with("JAVA starts at"));
    assert!(player.keys("<ctrl-t><ctrl-t>").message().starts_with("JAVA reads"));
    assert!(player.find(2).keys("<ctrl-t>").message().starts_with("COMPUTER starts at"));
}

#[test]
fn the_last_word_ends_the_game_and_records_its_time() {
    let mut player = Player::search();
    player.send(seconds(75)).find_all();
    assert!(!player.ending().unwrap().game.session.conduct.assisted);
    assert_eq!(player.app.shared.stats(Kind::Search).into_search().fastest, Some((75, 10)));
}

#[test]
fn the_clock_stops_while_the_game_is_left_or_covered() {
    let mut player = Player::search();
    player.send(seconds(5)).keys("?").send(seconds(100)).keys("<esc><esc>").send(seconds(100));
    assert_eq!(player.app.next_tick(), None);
    assert_eq!(player.keys("<enter>").send(seconds(2)).game().clock(), Some(7));
}

#[test]
fn one_key_asks_for_a_pdf() {
    assert!(matches!(Player::search().keys("<ctrl-p>").request(), Request::Print { if_taken: IfTaken::Number, .. }));
}

#[test]
fn a_pdf_of_an_unfinished_game_has_its_key_only_if_the_game_is_then_assisted() {
    for (settings, game, keys, with_key) in [
        ("", "Daily search", "<ctrl-p><enter>", false),
        ("", "Daily search", "<ctrl-p><down><enter>", true),
        ("print.no-key = true", "Daily search", "<ctrl-p>", false),
        ("", "Word search", "<ctrl-p>", true),
    ] {
        let mut player = Player::home(settings);
        let Request::Print { order, .. } = player.choose(game).keys(keys).request() else { panic!("{game}: {keys}") };
        let Some(Change::Save(saved)) = player.changes().last() else { panic!("{game} was not saved") };
        assert_eq!((!order.print.no_key, saved.session.conduct.assisted), (with_key, with_key), "{game}: {keys}");
    }
}

#[test]
fn a_new_game_hides_the_same_list_afresh() {
    let mut player = Player::search();
    let before = player.search_play().game.puzzle.clone();
    let after = player.keys("<ctrl-n>").search_play().game.puzzle.clone();
    assert_eq!(before.entries, after.entries);
    assert_ne!(before.places, after.places);
}

/// The row and column of a cell, as they are typed.
fn typed(cell: Cell) -> String {
    format!("{} {}", cell.row + 1, cell.column + 1)
}

#[test]
fn a_word_is_claimed_from_either_end_by_its_way_or_its_name() {
    let mut player = Player::search();
    let places = player.search_play().game.puzzle.places.clone();
    for (entry, said) in [
        (format!("{} {}", typed(places[0].start), places[0].direction), "Found COMPUTER!"),
        (format!("{}{}", typed(places[1].end()), places[1].reversed().direction).to_lowercase(), "Found ALGORITHM!"),
        (format!("/{} java", typed(places[2].end()).replace(' ', ",")), "Found JAVA!"),
        (format!("{}<enter>/Program", typed(places[3].start)), "Found PROGRAM!"),
        (format!("{}<enter>/{}", typed(places[4].start), places[4].direction), "Found COMPILER!"),
        ("/java<ctrl-u>compiler".to_owned(), "COMPILER was found earlier"),
        ("1 1 comet".to_owned(), "COMET has no end at row 1, column 1"),
        ("1 1 nw".to_owned(), "No word runs up and left from row 1, column 1"),
        ("21 0".to_owned(), "Rows go from 1 to 20, and columns to 20"),
        ("12".to_owned(), "Give a row and a column, as in 12 7"),
    ] {
        assert_eq!(player.keys(&entry).keys("<enter>").message(), said, "{entry}");
    }
    assert!(player.keys("12 7<esc>").search_screen().entry.is_none());
    assert_eq!(player.search_screen().play.cursor, at(0, 0));
}

#[test]
fn a_secret_word_is_not_named_until_it_is_found() {
    let mut player = Player::home("search.secret = 'all'").searching("otter\nheron");
    assert_eq!((player.search_screen().list.items.len(), player.search_screen().list.secrets), (0, 2));
    assert!(
        player.keys("]<ctrl-t>").message().starts_with("A secret word starts at")
            && !player.game().name().contains("otter")
    );
    assert_eq!(player.find(0).search_screen().list.items[0].label, "OTTER");
}

#[test]
fn the_finish_stops_moving() {
    let mut player = Player::search();
    assert!(player.find_all().app.next_tick().is_some());
    assert_eq!(player.send(seconds(2)).app.next_tick(), None);
}

#[test]
fn the_key_always_has_one_word_selected() {
    let mut player = Player::search();
    let selected = |player: &mut Player| player.search_screen().list.selected;
    assert_eq!(selected(player.find(0).walk_to(at(0, 0)).keys("<tab>")), Some(1));
    assert_eq!(selected(player.keys("]")), Some(2));
    assert_eq!(player.search_screen().play.cursor, player.ends_of(2).0);
    assert_eq!(selected(player.keys("[[[[")), Some(0));
    let start = player.ends_of(5).0;
    assert_eq!(selected(player.walk_to(start)), Some(5));
    assert_eq!(selected(player.find(5)), Some(5));

    let mut resumed = Player::with_saved("", vec![player.saved()]);
    assert_eq!(selected(resumed.keys("<enter>")), Some(5));
    assert_eq!(selected(resumed.keys("<esc>")), None);
    assert!(!resumed.game().session.shows_key);
}
