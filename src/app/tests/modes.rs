//! The hoard and the sprint.

use super::*;
use crate::games::{
    Kind,
    pool::{CLASSIC, HOARD, SPRINT},
};

fn hoard() -> Player {
    Player::home("pool.mode = 'hoard'").dealt("RANCELDA")
}

fn sprint() -> Player {
    Player::home("pool.mode = 'sprint'").dealt("NRACXFLENY")
}

#[test]
fn a_hoard_has_six_verdicts_and_a_miss_costs_nothing() {
    let mut player = hoard();
    for (entry, message) in [
        ("land", "1 point for LAND!"),
        ("calendar", "15 points for CALENDAR!"),
        ("land", "LAND was entered earlier"),
        ("lends", "LENDS is an invalid word!"),
        ("dcra", "DCRA not in dictionary."),
        ("car", "CAR is too short."),
        ("car", "CAR is too short."),
    ] {
        assert_eq!(player.keys(entry).keys("<enter>").message(), message);
    }
    for first in 'a'..='z' {
        player.keys(&format!("{first}zzz<enter>"));
    }
    assert!(player.saved().counter().starts_with("Found 2 of "));
    assert_eq!((player.pool_play().game.score(), player.app.next_tick().is_some()), (16, true));
    assert_eq!(player.send(seconds(2)).app.next_tick(), None, "an idle hoard sleeps");
}

#[test]
fn an_extra_scores_but_is_not_needed_and_the_last_common_word_ends_a_hoard() {
    let mut player = hoard();
    assert_eq!(player.keys("carle<enter>").message(), "3 points for CARLE!");
    assert!(player.game().counter().starts_with("Found 0 of "));
    for word in player.pool_play().game.answers().clone().common() {
        assert!(player.ending().is_none());
        player.keys(word).keys("<enter>");
    }
    assert_eq!(player.review().ladder.rank(player.pool_play().game.score()), "Wordhoarder");
    assert_eq!(
        (
            player.app.shared.stats(Kind::Pool(&HOARD)).into_pool().tally.games,
            player.app.shared.stats(Kind::Pool(&CLASSIC)).into_pool().tally.games
        ),
        (1, 0)
    );
}

#[test]
fn a_hoard_never_asks_for_an_offensive_or_a_blocked_word() {
    let mut player = Player::home("pool.mode = 'hoard'\nwords.block = ['scar']").dealt("PARCS");
    let answers = player.pool_play().game.answers().clone();
    assert!(answers.common().all(|word| !["CRAP", "SCAR"].contains(&word)));
    assert_eq!(player.keys("crap<enter>").message(), "1 point for CRAP!");
}

#[test]
fn a_hoards_hint_is_for_a_short_word() {
    assert_eq!(hoard().keys("<ctrl-t>").pool_play().hint.unwrap().word.len(), 4);
}

#[test]
fn a_hint_is_for_the_blank_that_is_picked() {
    let mut player = hoard();
    let hinted = |player: &mut Player| player.keys("<ctrl-t>").pool_play().hint.unwrap().word;
    assert_eq!(hinted(player.keys("<up>")), "CALENDAR");
    assert_eq!(hinted(player.keys("acne<enter><down>")), "ACRE");
    assert_eq!(player.game().session.conduct.marks(), ["2 hints"]);
}

#[test]
fn the_settings_of_classic_leave_the_other_modes_alone() {
    for (mode, tiles, clock) in [("hoard", 8, None), ("sprint", 10, Some(120))] {
        let mut player =
            Player::home(&format!("[pool]\nmode = '{mode}'\nsize = 5\ntrials = 1\ntime = 9\ndraw = 'uniform'"));
        player.choose("Letter pool").keys("zzzz<enter>");
        assert_eq!((player.pool_play().game.letters().count(), player.saved().clock()), (tiles, clock));
    }
}

#[test]
fn what_is_typed_when_the_time_ends_counts_and_half_a_word_is_no_miss() {
    let classic = || Player::home("pool.time = 120").dealt("NRACXFLENY");
    for (mut player, typed, points) in [(sprint(), "larceny", 10), (classic(), "larceny", 7), (classic(), "larc", 0)] {
        assert!(player.send(seconds(119)).keys(typed).ending().is_none());
        let game = player.send(seconds(1)).pool_play().game;
        assert_eq!((player.message().as_str(), game.score(), game.misses().count()), ("Time is up!", points, 0));
    }
}

#[test]
fn the_mode_is_chosen_on_the_home_screen_and_each_keeps_its_own_game() {
    let mut player = Player::home("");
    player.keys("<right>");
    assert!(matches!(player.effects.last(), Some(Effect::Store(Change::Mode(mode))) if **mode == HOARD));
    let hoard = player.keys("<enter>zzzz<enter>").game();
    assert_eq!(hoard.kind(), Kind::Pool(&HOARD));
    assert_eq!(player.keys("<esc><right><enter>").game().kind(), Kind::Pool(&SPRINT));
    assert_eq!(player.keys("<ctrl-n>").game().kind(), Kind::Pool(&SPRINT));
    assert_eq!(player.keys("<esc><left><enter>").game().session.id, hoard.session.id);
    assert_eq!(player.keys("<esc>").choose("Daily hoard").game().title(), "Daily hoard · 2026-03-14");
}

#[test]
fn a_player_can_keep_looking_for_no_score_before_the_review() {
    let mut player = Player::home("pool.trials = 1").dealt("NRACXFLENY");
    assert_eq!(player.keys("car<enter>").message(), "3 points for CAR!");
    assert_eq!(player.keys("larceny<enter>").message(), "LARCENY was there too!");
    assert_eq!(player.keys("car<enter>").message(), "CAR was entered earlier");
    let labels: Vec<_> = player.keys("<enter>").review().words.rows.iter().map(|row| row.label.clone()).collect();
    assert!(labels.contains(&"+ LARCENY".to_owned()) && labels.contains(&"✓ CAR".to_owned()), "{labels:?}");
    let stats = player.app.shared.stats(Kind::POOL).into_pool();
    assert_eq!((player.pool_play().game.score(), stats.tally.games, stats.best_score), (3, 1, Some(3)));
}
