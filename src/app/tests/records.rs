//! What may set a record, and what a daily puzzle remembers.

use super::*;
use crate::games::pool::PoolFlags;

fn one_trial() -> Player {
    let mut player = Player::home("pool.trials = 1").dealt("NRACXFLENQ");
    player.keys("car<enter>");
    player
}

#[test]
fn only_an_unassisted_game_sets_a_record() {
    let mut player = one_trial();
    for (tiles, keys, is_personal_best, best) in
        [("NRACXFLENY", "<tab>larceny", false, 3), ("NRACXFLENZ", "flex", true, 4)]
    {
        player = player.dealt(tiles);
        player.keys(keys).keys("<enter>");
        let stats = player.app.shared.stats(Kind::POOL).into_pool();
        assert_eq!((player.ending().unwrap().is_personal_best, stats.best_score), (is_personal_best, Some(best)));
    }
}

#[test]
fn a_record_is_beaten_only_by_a_game_of_the_same_size() {
    let mut player = Player::home("pool.trials = 1").dealt("CAT");
    player.keys("cat<enter>");
    assert!(!player.dealt("NRACXFLENY").keys("larceny<enter>").ending().unwrap().is_personal_best);
}

#[test]
fn tiles_that_were_finished_left_or_given_up_set_no_record_in_any_order() {
    for (first_time, is_personal_best) in
        [("", true), ("zz<enter>", false), ("<tab>", false), ("<tab><esc><esc><delete>y", false)]
    {
        let mut player = one_trial().dealt("NRACXFLENY");
        player.keys(first_time);
        let mut player = player.dealt("YNELFXCARN");
        assert_eq!(player.keys("larceny<enter>").ending().unwrap().is_personal_best, is_personal_best, "{first_time}");
        assert_eq!(
            player.app.shared.stats(Kind::POOL).into_pool().best_score,
            Some(if is_personal_best { 7 } else { 3 })
        );
    }
}

#[test]
fn a_daily_that_is_given_up_leaves_the_list_and_keeps_its_moves() {
    for giving_up in ["<esc><delete>y", "<ctrl-n><down><enter><esc><delete>y"] {
        let mut player = Player::home("");
        player.choose("Daily pool").keys("zzz<enter>").keys(giving_up);
        assert!(player.app.shared.data.saved.is_empty());
        assert_eq!(player.choose("Daily pool").game().counter(), "Trial 2 of 10");
        assert_eq!((player.app.shared.data.saved.len(), player.app.shared.data.put_away.len()), (1, 0));
    }
}

#[test]
fn a_look_at_the_daily_sprint_is_not_given_back_by_starting_another() {
    let mut player = Player::home("");
    player.choose("Daily sprint").keys("<enter>").send(seconds(50)).keys("<ctrl-n><down><enter><esc>");
    assert_eq!(player.choose("Daily sprint").game().clock(), Some(70));
}

#[test]
fn tab_asks_before_it_spoils_a_daily_and_giving_up_does_not_undo_that() {
    for daily in ["Daily pool", "Daily search"] {
        let mut player = Player::home("");
        assert!(!player.choose(daily).keys("<tab><enter>").game().session.conduct.assisted);
        assert!(player.keys("<tab>y").saved().session.shows_key);
        assert!(player.keys("<esc><esc><delete>y").app.shared.data.saved.is_empty());
        assert!(player.choose(daily).game().session.conduct.assisted);
    }
}

#[test]
fn a_finished_daily_of_any_mode_reopens_its_review_and_one_key_copies_its_result() {
    for (mode, title, squares) in [
        ("pool", "pool: Beginner, 10 points", "🟪🟥⬜⬜⬜⬜⬜⬜⬜⬜"),
        ("hoard", "hoard: Apprentice, 15 points", "⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜"),
        ("sprint", "sprint: Apprentice, 28 points", "🟩⬜⬜⬜⬜⬜⬜⬜⬜⬜"),
    ] {
        let (mut player, row) = (Player::home(""), &format!("Daily {mode}"));
        let longest = player.choose(row).keys("<enter>").pool_play().game.answers().common().next().unwrap().to_owned();
        player.keys(&longest).keys("<enter>zzzz<enter><ctrl-e>y<esc>").choose(row).keys("c");
        let Some(Effect::Copy(text)) = player.effects.last() else { panic!("nothing was copied") };
        assert!(
            text.starts_with(&format!("wordhoard 2026-03-14\n{title}\n{squares} ")) && !text.contains(&longest),
            "{text}"
        );
        assert_eq!((player.app.shared.data.history.len(), player.app.shared.data.saved.len()), (1, 0));
    }
}

#[test]
fn a_sprint_waits_face_down_for_enter() {
    let mut player = Player::home("pool.mode = 'sprint'");
    player.choose("Letter pool").keys("abcd<tab><ctrl-t>").send(seconds(30));
    assert_eq!((player.game().clock(), player.app.next_tick(), player.game().has_progress()), (Some(120), None, false));
    let game = player.keys("<esc><enter><enter>").send(seconds(30)).game();
    assert_eq!((game.clock(), game.session.conduct.paused, game.has_progress()), (Some(90), false, true));
}

#[test]
fn a_sprint_that_was_left_or_suspended_is_paused_and_sets_no_best() {
    type Break = fn(&mut Player) -> &mut Player;
    let breaks: [(Break, bool); 4] = [
        (|player| player.keys("?<esc>"), false),
        (|player| player.keys("<esc><enter><enter>"), true),
        (|player| player.keys("<ctrl-z><enter>"), true),
        (|player| player.send(Event::Resumed).keys("<enter>"), true),
    ];
    for (take_break, is_paused) in breaks {
        let mut player = Player::home("pool.mode = 'sprint'").dealt("NRACXFLENY");
        let game = take_break(&mut player).keys("larceny<enter>").send(seconds(120)).game();
        let best = player.app.shared.stats(game.kind()).into_pool().best_score;
        assert_eq!((game.session.conduct.paused, best), (is_paused, (!is_paused).then_some(10)));
    }
}

#[test]
fn the_players_own_tiles_dictionary_or_time_limit_set_no_best() {
    for (settings, letters, time, sets_a_best) in [
        ("pool.mode = 'sprint'", None, None, true),
        ("pool.mode = 'sprint'", None, Some(120), true),
        ("pool.mode = 'sprint'", None, Some(0), false),
        ("pool.mode = 'sprint'", None, Some(600), false),
        ("pool.mode = 'sprint'", Some("NRACXFLENY"), None, false),
        ("pool.dictionary = 'mine.txt'", None, None, false),
        ("", None, Some(60), true),
    ] {
        let player = Player::home(settings);
        let (mode, flags) = (player.app.shared.settings.pool.mode, Some(PoolFlags { time, ..PoolFlags::default() }));
        let mut player =
            player.started(Start::Pool { mode, flags, letters: letters.map(|text| text.parse().unwrap()), seed: None });
        let kind = player.keys("<enter><ctrl-e>y").ending().unwrap().game.kind();
        assert_eq!(player.app.shared.stats(kind).into_pool().best_score.is_some(), sets_a_best, "{settings} {time:?}");
    }
}
