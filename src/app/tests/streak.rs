//! A fortnight of daily puzzles, with the streak and the calendar checked each day.

use jiff::civil::{Date, date};

use super::*;
use crate::{
    app::{parts::Value, screens::calendar::Standing},
    games::pool::{HOARD, SPRINT},
};

const HOARD_GAME: Kind = Kind::Pool(&HOARD);

fn day(number: i8) -> Date {
    date(2026, 4, number)
}

fn open(player: Player, kind: Kind, number: i8) -> Player {
    let mut player = player.started(Start::Daily(kind, day(number)));
    // A sprint waits for this, and the other pools ignore it.
    if kind != Kind::Search {
        player.keys("<enter>");
    }
    player
}

/// Plays the longest words until the rank is Apprentice.
fn reach_apprentice(player: &mut Player) -> &mut Player {
    let play = player.pool_play();
    for word in play.game.answers().common() {
        if play.ladder().level(player.pool_play().game.score()) == 0 {
            player.keys(word).keys("<enter>");
        }
    }
    player
}

fn go_home(player: &mut Player) -> &mut Player {
    player.keys("<esc><esc><esc>")
}

fn heading(player: &mut Player) -> (String, String) {
    let Screen::Home(home) = &go_home(player).app.screen else { panic!("not at home") };
    let row = home.menu.rows.iter().find(|row| row.label.starts_with("Today")).unwrap();
    let Value::Detail(detail) = &row.value else { panic!("no detail") };
    (row.label.clone(), detail.clone())
}

#[test]
fn a_fortnight_with_a_missed_day_a_late_day_a_zero_and_an_open_hoard() {
    use Standing::*;
    type Moves = fn(&mut Player) -> &mut Player;
    let well: Moves = |player| reach_apprentice(player).keys("<ctrl-e>y");
    let zero: Moves = |player| player.keys("<ctrl-e>y");
    let hinted: Moves = |player| player.keys("<ctrl-t>").find_all();
    let answers_first: Moves = |player| reach_apprentice(player.keys("<tab>y<tab>")).keys("<ctrl-e>y");
    let answers_after: Moves = |player| reach_apprentice(player).keys("<tab>y<tab><ctrl-e>y");
    let one_word: Moves = |player| player.find(0);
    // Today, the puzzle and its day, how it is played, and then its standing and the home screen's streak.
    let fortnight: [(i8, Kind, i8, Moves, Standing, &str); 15] = [
        (1, Kind::POOL, 1, well, Earned, "✓ 1-day streak"),
        (2, HOARD_GAME, 2, reach_apprentice, Earned, "✓ 2-day streak"),
        (3, Kind::POOL, 3, zero, Played, "2-day streak"),
        (3, Kind::Search, 3, hinted, Earned, "✓ 3-day streak"),
        (5, Kind::Pool(&SPRINT), 5, well, Earned, "✓ 1-day streak"),
        (5, Kind::POOL, 4, well, Earned, "✓ 5-day streak"),
        (6, Kind::POOL, 6, answers_first, Played, "5-day streak"),
        (7, Kind::Search, 7, one_word, Played, ""),
        (8, HOARD_GAME, 8, answers_after, Earned, "✓ 1-day streak"),
        (9, Kind::Search, 7, Player::find_all, Late, "1-day streak"),
        (9, Kind::POOL, 9, well, Earned, "✓ 2-day streak"),
        (10, HOARD_GAME, 10, reach_apprentice, Earned, "✓ 3-day streak"),
        (12, Kind::POOL, 12, zero, Played, ""),
        (13, HOARD_GAME, 2, zero, Earned, ""),
        (14, Kind::POOL, 14, well, Earned, "✓ 1-day streak"),
    ];
    let mut player = Player::home("");
    for (today, kind, number, moves, standing, streak) in fortnight {
        player.send(Event::Today(day(today)));
        player = open(player, kind, number);
        assert_eq!(heading(moves(&mut player)).1, streak, "{kind} of day {number}, on day {today}");
        let Screen::Calendar(calendar) = &player.choose("Calendar").app.screen else { panic!("no calendar") };
        assert_eq!(calendar.played[&(kind, day(number))], standing, "{kind} of day {number}, on day {today}");
        go_home(&mut player);
    }
    assert_eq!(player.app.shared.streak().longest, 5);
}

#[test]
fn no_daily_opens_before_its_day() {
    let error = Player::home("").app.start(Start::Daily(Kind::POOL, date(2026, 3, 15))).unwrap_err();
    assert_eq!(error, "the daily puzzles of 2026-03-15 open on that day.");
}

#[test]
fn the_home_screen_says_when_today_is_done_and_one_text_shares_it_all() {
    let mut player = Player::home("");
    player.send(Event::Today(day(1)));
    for kind in Kind::all() {
        assert_eq!(heading(&mut player).0, "Today · 1 April");
        player = open(player, kind, 1);
        player.keys("<ctrl-t><ctrl-t>");
        _ = if kind == Kind::Search { player.find_all() } else { player.keys("<ctrl-e>y") };
    }
    assert_eq!(heading(&mut player).0, "Today is done · 1 April");
    let Some(Effect::Copy(text)) = player.keys("c").effects.last() else { panic!("nothing was copied") };
    let games: Vec<_> = text.lines().filter_map(|line| line.strip_suffix(", 2 hints")?.split(':').next()).collect();
    assert_eq!(games, ["pool", "hoard", "sprint", "search"], "{text}");
}
