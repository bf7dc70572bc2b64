//! What earlier releases stored opens whole.

use super::*;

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

/// The fixtures were written by the first release. They never change, and every release must open them.
#[test]
fn format_1_opens_whole() {
    let folder = with_a_save(include_bytes!("../../../tests/fixtures/format-1/pool-save.json"));
    let (mut player, _) = resumed(folder.path());
    assert_eq!((player.game().counter().as_str(), player.pool_play().typing.as_str()), ("Trial 3 of 10", "FL"));
    assert_eq!(player.pool_play().hint.as_ref().unwrap().word, "CANNERY");
    assert_eq!(player.keys("ex<enter>").pool_play().game.score(), 7);

    let folder = with_a_save(include_bytes!("../../../tests/fixtures/format-1/search-save.json"));
    let (mut player, _) = resumed(folder.path());
    assert_eq!(player.game().counter(), "Found 1 of 3");
    assert!(player.game().session.conduct.assisted && player.search_screen().play.anchor.is_some());
    assert!(player.keys("<esc>").find_all().app.screen.behaviour().unfinished_game().is_none());

    fs::write(folder.path().join("history.jsonl"), include_bytes!("../../../tests/fixtures/format-1/history.jsonl"))
        .unwrap();
    let history = Store::at(folder.path()).load(&mut Vec::new()).history;
    let of = |kind| Stats::of(kind, &history, history[0].completion.date);
    let (pool, search) = (of(Kind::POOL).into_pool(), of(Kind::Search).into_search());
    assert_eq!((pool.tally.games, pool.best_score, pool.tally.streak.current), (2, Some(27), 1));
    assert_eq!((search.tally.games, search.tally.assisted, search.words_found), (1, 1, 3));
}

#[test]
fn a_right_to_left_puzzle_of_the_first_release_opens_with_its_message() {
    let puzzles = PuzzleFile::read(include_str!("../../../tests/fixtures/format-1/right-to-left-puzzle.json")).unwrap();
    assert_eq!((puzzles[0].message.as_deref(), puzzles[0].words().count()), (Some("שלום לכם"), 4));
}

/// These were first written by the second release.
#[test]
fn format_1_of_the_draft_the_lists_and_the_marks_opens_whole() {
    let folder = TempDir::new().unwrap();
    for (name, contents) in [
        ("draft.json", include_str!("../../../tests/fixtures/format-1/draft.json")),
        ("lists/Rivers.txt", include_str!("../../../tests/fixtures/format-1/list.txt")),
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
    let folder = with_a_save(include_bytes!("../../../tests/fixtures/format-1/daily-save.json"));
    let finished = include_str!("../../../tests/fixtures/format-1/daily-history.jsonl");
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
fn a_hoard_of_format_2_opens_whole_unless_its_words_were_tampered_with() {
    let save = include_str!("../../../tests/fixtures/format-2/hoard-save.json");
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
fn a_daily_word_search_of_the_second_release_keeps_its_result() {
    let folder = TempDir::new().unwrap();
    let line = r#"{"format":1,"date":"2026-03-14","daily":"2026-03-14","assisted":false,"seconds":185,"game":"search","words":12,"width":20,"height":20,"hand":{"title":"Art"},"save":null}"#;
    fs::write(folder.path().join("history.jsonl"), line).unwrap();
    let mut player = Player::with_data("", Store::at(folder.path()).load(&mut Vec::new()));
    assert!(player.choose("Daily search").app.shared.notes.all[0].contains("12 words in 3:05"));
    assert_eq!(player.app.shared.stats(Kind::Search).into_search().tally.streak.current, 1);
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

    let puzzles = PuzzleFile::read(&fs::read_to_string(folder.path().join("puzzles.json")).unwrap()).unwrap();
    assert_eq!(
        (puzzles.len(), puzzles[1].message.as_deref(), puzzles[1].secrets().count()),
        (2, Some("Große Grüße"), 1)
    );

    let settings = fs::read_to_string(folder.path().join("config.toml")).unwrap();
    let daily =
        |kind, day| Player::with_data(&settings, load()).started(Start::Daily(kind, jiff::civil::date(2026, 12, day)));
    assert_eq!(daily(Kind::Pool(&SPRINT), 20).review().ladder.steps, [0, 10, 33, 66, 115, 163]);
    let search = Start::Daily(Kind::Search, jiff::civil::date(2026, 12, 21));
    let result = Player::with_data("", load()).app.shared.bare_result(&search).unwrap();
    assert_eq!(result, "Daily search · 21 Dec: 21 words in 0:00. Only this result was kept.");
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
