//! What stands around the games: menus, saving, dailies and settings.

use jiff::civil::date;

use super::*;
use crate::games::{Kind, Play};

fn discards(player: &Player) -> usize {
    player.effects.iter().filter(|effect| matches!(effect, Effect::Store(Change::Discard(_)))).count()
}

#[test]
fn switching_games_loses_neither() {
    let mut player = Player::pool();
    let counter = player.keys("car<enter><esc>").choose("Word search").find(0).game().counter();
    assert!(counter.starts_with("Found 1 of"));
    player.keys("<esc>");
    assert_eq!(player.choose("Letter pool").pool_play().game.score(), 3);
    assert_eq!(player.keys("<esc>").choose("Word search").game().counter(), counter);
}

#[test]
fn every_move_is_saved() {
    let mut player = Player::pool();
    for (key, entry) in [("c", "C"), ("a", "CA"), ("<backspace>", "C")] {
        let Some(Change::Save(saved)) = player.keys(key).changes().last() else { panic!("{key} was not saved") };
        assert_eq!(if let Play::Pool(play) = &saved.play { play.typing.as_str() } else { "" }, entry);
    }
}

#[test]
fn quitting_and_suspending_save_first() {
    assert!(matches!(Player::search().keys("<ctrl-c>").effects[1..], [Effect::Store(Change::Save(_)), Effect::Quit]));
    assert!(matches!(Player::pool().keys("?<ctrl-z>").effects[1..], [Effect::Store(Change::Save(_)), Effect::Suspend]));
}

#[test]
fn a_new_game_over_an_unfinished_one_asks_first() {
    for (answer, counter, games, given_up) in
        [("n", "Trial 2 of 10", 1, 0), ("y", "Trial 1 of 10", 2, 0), ("<down><enter>", "Trial 1 of 10", 1, 1)]
    {
        let mut player = Player::pool();
        assert!(matches!(player.keys("car<enter><ctrl-n>").app.overlays[..], [Overlay::Question(_)]));
        assert_eq!(player.keys(answer).game().counter(), counter);
        assert_eq!((player.app.shared.data.saved.len(), discards(&player)), (games, given_up));
    }
}

#[test]
fn an_untouched_game_is_replaced_without_asking() {
    let mut player = Player::pool();
    assert!(player.keys("<ctrl-n>").app.overlays.is_empty());
    assert_eq!((player.app.shared.data.saved.len(), discards(&player)), (1, 1));
}

#[test]
fn a_game_from_the_command_line_keeps_the_unfinished_one() {
    let unfinished = Player::pool().keys("car<enter>").saved();
    let mut player = Player::with_saved("", vec![unfinished]).dealt("ABCDE");
    assert_eq!(discards(&player), 0);
    assert_eq!(player.keys("<esc>").choose("Saved games").keys("<down><enter>").pool_play().game.score(), 3);
}

#[test]
fn a_game_that_was_only_opened_is_continued_unless_one_of_its_kind_is_under_way() {
    let played = Player::pool().keys("car<enter>").saved();
    for (opened, counter) in [(Player::search(), "Found 0 of 10"), (Player::pool(), "Trial 2 of 10")] {
        let player = Player::with_saved("", vec![played.clone(), opened.saved()]);
        assert_eq!(player.started(Start::Continue).game().counter(), counter);
    }
}

#[test]
fn a_saved_game_is_given_up_only_on_a_yes() {
    let mut player = Player::pool();
    player.keys("car<enter><esc>").choose("Saved games").keys("<delete><enter>");
    assert_eq!(discards(&player), 0);
    assert_eq!(discards(player.keys("<delete>y")), 1);
}

