//! Several copies of the program that share one folder.

use super::*;

/// Types in one window of several, as the runtime does: the news comes first, and the changes are stored after.
fn type_in((player, store): &mut (Player, Store), keys: &str) {
    if let Some(news) = store.news() {
        player.send(news);
    }
    flush(player.send(Event::Tick(std::time::Duration::from_secs(1))).keys(keys), store);
}

#[test]
fn two_copies_in_one_game_each_keep_their_moves() {
    let folder = TempDir::new().unwrap();
    flush(Player::pool().keys("car<enter>"), &mut Store::at(folder.path()));
    let mut copies = [resumed(folder.path()), resumed(folder.path())];
    for ((player, store), word) in copies.iter_mut().zip(["flex<enter>", "clean<enter>"]) {
        flush(player.keys(word), store);
    }
    let games = Store::at(folder.path()).load(&mut Vec::new()).saved.into_iter();
    let scores = games.map(|game| Player::with_saved("", vec![game]).started(Start::Continue).pool_play().game.score());
    assert_eq!(scores.into_iter().collect::<Vec<_>>(), [7, 8]);
}

#[test]
fn a_second_window_that_only_looks_costs_no_record_and_leaves_no_save() {
    for looker_leaves_first in [true, false] {
        let folder = TempDir::new().unwrap();
        flush(Player::home("pool.trials = 3").dealt("NRACXFLENY").keys("car<enter>"), &mut Store::at(folder.path()));
        let [mut playing, mut looking] = [resumed(folder.path()), resumed(folder.path())];
        type_in(&mut looking, " x");
        type_in(&mut playing, "flex<enter>");
        type_in(&mut looking, if looker_leaves_first { "<ctrl-c>" } else { " " });
        assert_eq!(saves_in(folder.path()).len(), 1);
        type_in(&mut playing, "clean<enter>");
        type_in(&mut looking, "<ctrl-c>");
        let data = Store::at(folder.path()).load(&mut Vec::new());
        assert_eq!((data.saved.len(), data.history.len()), (0, 1));
        assert!(data.history[0].completion.can_be_a_best());
    }
}

#[test]
fn help_in_one_window_marks_the_other_and_a_daily_counts_once() {
    for (help, marks) in [("<tab>y", "assisted"), ("<ctrl-t><ctrl-t>", "2 hints")] {
        let folder = TempDir::new().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| (Player::home(""), Store::at(folder.path())));
        for window in [&mut first, &mut second] {
            window.0.choose("Daily pool");
            type_in(window, "zz<enter>");
        }
        type_in(&mut second, help);
        type_in(&mut first, "<ctrl-e>y");
        type_in(&mut second, "<ctrl-e>y");
        let data = Store::at(folder.path()).load(&mut Vec::new());
        assert_eq!((data.saved.len(), data.history.len()), (0, 1));
        assert_eq!(data.history[0].completion.conduct.marks(), [marks]);
    }
}

#[test]
fn copies_that_finish_at_once_lose_no_game() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut store = Store::at(folder.path());
                (0..10).for_each(|_| flush(Player::pool().keys("<ctrl-e>y"), &mut store));
            });
        }
    });
    assert_eq!(Store::at(folder.path()).load(&mut Vec::new()).history.len(), 40);
}

#[test]
fn a_list_that_another_window_has_saved_is_replaced_only_with_leave() {
    let folder = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| Store::at(folder.path()));
    let saved = || fs::read_to_string(folder.path().join("lists/Rivers.txt")).unwrap();
    assert_eq!(first.save_list("Rivers", "otter\n", false).unwrap().as_deref(), Some("Rivers"));
    assert!(second.save_list("Rivers", "otter\n", false).unwrap().is_some(), "the same words lose nothing");
    for name in ["Rivers", "RIVERS"] {
        assert_eq!((second.save_list(name, "heron\n", false).unwrap(), saved().as_str()), (None, "otter\n"));
    }
    assert_eq!(second.save_list("rivers", "heron\n", true).unwrap().as_deref(), Some("Rivers"));
    assert_eq!(saved(), "heron\n");
    Store::at(folder.path()).apply(Change::DeleteList("Rivers".to_owned()), &mut Vec::new()).unwrap();
    assert!(Store::at(folder.path()).load(&mut Vec::new()).lists.is_empty());
}
