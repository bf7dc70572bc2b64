//! What each screen shows.

use std::time::Duration;

use insta::assert_snapshot;
use ratatui::style::{Color, Style};

use super::*;
use crate::{
    app::{
        Input, Mouse,
        screens::Screen,
        script::{TERM_PLAN, WORDS},
    },
    puzzle::Cell,
};

fn after(mut player: Player, play: impl FnOnce(&mut Player) -> &mut Player) -> Player {
    play(&mut player);
    player
}

fn every_screen() -> Vec<(&'static str, Player)> {
    let (home, pool, search) = (|| Player::home(""), Player::pool, Player::search);
    let hoard = || Player::home("pool.mode = 'hoard'").dealt("RANCELDA");
    let finds = "land<enter>clean<enter>candle<enter>carle<enter>";
    let sprint = || Player::home("pool.mode = 'sprint'").dealt("NRACXFLENY");
    let moves = "car<enter>ran<enter>flex<enter>lend<enter>race<enter>";
    let clues = "delta: land at a river mouth, built from silt\nice cream: cold and sweet\notter";
    vec![
        ("home", home()),
        ("home_with_games", after(pool(), |player| player.keys(moves).keys("<esc>"))),
        ("topics", after(home(), |player| player.choose("Topics"))),
        ("topics_filtered", after(home(), |player| player.choose("Topics").keys("ea"))),
        (
            "calendar",
            after(home(), |player| {
                player
                    .choose("Daily pool")
                    .keys("<ctrl-e>y<esc>")
                    .choose("Daily search")
                    .find(0)
                    .keys("<esc>")
                    .choose("Calendar")
                    .keys("<left>")
            }),
        ),
        ("maker", after(home(), |player| player.choose("Make a puzzle"))),
        (
            "maker_options",
            after(home(), |player| {
                player.choose("Make a puzzle").keys("otter<enter>badger: digs a sett<enter>heron<tab>River<down>")
            }),
        ),
        (
            "maker_slip",
            after(home(), |player| player.choose("Make a puzzle").keys("# Work<enter>buisness<enter>trade")),
        ),
        ("maker_print", after(home(), |player| player.choose("Make a puzzle").keys("otter<ctrl-p>30"))),
        ("file", after(home(), |player| player.choose("Make a puzzle").drop_file("plan.xlsx", TERM_PLAN).keys(" l"))),
        (
            "file_row",
            after(home(), |player| player.choose("Make a puzzle").drop_file("plan.xlsx", TERM_PLAN).keys("<tab>r")),
        ),
        ("settings", after(home(), |player| player.choose("Settings"))),
        ("statistics", after(pool(), |player| player.keys(moves).keys("<ctrl-e>y<esc>").choose("Statistics"))),
        ("pool", after(pool(), |player| player.keys(moves).keys("fa"))),
        ("pool_of_26", home().dealt("ETAOINSHRDLUCMFWYPVBGKQJXZ")),
        ("pool_hint", after(pool(), |player| player.keys("<ctrl-t><ctrl-t>"))),
        ("pool_key", after(pool(), |player| player.keys(moves).keys("<tab>"))),
        ("pool_help", after(pool(), |player| player.keys("?"))),
        ("pool_question", after(pool(), |player| player.keys(moves).keys("<ctrl-n>"))),
        ("pool_review", after(pool(), |player| player.keys(moves).keys("<ctrl-e>y"))),
        (
            "pool_overtime",
            after(pool(), |player| {
                player.keys(moves).keys("a<enter>an<enter>can<enter>fan<enter>lane<enter>larceny<enter>")
            }),
        ),
        ("hoard", after(hoard(), |player| player.keys(finds).keys("<ctrl-t>cra"))),
        ("hoard_review", after(hoard(), |player| player.keys(finds).keys("<ctrl-e>y"))),
        ("sprint", after(sprint(), |player| player.keys(moves).send(Event::Tick(Duration::from_secs(48))))),
        ("search", after(search(), |player| player.find(2).find(6))),
        ("search_key", after(search(), |player| player.find(2).keys("<tab>"))),
        ("search_clues", Player::home("search = { size = 10, clues = true }").searching(clues)),
        ("search_wide_letters", Player::home("search.size = 8").searching("ねこ\nいぬ\nうさぎ")),
        (
            "search_note",
            after(search(), |player| player.send(Event::Note("Repeats, hidden only once: \"java\".".into()))),
        ),
        ("search_entry", after(search(), |player| player.find(2).keys("12 7 s"))),
        ("search_secret", Player::home("search.secret = 3").searching(WORDS)),
        (
            "search_exact",
            after(Player::home("search.exact = true"), |player| {
                player.choose("Word search").find_all().send(Event::Tick(Duration::from_secs(2)))
            }),
        ),
        ("search_finish", after(search(), Player::find_all)),
    ]
}

#[test]
fn each_screen_is_as_it_was() {
    for (name, mut player) in every_screen() {
        assert_snapshot!(name, screen(&mut player, USUAL) + "\n" + &screen(&mut player, SMALL));
    }
}