#[test]
fn dailies_ignore_every_setting() {
    let settings = "[pool]\nsize = 5\ndraw = 'uniform'\n[search]\nsize = 9\nlevel = 'easy'\n[words]\nblock = ['ea']";
    let [mut usual, mut odd] = ["", settings].map(Player::home);
    assert_eq!(usual.choose("Daily pool").pool_play().game, odd.choose("Daily pool").pool_play().game);
    let [usual, odd] =
        [usual, odd].map(|mut player| player.keys("<esc>").choose("Daily search").search_play().game.puzzle.clone());
    assert_eq!(usual.codes(), odd.codes());
}

/// If these change, players on two releases no longer share a daily puzzle.
#[test]
fn dailies_are_pinned() {
    let on = |kind, day| {
        let mut player = Player::home("");
        player.send(Event::Today(date(2026, 3, day)));
        player.started(Start::Daily(kind, date(2026, 3, day)))
    };
    assert_eq!(on(Kind::POOL, 14).pool_play().game.letters().as_str(), "RGTOIEOATN");
    assert_eq!(on(Kind::POOL, 15).pool_play().game.letters().as_str(), "IEAUOHTSXN");
    let puzzle = on(Kind::Search, 14).search_play().game.puzzle.clone();
    let top_row: String = (1..=20).filter_map(|column| puzzle.letter(1, column)).collect();
    assert_eq!(top_row, "LTNOFLCURSOROTP");
}

#[test]
fn a_daily_builds_a_streak_and_shares_no_word() {
    let mut player = Player::home("");
    for day in [14, 15] {
        player.send(Event::Today(date(2026, 3, day))).choose("Daily search").send(seconds(61)).find_all().keys("<esc>");
    }
    assert_eq!(player.app.shared.stats(Kind::Search).into_search().tally.streak.current, 2);
    let share = "wordhoard 2026-03-15 · 2-day streak\nsearch: 25 words in 1:01\n🟩 3:29 under the target of 4:30";
    assert_eq!(player.app.shared.shares()[1], share);
    assert_eq!(player.choose("Daily search").ending().unwrap().game.clock(), Some(61), "it reopens its result");
    assert_eq!(player.app.shared.stats(Kind::Search).into_search().tally.games, 2);
}

#[test]
fn the_settings_screen_writes_a_change_and_the_next_game_has_it() {
    let mut player = Player::home("");
    player.choose("Settings").keys("<left><left>");
    assert!(
        matches!(player.effects.last(), Some(Effect::WriteSettings(keys)) if *keys == [("pool".into(), "size".into())])
    );
    assert_eq!(player.keys("<esc>").choose("Letter pool").pool_play().game.letters().count(), 8);
}

#[test]
fn a_topic_is_picked_with_its_level_and_size() {
    let mut player = Player::home("");
    player.choose("Topics").keys("<home><left><left><down><left>").choose("Space");
    let puzzle = &player.search_play().game.puzzle;
    assert_eq!((puzzle.title.as_deref(), puzzle.width()), (Some("Space"), 19));
    assert!(puzzle.directions().all(|direction| ["E", "S"].contains(&&*direction.to_string())));
}

#[test]
fn a_rebound_key_replaces_the_usual_one() {
    let mut player = Player::home("keys.answers = 'F2'").dealt("TAC");
    assert!(!player.keys("<tab>").saved().session.shows_key);
    assert!(player.keys("<f2>").saved().session.shows_key);
}

#[test]
fn a_failing_disk_gives_one_warning_and_play_goes_on() {
    let mut player = Player::pool();
    for key in ["c", "a", "r", "<enter>"] {
        player.keys(key).send(Event::Stored { notes: Vec::new(), failure: Some("full".into()) });
    }
    assert_eq!((player.app.shared.notes.all.len(), player.pool_play().game.score()), (1, 3));
}

