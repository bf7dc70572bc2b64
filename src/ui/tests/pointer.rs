//! The mouse, and the keys whose reach depends on what was drawn.

use super::*;
use crate::{
    app::{Input, Mouse, Point},
    puzzle::{Cell, Direction},
};

/// Clicks the first place where the screen shows `text`.
fn click<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    let shown = screen(player, USUAL);
    let (y, x) = (0..).zip(shown.lines()).find_map(|(y, line)| Some((y, line[..line.find(text)?].width()))).unwrap();
    player.input(Input::Mouse(Mouse::Press, Point { x: x as u16, y }))
}

fn point(player: &mut Player, moves: &[(Mouse, Cell)]) {
    for &(mouse, cell) in moves {
        drawn(player, USUAL, true);
        player.input(Input::Mouse(mouse, point_of(player, cell).unwrap()));
    }
}

#[test]
fn a_click_types_a_tile_and_another_takes_it_back() {
    let mut player = Player::pool();
    for tile in ["│ C │", "│ X │", "│ A │", "│ R │", "│ X │", "submit"] {
        click(&mut player, tile);
    }
    assert_eq!(player.message(), "3 points for CAR!");
}

#[test]
fn a_click_chooses_a_row_and_steps_a_value_either_way() {
    let mut player = Player::home("");
    click(&mut player, "Settings");
    assert_eq!(click(&mut player, "‹").app.shared.settings.pool.size, 9);
    assert_eq!(click(&mut player, "›").app.shared.settings.pool.size, 10);
}

#[test]
fn the_mouse_drags_or_clicks_both_ends() {
    let mut player = Player::search();
    let (start, end) = player.ends_of(0);
    point(&mut player, &[(Mouse::Press, end), (Mouse::Drag, start), (Mouse::Release, start)]);
    assert_eq!(player.message(), "Found COMPUTER!");
    let (start, end) = player.ends_of(1);
    point(&mut player, &[(Mouse::Press, start), (Mouse::Release, start), (Mouse::Press, end), (Mouse::Release, end)]);
    assert_eq!(player.message(), "Found ALGORITHM!");
}

#[test]
fn paging_keeps_the_cursor_in_view() {
    let mut player = Player::search();
    drawn(&mut player, SMALL, true);
    for _ in 0..3 {
        drawn(player.keys("<pgdn>"), SMALL, true);
        assert!(point_of(&player, player.search_screen().play.cursor).is_some());
    }
    assert_eq!(player.search_screen().play.cursor.row, 19);
}

#[test]
fn every_pane_of_a_review_scrolls_by_key() {
    let mut player = Player::home("pool.trials = 1").dealt("RUN");
    player.keys("<tab>run<enter><enter>");
    let last = crate::words::definitions::define("run").pop().unwrap().gloss;
    for (pane, end) in [("<right>", last.rsplit(' ').next().unwrap()), ("<right>", "no best")] {
        assert!(!screen(&mut player, (60, 12)).contains(end), "{end}");
        assert!(screen(player.keys(pane).keys("<end>"), (60, 12)).contains(end), "{end}");
    }
}

#[test]
fn the_entry_line_has_the_terminals_cursor() {
    let mut player = Player::pool();
    let mut terminal = terminal(player.keys("flex<left>"), USUAL, true);
    let position = terminal.get_cursor_position().unwrap();
    assert_eq!(terminal.backend().buffer()[position].symbol(), "X");
}

#[test]
fn a_drag_that_slips_by_a_row_or_a_column_still_finds_its_word() {
    for (word, direction) in
        (0..10).flat_map(|word| [Direction::N, Direction::E, Direction::S, Direction::W].map(|way| (word, way)))
    {
        let mut player = Player::search();
        let place = player.search_play().game.puzzle.places[word];
        let end = place.end().moved(direction, 1);
        // A slip along the word itself only makes the line longer or shorter.
        if player.search_play().game.puzzle.contains(end)
            && ![place.direction, place.reversed().direction].contains(&direction)
        {
            point(&mut player, &[(Mouse::Press, place.start), (Mouse::Drag, end), (Mouse::Release, end)]);
            assert!(player.search_play().game.is_found(word), "word {word}, slipping {direction}");
        }
    }
}

#[test]
fn a_click_on_a_found_word_picks_out_its_stroke() {
    let mut player = Player::search();
    let look = |player: &mut Player, word: usize| {
        let (buffer, cell) = (drawn(player, USUAL, true), player.ends_of(word).0);
        point_of(player, cell).map(|point| buffer[(point.x, point.y)].style())
    };
    let before = [look(player.find(2).find(0), 2), look(&mut player, 6)];
    assert_ne!(look(click(&mut player, "JAVA"), 2), before[0]);
    assert_eq!(look(click(&mut player, "MEMORY"), 6), before[1], "a word that is not found stays hidden");
}
