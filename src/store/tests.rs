use std::{fs, path::PathBuf, thread};

use jiff::Timestamp;
use tempfile::TempDir;

use super::*;
use crate::{
    app::{Event, Start, script::Player},
    games::{
        Kind, Play, Session, Stats,
        pool::{Fingerprint, HOARD, PoolPlay, SPRINT},
    },
    print::Paper,
    puzzle::{Level, PuzzleFile, SearchSettings},
};

/// Plays the effects so far into a store.
fn flush(player: &mut Player, store: &mut Store) {
    for change in player.changes() {
        store.apply(change.clone(), &mut Vec::new()).unwrap();
    }
    player.effects.clear();
}

/// A new run of the program, in the game played last.
fn resumed(folder: &Path) -> (Player, Store) {
    let (mut store, mut notes) = (Store::at(folder), Vec::new());
    let player = Player::with_saved("", store.load(&mut notes).saved).started(Start::Continue);
    assert_eq!(notes, [""; 0]);
    (player, store)
}

fn saves_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder.join("saves")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn with_a_save(bytes: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    fs::write(folder.path().join("saves/game.json"), bytes).unwrap();
    folder
}

fn saved(player: &Player) -> String {
    String::from_utf8(save_format::write(&player.saved(), Timestamp::UNIX_EPOCH).unwrap()).unwrap()
}

#[test]
fn either_game_resumes_exactly() {
    let (mut pool, mut search) = (Player::pool(), Player::search());
    pool.keys("car<enter>zoo<enter> <ctrl-t><ctrl-t>fl");
    search.find(3).send(Event::Tick(std::time::Duration::from_millis(4321))).keys("<ctrl-t><tab> ");
    for mut before in [pool, search] {
        let folder = TempDir::new().unwrap();
        flush(&mut before, &mut Store::at(folder.path()));
        let (after, _) = resumed(folder.path());
        assert_eq!(saved(&after), saved(&before));
        assert_eq!(after.game().counter(), before.game().counter());
        assert_eq!(saves_in(folder.path()).len(), 1);
    }
}

#[test]
fn a_finished_game_moves_from_the_saves_to_the_history() {
    let folder = TempDir::new().unwrap();
    flush(Player::search().find_all(), &mut Store::at(folder.path()));
    assert_eq!(saves_in(folder.path()).len(), 0);
    assert_eq!(Store::at(folder.path()).load(&mut Vec::new()).history.len(), 1);
}