#[test]
fn each_screen_draws_at_any_size_or_says_what_it_needs() {
    for (name, mut player) in every_screen() {
        for width in (0..36).chain([49, 50, 51, 79, 81, 300]) {
            for height in (0..13).chain([16, 23, 25, 100]) {
                let buffer = drawn(&mut player, (width, height), true);
                let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
                if width >= 12 && height >= 4 {
                    assert_eq!(text.contains("30×10"), width < 30 || height < 10, "{name} at {width}×{height}");
                }
            }
        }
    }
}

#[test]
fn every_tile_of_every_pool_is_in_view() {
    for (count, size) in (3..=26).flat_map(|count| [(30, 10), SMALL, USUAL].map(|size| (count, size))) {
        let mut player = Player::home("").dealt(&"ETAOINSHRDLUCMFWYPVBGKQJXZ"[..count]);
        drawn(&mut player, size, true);
        let Screen::Pool(pool) = &player.app.screen else { panic!("no pool is shown") };
        assert_eq!(
            pool.board.tiles.0.iter().filter(|(area, _)| area.width * area.height > 0).count(),
            count,
            "in {size:?}"
        );
        assert!(screen(&mut player, size).contains("Enter word:"), "{count} in {size:?}");
    }
}

#[test]
fn large_tiles_come_with_a_large_entry_and_clock() {
    let mut player = Player::home("pool.mode = 'sprint'").dealt("RANCELDA");
    assert_snapshot!("sprint_large", screen(player.keys("clean<enter>can"), (160, 40)));
}

#[test]
fn the_longest_hint_is_whole_in_any_window() {
    // Longer than any that the dictionary has.
    let meaning = "someone whose work is to carry letters and parcels from house to house, each morning (plural)";
    let hinted = ["STRAIGHTEN", "ACCOMPLISHMENTS", "ETAOINSHRDLUCMFWYPVBGKQJXZ"];
    for (tiles, mode) in hinted.into_iter().flat_map(|tiles| ["classic", "sprint", "hoard"].map(|mode| (tiles, mode))) {
        let mut player = Player::home(&format!("pool.mode = '{mode}'")).dealt(tiles);
        let Screen::Pool(pool) = &mut player.keys(&"<ctrl-t>".repeat(8)).app.screen else { panic!("no pool is shown") };
        pool.play.hint.as_mut().unwrap().meaning = Some(meaning.to_owned());
        let text = pool.play.hint.as_ref().unwrap().text();
        for size in [(30, 10), (30, 12), (30, 22), (40, 12), (50, 10), SMALL, USUAL] {
            let shown = screen(&mut player, size);
            let mut shown_words = shown.split([' ', '\n', '│', '█']);
            assert!(text.split(' ').all(|word| shown_words.any(|shown| shown == word)), "{text}\n{shown}");
        }
    }
}

#[test]
fn the_grid_is_whole_at_80_by_24_and_follows_the_cursor_in_less() {
    let corners = [Cell::default(), Cell { row: 19, column: 19 }];
    let in_view = |player: &mut Player, size| {
        drawn(player, size, true);
        corners.map(|cell| point_of(player, cell).is_some())
    };
    let mut player = Player::search();
    assert_eq!(in_view(&mut player, USUAL), [true, true]);
    assert_eq!(in_view(&mut player, SMALL), [true, false]);
    assert_eq!(in_view(player.walk_to(corners[1]), SMALL), [false, true]);
}

#[test]
fn a_long_list_scrolls_to_its_last_word() {
    let words: String =
        ('a'..='z').flat_map(|first| ["wxyz", "yxwv", "zwvx"].map(|rest| format!("{first}{first}{rest}\n"))).collect();
    let mut player = Player::home("search.size = 40").searching(&words);
    assert!(!screen(&mut player, SMALL).contains("ZZZWVX"));
    assert!(screen(player.keys(&"]".repeat(80)), SMALL).contains("ZZZWVX"));
}

#[test]
fn with_no_colour_every_kind_of_cell_still_looks_different() {
    let mut player = Player::search();
    let [found, selected, revealed] = [0, 1, 2].map(|word| player.ends_of(word));
    player.find(0).keys("<tab>").walk_to(selected.0).keys(" ").walk_to(selected.1);
    let buffer = drawn(&mut player, USUAL, false);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let looks = [found.0, selected.0, selected.1, revealed.0]
        .map(|cell| point_of(&player, cell).unwrap())
        .map(|point| buffer[(point.x, point.y)].modifier.bits());
    assert_eq!(std::collections::BTreeSet::from(looks).len(), 4, "{looks:?}");
}

#[test]
fn used_tiles_dim_and_a_missing_letter_is_marked() {
    let mut player = Player::pool();
    let buffer = drawn(player.keys("xz"), USUAL, false);
    let looks = |letter| {
        buffer.content.iter().filter(|cell| cell.symbol() == letter).map(|cell| cell.modifier).collect::<Vec<_>>()
    };
    let [dim, bold, marked] =
        [Style::new().dim(), Style::new().bold(), Style::new().bold().reversed()].map(|style| style.add_modifier);
    assert_eq!([looks("Y"), looks("X"), looks("Z")], [vec![bold], vec![dim, bold], vec![marked]]);
}

