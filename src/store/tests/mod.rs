mod releases;
mod windows;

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
fn a_broken_line_of_history_harms_no_other() {
    let (folder, mut notes) = (TempDir::new().unwrap(), Vec::new());
    let (path, broken) = (folder.path().join("history.jsonl"), "{\"format\":3}\n{\"format\":1,\"da");
    fs::write(&path, broken).unwrap();
    let mut store = Store::at(folder.path());
    flush(Player::pool().keys("<ctrl-e>y"), &mut store);
    assert_eq!(store.load(&mut notes).history.len(), 1);
    assert!(notes[0].contains("2 lines") && fs::read_to_string(path).unwrap().starts_with(broken));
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
fn a_save_of_an_unknown_mode_is_from_a_newer_release() {
    let old = include_str!("../../../tests/fixtures/format-2/hoard-save.json").replace("hoard", "marathon");
    for save in [old, saved(&Player::pool()).replace("classic", "marathon")] {
        let (folder, mut notes) = (with_a_save(save.as_bytes()), Vec::new());
        assert!(Store::at(folder.path()).load(&mut notes).saved.is_empty() && notes[0].contains("newer release"));
        assert_eq!(fs::read_to_string(folder.path().join("saves/game.json")).unwrap(), save);
    }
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