#[test]
fn slow_work_can_be_cancelled_and_the_old_game_is_kept_until_the_new_one_is_there() {
    let mut player = Player::search();
    player.is_slow = true;
    player.find(0).keys("<ctrl-n><down><enter>");
    assert!(matches!((&player.app.overlays[..], player.request()), ([Overlay::Busy(..)], Request::Deal(_))));
    assert!(matches!(player.keys("j<tab><esc>").effects.last(), Some(Effect::Cancel(_))));
    assert_eq!((player.game().counter().as_str(), discards(&player)), ("Found 1 of 10", 0));
    assert!(player.app.overlays.is_empty() && !player.game().session.conduct.assisted);
}

#[test]
fn the_reply_to_work_that_was_called_off_is_not_taken_for_that_of_the_next() {
    let mut player = Player::search();
    player.is_slow = true;
    let Some(&Effect::Start(stale, _)) = player.keys("<ctrl-n>").effects.last() else { panic!("nothing is dealt") };
    player.keys("<esc><ctrl-n>").send(Event::Reply(stale, Reply::Failed("too late".into())));
    assert!(player.app.shared.notes.all.is_empty() && matches!(player.app.overlays[..], [Overlay::Busy(..)]));
}

#[test]
fn the_calendar_opens_past_days_and_no_future_one() {
    let opened = |keys| Player::home("").choose("Calendar").keys(keys).game().title();
    assert_eq!(opened("<up><left><enter><enter>"), "Daily letter pool · 2026-03-06");
    assert!(opened("<pgdn><enter><up><enter>").starts_with("Daily word search · 2026-03-14 · "));
}

#[test]
fn typing_finds_a_topic() {
    assert_eq!(Player::home("").choose("Topics").keys("hal<enter>").game().title(), "Word search · Halloween");
}

#[test]
fn every_kind_of_puzzle_can_be_chosen_with_a_topic() {
    let of_kind = |steps: usize| {
        let mut player = Player::home("");
        player
            .choose("Topics")
            .keys("<up>")
            .keys(&"<right>".repeat(steps))
            .choose("Film")
            .search_play()
            .game
            .puzzle
            .clone()
    };
    assert!(of_kind(1).shows_clues() && of_kind(2).secrets().count() == 3 && of_kind(3).is_exact());
    let shaped = of_kind(4);
    assert_eq!((shaped.width(), shaped.letter(1, 1), shaped.shows_clues()), (20, None, false));
}

#[test]
fn a_finished_topic_shows_its_best_time() {
    let mut player = Player::home("search.size = 9");
    for time in [75, 61, 90] {
        player.choose("Topics").choose("Film").send(seconds(time)).find_all().keys("<esc>");
    }
    let Screen::Topics(topics) = &player.choose("Topics").keys("film").app.screen else {
        panic!("no topics are shown")
    };
    assert!(
        matches!(&topics.menu.rows[3].value, crate::app::parts::Value::Detail(text) if text.starts_with("✓ best 1:01 for "))
    );
}

#[test]
fn the_home_screens_cursor_is_where_it_was_left_unless_a_game_was_played() {
    fn selected(player: &Player) -> &str {
        let Screen::Home(home) = &player.app.screen else { panic!("not at home") };
        &home.menu.rows[home.menu.selected].label
    }
    for row in ["Statistics", "Calendar", "Settings", "Topics", "Make a puzzle"] {
        assert_eq!(selected(Player::home("").choose(row).keys("<esc>")), row);
    }
    assert_eq!(selected(Player::home("").choose("Calendar").keys("<enter><enter><esc>")), "Daily pool");
    assert_eq!(selected(Player::home("").choose("Calendar").keys("<left><enter><enter><esc>")), "Calendar");
    assert_eq!(selected(Player::search().keys("<esc>")), "Word search");

    let hoard = Player::home("pool.mode = 'hoard'").dealt("RANCELDA").keys("land<enter>").saved();
    let mut player = Player::with_saved("", vec![Player::search().find(0).saved(), hoard]);
    assert_eq!(selected(&player), "Letter pool");
    assert_eq!(player.keys("<enter>").pool_play().game.score(), 1);
}