#[test]
fn a_damaged_save_is_kept_aside_and_reported() {
    let (pool, search) = (saved(Player::pool().keys("car<enter>")), saved(Player::search().find(0)));
    for damaged in [
        String::new(),
        pool[..pool.len() / 2].to_owned(),
        pool.replace(r#""trials":10"#, r#""trials":0"#),
        pool.replace(r#"["CAR"]"#, r#"["CAR","CAR"]"#),
        search.replace(r#""found":[0]"#, r#""found":[10]"#),
        search.replace(r#""letters":"JAVA""#, r#""letters":"LAVA""#),
    ] {
        let (folder, mut notes) = (with_a_save(damaged.as_bytes()), Vec::new());
        assert!(Store::at(folder.path()).load(&mut notes).saved.is_empty(), "{damaged}");
        let kept = folder.path().join("saves").join("game.json.damaged");
        assert_eq!(notes, [format!("A damaged save was kept aside: {}", kept.display())]);
        assert_eq!(fs::read_to_string(kept).unwrap(), damaged);
    }
}

#[test]
fn a_save_from_a_newer_release_is_reported_and_never_overwritten() {
    let newer = br#"{"format":99,"game":"anything"}"#;
    let (folder, mut notes) = (with_a_save(newer), Vec::new());
    let mut store = Store::at(folder.path());
    assert!(store.load(&mut notes).saved.is_empty());
    assert!(notes[0].contains("newer release"));
    flush(Player::pool().keys("car<enter><ctrl-e>y"), &mut store);
    assert_eq!(fs::read(folder.path().join("saves/game.json")).unwrap(), newer);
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

/// Types in one window of several, as the runtime does: the news comes first, and the changes are stored after.
fn type_in((player, store): &mut (Player, Store), keys: &str) {
    if let Some(news) = store.news() {
        player.send(news);
    }
    flush(player.send(Event::Tick(std::time::Duration::from_secs(1))).keys(keys), store);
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
fn a_broken_line_of_history_harms_no_other() {
    let (folder, mut notes) = (TempDir::new().unwrap(), Vec::new());
    let (path, broken) = (folder.path().join("history.jsonl"), "{\"format\":3}\n{\"format\":1,\"da");
    fs::write(&path, broken).unwrap();
    let mut store = Store::at(folder.path());
    flush(Player::pool().keys("<ctrl-e>y"), &mut store);
    assert_eq!(store.load(&mut notes).history.len(), 1);
    assert!(notes[0].contains("2 lines") && fs::read_to_string(path).unwrap().starts_with(broken));
}

/// The fixtures were written by the first release. They never change, and every release must open them.
#[test]
fn format_1_opens_whole() {
    let folder = with_a_save(include_bytes!("../../tests/fixtures/format-1/pool-save.json"));
    let (mut player, _) = resumed(folder.path());
    assert_eq!((player.game().counter().as_str(), player.pool_play().typing.as_str()), ("Trial 3 of 10", "FL"));
    assert_eq!(player.pool_play().hint.as_ref().unwrap().word, "CANNERY");
    assert_eq!(player.keys("ex<enter>").pool_play().game.score(), 7);

    let folder = with_a_save(include_bytes!("../../tests/fixtures/format-1/search-save.json"));
    let (mut player, _) = resumed(folder.path());
    assert_eq!(player.game().counter(), "Found 1 of 3");
    assert!(player.game().session.conduct.assisted && player.search_screen().play.anchor.is_some());
    assert!(player.keys("<esc>").find_all().app.screen.behaviour().unfinished_game().is_none());

    fs::write(folder.path().join("history.jsonl"), include_bytes!("../../tests/fixtures/format-1/history.jsonl"))
        .unwrap();
    let history = Store::at(folder.path()).load(&mut Vec::new()).history;
    let of = |kind| Stats::of(kind, &history, history[0].completion.date);
    let (pool, search) = (of(Kind::POOL).into_pool(), of(Kind::Search).into_search());
    assert_eq!((pool.tally.games, pool.best_score, pool.tally.streak.current), (2, Some(27), 1));
    assert_eq!((search.tally.games, search.tally.assisted, search.words_found), (1, 1, 3));
}

/// These were first written by the second release.
#[test]
fn format_1_of_the_draft_the_lists_and_the_marks_opens_whole() {
    let folder = TempDir::new().unwrap();
    for (name, contents) in [
        ("draft.json", include_str!("../../tests/fixtures/format-1/draft.json")),
        ("lists/Rivers.txt", include_str!("../../tests/fixtures/format-1/list.txt")),
        ("spoiled/pool-2026-12-23", ""),
    ] {
        files::make_folder_for(&folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let kept = Store::at(folder.path()).load(&mut Vec::new());
    let options = "size = 7\nlevel = 'medium'\nshape = 'circle'\nclues = true\nmessage = 'Well done'\nsecret = 1\nlanguage = 'ar'";
    let draft = kept.draft.unwrap();
    assert_eq!((draft.text.as_str(), draft.title.as_str()), ("otter\nheron: a wader", "Rivers"));
    assert_eq!(draft.options, toml::from_str::<SearchSettings>(options).unwrap().options());
    assert_eq!(kept.lists["Rivers"], "# Rivers\notter\nheron: a wader\n");
    let Session { daily, conduct, .. } = kept.put_away[0].session;
    assert_eq!(
        (kept.put_away[0].kind(), daily, conduct.assisted),
        (Kind::POOL, Some(jiff::civil::date(2026, 12, 23)), true)
    );
}

/// The second release dealt other tiles for these days, from other common words.
#[test]
fn a_daily_of_the_second_release_opens_as_itself_with_its_par() {
    let folder = with_a_save(include_bytes!("../../tests/fixtures/format-1/daily-save.json"));
    let finished = include_str!("../../tests/fixtures/format-1/daily-history.jsonl");
    // UMAMI did not score then.
    let with_a_miss =
        finished.replace("12-25", "12-26").replace("SLLATTEEID", "AIMMUETDLS").replace("SATELLITED", "UMAMI");
    fs::write(folder.path().join("history.jsonl"), format!("{finished}{with_a_miss}")).unwrap();
    let on = |day| {
        let kept = Store::at(folder.path()).load(&mut Vec::new());
        Player::with_data("", kept).started(Start::Daily(crate::games::Kind::POOL, jiff::civil::date(2026, 12, day)))
    };
    let stats = |play: PoolPlay| (play.game.letters().as_str().to_owned(), play.game.score(), play.ladder().par);
    assert_eq!(stats(on(24).pool_play()), ("EACPSENPID".to_owned(), 0, 71));
    assert_eq!(stats(on(25).pool_play()), ("SLLATTEEID".to_owned(), 17, 75));
    assert_eq!(on(25).review().ladder.steps, [0, 27, 42, 53, 64, 75], "it keeps the ranks that it had");
    assert_eq!(stats(on(26).pool_play()), ("AIMMUETDLS".to_owned(), 7, 75));
}

#[test]
fn a_hoard_and_a_sprint_resume_and_are_recorded_as_themselves() {
    for mode in ["hoard", "sprint"] {
        let folder = TempDir::new().unwrap();
        let mut player = Player::home(&format!("pool.mode = '{mode}'")).dealt("RANCELDA");
        flush(player.keys("clean<enter>zzzz<enter><ctrl-t><ctrl-t><ctrl-t>la"), &mut Store::at(folder.path()));
        let (mut resumed, mut store) = resumed(folder.path());
        let state = |player: &Player| (player.pool_play().game, player.pool_play().hint, player.pool_play().typing);
        assert_eq!(state(&resumed), state(&player));
        flush(resumed.keys("<enter><ctrl-e>y"), &mut store);
        let history = store.load(&mut Vec::new()).history;
        assert_eq!(history, [resumed.game().record(history[0].completion.date, false, &Default::default())]);
        assert_eq!(history[0].kind().to_string(), mode);
    }
}

#[test]
fn a_hoard_of_format_2_opens_whole_unless_its_words_were_tampered_with() {
    let save = include_str!("../../tests/fixtures/format-2/hoard-save.json");
    let (player, _) = resumed(with_a_save(save.as_bytes()).path());
    let play = player.pool_play();
    assert_eq!((play.game.counter().as_str(), play.game.score()), ("Found 1 of 4", 3));
    assert_eq!((play.hint.unwrap().start().as_str(), player.pool_play().typing.as_str()), ("RE", "TR"));
    for words in ["RENT ENTER TERN TREE", "ENTERTAINER ENTER RENT TERN TREE"] {
        let damaged = save.replace("ENTER RENT TERN TREE", words);
        assert!(matches!(save_format::read(damaged.as_bytes(), 0), Err(save_format::Unreadable::Damaged)), "{words}");
    }
}

#[test]
fn a_kill_between_the_history_and_the_save_counts_the_game_once() {
    let folder = TempDir::new().unwrap();
    let (mut store, mut player) = (Store::at(folder.path()), Player::pool());
    flush(player.keys("car<enter>"), &mut store);
    let save = saves_in(folder.path()).remove(0);
    let bytes = fs::read(&save).unwrap();
    flush(player.keys("<ctrl-e>y"), &mut store);
    fs::write(&save, bytes).unwrap();
    let kept = Store::at(folder.path()).load(&mut Vec::new());
    assert_eq!((kept.history.len(), kept.saved.len()), (1, 0));
}

#[test]
fn the_game_played_last_is_continued_though_the_clock_went_back() {
    let folder = with_a_save(saved(Player::search().find(0)).replace("1970-", "2999-").as_bytes());
    let (player, mut store) = resumed(folder.path());
    flush(player.dealt("NRACXFLENY").keys("car<enter>"), &mut store);
    assert_eq!(resumed(folder.path()).0.game().counter(), "Trial 2 of 10");
}

#[test]
fn a_draft_and_whatever_was_given_up_are_kept() {
    let (folder, mut player) = (TempDir::new().unwrap(), Player::home(""));
    player
        .choose("Make a puzzle")
        .keys("otter<enter>heron<esc>")
        .choose("Daily pool")
        .keys("<tab>y<ctrl-n><down><enter>zz<enter><ctrl-n><down><enter>");
    flush(&mut player, &mut Store::at(folder.path()));
    let kept = Store::at(folder.path()).load(&mut Vec::new());
    assert_eq!(kept.draft.clone().unwrap().text, "otter\nheron");
    assert_eq!((kept.saved.len(), kept.given_up.len()), (1, 1));
    assert!(Player::with_data("", kept).choose("Daily pool").game().session.conduct.assisted);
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

#[test]
fn a_daily_word_search_of_the_second_release_keeps_its_result() {
    let folder = TempDir::new().unwrap();
    let line = r#"{"format":1,"date":"2026-03-14","daily":"2026-03-14","assisted":false,"seconds":185,"game":"search","words":12,"width":20,"height":20,"hand":{"title":"Art"},"save":null}"#;
    fs::write(folder.path().join("history.jsonl"), line).unwrap();
    let mut player = Player::with_data("", Store::at(folder.path()).load(&mut Vec::new()));
    assert!(player.choose("Daily search").app.shared.notes.all[0].contains("12 words in 3:05"));
    assert_eq!(player.app.shared.stats(Kind::Search).into_search().tally.streak.current, 1);
}

fn copy_of(release: &str) -> TempDir {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release);
    let folder = TempDir::new().unwrap();
    for part in ["", "saves", "lists", "spoiled", "played"] {
        fs::create_dir_all(folder.path().join(part)).unwrap();
        for file in
            fs::read_dir(fixtures.join(part)).into_iter().flatten().flatten().filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), folder.path().join(part).join(file.file_name())).unwrap();
        }
    }
    folder
}

#[test]
fn what_the_third_release_stored_opens_whole() {
    let (folder, mut notes) = (copy_of("release-3"), Vec::new());
    let load = || Store::at(folder.path()).load(&mut Vec::new());
    let data = Store::at(folder.path()).load(&mut notes);
    assert_eq!(notes, [""; 0]);
    let saved: Vec<_> = data.saved.iter().map(|game| format!("{}: {}", game.kind(), game.counter())).collect();
    assert_eq!(saved, ["sprint: Found 1", "pool: Trial 1 of 10", "search: Found 0 of 2"]);
    let Play::Search(search) = &data.saved[2].play else { panic!("no word search") };
    assert!(search.game.puzzle.shows_clues() && search.game.puzzle.level == Level::Easy && search.hint.is_some());
    let history: Vec<_> = data.history.iter().map(|record| format!("{}: {}", record.name(), record.result())).collect();
    assert_eq!(
        history,
        [
            "Hoard · RANCELDA: Beginner, 3 points",
            "Daily sprint · 20 Dec: Beginner, 0 points",
            "Daily search · 21 Dec: 21 words in 0:00"
        ]
    );
    assert_eq!((data.given_up, data.mode), (vec![Fingerprint::of_tiles("COAT")], Some(&HOARD)));
    assert_eq!((data.draft.unwrap().text.as_str(), data.lists.len()), ("stoat\nvole", 1));
    let print = data.form_defaults.print.unwrap();
    assert_eq!((print.count, print.copies, print.chosen.paper), (3, 2, Paper::Letter));

    let daily = |kind, day| Player::with_data("", load()).started(Start::Daily(kind, jiff::civil::date(2026, 12, day)));
    assert_eq!(daily(Kind::Pool(&SPRINT), 20).review().ladder.steps, [0, 10, 33, 66, 115, 163]);
    let search = Start::Daily(Kind::Search, jiff::civil::date(2026, 12, 21));
    let result = Player::with_data("", load()).app.shared.bare_result(&search).unwrap();
    assert_eq!(result, "Daily search · 21 Dec: 21 words in 0:00. Only this result was kept.");
}

#[test]
fn a_finished_daily_opens_from_its_record_and_not_from_its_date_or_the_dictionary() {
    let (folder, mut player) = (TempDir::new().unwrap(), Player::home("pool.mode = 'hoard'"));
    let puzzle = player.choose("Daily search").find_all().search_play().game.puzzle;
    let mut player = player.started(Start::Daily(Kind::Pool(&HOARD), jiff::civil::date(2026, 3, 14)));
    let word = player.pool_play().game.answers().common().last().unwrap().to_owned();
    let all = player.keys(&word).keys("<enter><ctrl-e>y").pool_play().game.common_found().1;
    flush(&mut player, &mut Store::at(folder.path()));

    // Another date stands for a new generator, and one word fewer for a new dictionary.
    let path = folder.path().join("history.jsonl");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("03-14", "03-13").replace(&format!(" {word}\""), "\""))
        .unwrap();
    let open = |kind| {
        let data = Store::at(folder.path()).load(&mut Vec::new());
        Player::with_data("", data).started(Start::Daily(kind, jiff::civil::date(2026, 3, 13)))
    };
    assert_eq!(open(Kind::Search).search_play().game.puzzle.places, puzzle.places);
    let game = open(Kind::Pool(&HOARD)).pool_play().game;
    assert_eq!((game.common_found(), game.score()), ((0, all - 1), 1));
}

#[test]
fn an_old_save_is_the_same_game_once_it_is_written_in_the_current_form() {
    for release in ["release-2", "release-3"] {
        for game in Store::at(copy_of(release).path()).load(&mut Vec::new()).saved {
            let written = save_format::write(&game, Timestamp::UNIX_EPOCH).unwrap();
            let (played, again) = save_format::read(&written, 0).unwrap();
            assert!(written.starts_with(br#"{"format":3,"#) && save_format::write(&again, played).unwrap() == written);
        }
    }
}

#[test]
fn a_save_of_an_unknown_mode_is_from_a_newer_release() {
    let old = include_str!("../../tests/fixtures/format-2/hoard-save.json").replace("hoard", "marathon");
    for save in [old, saved(&Player::pool()).replace("classic", "marathon")] {
        let (folder, mut notes) = (with_a_save(save.as_bytes()), Vec::new());
        assert!(Store::at(folder.path()).load(&mut notes).saved.is_empty() && notes[0].contains("newer release"));
        assert_eq!(fs::read_to_string(folder.path().join("saves/game.json")).unwrap(), save);
    }
}

/// All that the program of the second release left in its folder, after a little of everything.
#[test]
fn what_the_second_release_stored_opens_whole() {
    let folder = copy_of("release-2");
    let mut notes = Vec::new();
    let kept = Store::at(folder.path()).load(&mut notes);
    assert_eq!(notes, [""; 0]);
    let games: Vec<_> = kept.saved.iter().map(|saved| (saved.counter(), saved.session.conduct.assisted)).collect();
    let expected = [("Found 1 of 3", false), ("Trial 2 of 10", false), ("Trial 3 of 10", false)];
    assert!(
        games.len() == 4 && expected.iter().all(|&(counter, assisted)| games.contains(&(counter.into(), assisted)))
    );
    assert_eq!(kept.draft.as_ref().unwrap().text, "otter\nheron:wades");
    assert_eq!(
        (kept.lists["Riverbank"].as_str(), kept.history.len(), kept.put_away.len()),
        ("otter\nheron:wades\n", 2, 1)
    );

    let settings = fs::read_to_string(folder.path().join("config.toml")).unwrap();
    let day = |day| jiff::civil::date(2026, 12, day);
    let daily = |kind, date| {
        let kept = Store::at(folder.path()).load(&mut Vec::new());
        Player::with_data(&settings, kept).started(Start::Daily(kind, date))
    };
    let finished = daily(Kind::POOL, day(20)).review().ending.game.clone();
    assert!(matches!(finished.play, Play::Pool(play) if play.game.score() == 4));
    assert_eq!(daily(Kind::POOL, day(21)).pool_play().game.letters().to_string(), "T R S P R M E A E A");
    let search = daily(Kind::Search, day(22));
    assert_eq!((search.search_play().game.puzzle.seed, search.game().session.conduct.assisted), (175510003, true));
    assert!(daily(Kind::POOL, day(23)).game().session.conduct.assisted);
    let puzzles = PuzzleFile::read(&fs::read_to_string(folder.path().join("puzzles.json")).unwrap()).unwrap();
    assert_eq!((puzzles.len(), puzzles[1].message.as_deref(), puzzles[1].secrets().count()), (2, Some("Well done"), 1));
}

#[test]
fn whatever_could_not_be_stored_is_stored_once_there_is_room() {
    let (parent, notes) = (TempDir::new().unwrap(), &mut Vec::new());
    // No folder can be made where a file is.
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let (mut store, mut player) = (Store::at(&folder), Player::pool());
    player.keys("car<enter><ctrl-e>y<esc>").choose("Word search").find(0).keys("<esc>");
    player.choose("Make a puzzle").keys("otter<enter>heron");
    assert!(player.changes().all(|change| store.apply(change.clone(), notes).is_err()));
    fs::remove_file(&folder).unwrap();
    store.write_unsaved(notes).unwrap();
    let kept = Store::at(&folder).load(notes);
    assert_eq!((kept.history.len(), kept.saved.len(), kept.draft.unwrap().text.as_str()), (1, 1, "otter\nheron"));
    assert!(kept.saved[0].counter().starts_with("Found 1 of") && notes.is_empty());
}