#[test]
fn an_offensive_word_scores_but_does_not_stay_on_the_screen() {
    let text = screen(Player::home("").dealt("PARCS").keys("crap<enter>cap<enter><tab>"), USUAL).replace("SCRAP", "");
    assert!(text.contains("****            4") && !text.contains("CRAP "), "{text}");
}

#[test]
fn the_footer_and_the_help_show_rebound_keys() {
    let mut player = Player::home("keys.answers = 'F2'").dealt("TAC");
    assert!(screen(&mut player, USUAL).contains("F2 answers"));
    let help = screen(player.keys("?"), USUAL);
    assert!(help.contains("F2") && !help.contains("Tab"));
}

#[test]
fn with_no_colour_the_selected_word_is_a_band_and_a_large_window_has_lines() {
    let mut player = Player::home("ui.theme = 'none'").searching(WORDS);
    player.keys("<tab>]");
    assert_snapshot!("strokes", screen(&mut player, USUAL) + &screen(&mut player, (130, 46)));
}

#[test]
fn every_topics_whole_list_is_in_view_in_play_and_in_the_key() {
    for topic in crate::words::topics::Topic::all() {
        let mut player = Player::home(&format!("search.topic = '{topic}'"));
        let puzzle = player.choose("Word search").search_play().game.puzzle;
        for keys in ["", "<ctrl-t>", "<tab>"] {
            let shown = screen(player.keys(keys), USUAL);
            assert!(
                puzzle.entries.iter().all(|entry| shown.contains(&format!("  {}", entry.in_capitals()))
                    || shown.contains(&format!("› {}", entry.in_capitals()))),
                "{shown}"
            );
        }
    }
}

#[test]
fn in_a_small_window_the_selected_word_is_in_view_and_no_hint_is_cut() {
    let mut player = Player::search();
    player.keys("<tab>");
    for place in player.search_play().game.puzzle.places.clone() {
        let shown = screen(&mut player, SMALL);
        assert!(shown.contains(&format!("row {}, column {} {}", place.row(), place.column(), place.direction.arrow())));
        assert!(place.cells().all(|cell| point_of(&player, cell).is_some()), "{shown}");
        player.keys("]");
    }
    let mut player = Player::home("search.clues = true").searching("otter: a sleek furry river animal");
    let message = player.keys("<ctrl-t>").message();
    assert!(message.starts_with("Clue 1 starts at row") && screen(&mut player, SMALL).contains(&message));
}

#[test]
fn a_click_on_the_key_selects_a_word_and_marks_nothing() {
    let mut player = Player::search();
    screen(player.keys("<tab>"), USUAL);
    let point = point_of(&player, player.ends_of(4).1).unwrap();
    player.input(Input::Mouse(Mouse::Press, point)).input(Input::Mouse(Mouse::Release, point));
    assert_eq!((player.search_screen().list.selected, player.search_play().anchor), (Some(4), None));
}

#[test]
fn clues_still_to_solve_stay_in_view_and_a_hint_scrolls_to_its_own() {
    let list: String = ('a'..='z')
        .map(|letter| format!("{letter}{letter}xyz: the long clue for the letter {letter}{letter}\n"))
        .collect();
    let mut player = Player::home("search.clues = true").searching(&list);
    assert!(!screen(&mut player, USUAL).contains("26."));
    assert!(screen(player.keys(&"<ctrl-t>".repeat(51)), USUAL).contains("› 26."));
    for word in (0..26).filter(|word| ![0, 12, 25].contains(word)) {
        screen(player.find(word), USUAL);
    }
    let shown = screen(&mut player, USUAL);
    assert!(["1. the", "13. the", "26. the"].iter().all(|clue| shown.contains(clue)), "{shown}");
}

#[test]
fn found_words_lie_on_quiet_tints_and_only_the_newest_or_the_selected_one_is_bright() {
    let mut player = Player::home("ui.theme = 'dark'").searching(WORDS);
    let ink_of_words = |player: &mut Player| {
        let buffer = drawn(player, USUAL, true);
        let cell =
            |word| point_of(player, player.ends_of(word).0).map(|point| buffer[(point.x, point.y)].clone()).unwrap();
        [0, 1, 2].map(cell).map(|cell| (cell.fg == Color::Indexed(253), cell.bg == Color::Indexed(234)))
    };
    let (plain, quiet, bright) = ((true, true), (true, false), (false, false));
    assert_eq!(ink_of_words(player.find(0).find(1)), [quiet, bright, plain]);
    assert_eq!(ink_of_words(player.keys("]")), [bright, quiet, plain]);
}

#[test]
fn a_wide_window_spaces_the_letters_and_numbers_every_column_at_the_top() {
    assert!(screen(&mut Player::search(), (120, 36)).contains("9  10 11 12 13 14 15 16 17 18 19 20"));
}
