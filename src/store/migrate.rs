//! Converts the saves, history and settings of earlier releases to the current form as they are read.
//!
//! This is the only file that knows what earlier releases wrote. It never changes a file: a game is written in the
//! current form when it is next saved. Each release has a folder of its files in `tests/fixtures`.

use std::{collections::HashSet, fs, path::Path, sync::LazyLock};

use jiff::civil::Date;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    app::UserData,
    config::{Action, Binding, Context, Settings},
    games::{
        Completion, Conduct, Game, Kind, Outcome, Record, Session, daily,
        pool::{CLASSIC, GameDetails, Ladder, PoolOutcome, Steps},
        search::SearchOutcome,
    },
    random::hash,
    text::named,
};

/// The words that the dictionary gained when the history began to keep each game's misses.
const ACCEPTED_LATER: &str = include_str!("../../assets/dictionary/accepted-later.txt");

/// The percentage of par that earned each rank, before the history kept each game's own ranks.
const FIRST_RANKS: Steps = [0, 35, 55, 70, 85, 100];

/// Turns a save of format 1 or 2 into the current form. It is `None` if the save is damaged.
pub(super) fn save(mut save: Value) -> Option<Value> {
    let conduct = json!({ "assisted": save.get("assisted")? });
    fill_in(save.as_object_mut()?, [("put_away", json!(false)), ("conduct", conduct), ("earned", json!(false))]);
    if let Some(pool) = save.pointer_mut("/game/pool").and_then(Value::as_object_mut) {
        // There were two tiers of words at first, and the names stayed when a third came below them.
        let (ordinary, rare) = (pool.remove("rare_words")?, pool.remove("rarest_words").unwrap_or(json!("")));
        // A hint began with the first letter, which was not counted.
        let more_letters = pool.get("hint_letters").map_or(Some(0), Value::as_u64)?;
        pool.insert("hint_letters".to_owned(), json!(more_letters.saturating_add(1)));
        fill_in(
            pool,
            [
                ("ordinary_words", ordinary),
                ("rare_words", rare),
                ("american_words", json!("")),
                ("british_words", json!("")),
                ("mode", json!(CLASSIC.name)),
                ("language", json!("auto")),
                ("foreign", json!(false)),
            ],
        );
    }
    if let Some(search) = save.pointer_mut("/game/search").and_then(Value::as_object_mut) {
        fill_in(search, [("level", json!("hard"))]);
        if search.remove("clues")?.as_bool()? {
            search.get_mut("puzzle")?.as_object_mut()?.insert("clues".to_owned(), json!(true));
        }
    }
    Some(save)
}

fn fill_in<const N: usize>(object: &mut Map<String, Value>, defaults: [(&str, Value); N]) {
    for (key, value) in defaults {
        object.entry(key).or_insert(value);
    }
}

/// In the first release no screen had both the `choose` and `print` actions, so old settings may bind them to one key.
/// If so, `print` is limited to the word search, and the key means `choose` on the screens that have both.
pub(super) fn settings(settings: &mut Settings) {
    let bindings = &mut settings.keys.0;
    let is_users = |binding: &Binding, action: Action| binding.action == action && binding.rebound_at.is_some();
    let choosing =
        bindings.iter().find(|binding| is_users(binding, Action::Choose)).map(|binding| binding.keys.clone());
    if let Some(print) = bindings.iter_mut().find(|binding| is_users(binding, Action::Print))
        && choosing.is_some_and(|keys| keys.iter().any(|key| print.keys.contains(key)))
    {
        print.contexts = &[Context::Search];
    }
}

/// A line of the history in format 1.
#[derive(Deserialize)]
struct OldLine {
    date: Date,
    daily: Option<Date>,
    assisted: bool,
    #[serde(default)]
    repeated: bool,
    seconds: u64,
    /// This is "search", "pool" for a classic game, or the name of another mode.
    game: String,
    score: Option<usize>,
    best: Option<usize>,
    size: Option<usize>,
    trials: Option<usize>,
    time_limit: Option<u64>,
    words: Option<usize>,
    width: Option<usize>,
    height: Option<usize>,
    /// This is missing from lines of the first release, which kept only results.
    hand: Option<OldDetails>,
    save: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldDetails {
    /// The title of a word search, or the tiles of a pool.
    title: String,
    entries: Vec<String>,
    longest: String,
    par: usize,
    /// The second release kept neither this nor `steps`.
    misses: Option<Vec<String>>,
    steps: Option<Steps>,
}

/// Reads a line of format 1 as a record, with the name of its save. It is `None` if the line is damaged. Every finished
/// daily puzzle counted for a streak then, and so it still does.
pub(super) fn history_line(line: &[u8]) -> Option<(Record, Option<String>)> {
    let old: OldLine = serde_json::from_slice(line).ok()?;
    let OldLine { date, daily, assisted, repeated, seconds, trials, time_limit, .. } = old;
    let outcome = if old.game == "search" {
        let (words, width, height) = (old.words?, old.width?, old.height?);
        Outcome::Search(SearchOutcome { title: old.hand.unwrap_or_default().title, words, width, height, solved: None })
    } else {
        let mode = if old.game == "pool" { &CLASSIC } else { named(&old.game).ok()? };
        let (score, best, size) = (old.score?, old.best?, old.size?);
        Outcome::Pool(PoolOutcome { mode, score, best, size, trials, time_limit, details: old.hand.map(details) })
    };
    Some((
        Record {
            completion: Completion {
                date,
                daily,
                conduct: Conduct { assisted, ..Conduct::default() },
                repeated,
                earned: daily.is_some(),
                seconds,
            },
            outcome,
        },
        old.save,
    ))
}

/// Converts a pool game's details, so that it keeps the misses and the rank that it had when it was played.
fn details(OldDetails { title, entries, longest, par, misses, steps }: OldDetails) -> GameDetails {
    static LATER: LazyLock<HashSet<String>> = LazyLock::new(|| ACCEPTED_LATER.lines().map(str::to_uppercase).collect());
    let misses = misses.unwrap_or_else(|| entries.iter().filter(|entry| LATER.contains(*entry)).cloned().collect());
    let ladder = steps.map_or(Ladder::by_percents(par, FIRST_RANKS), |steps| Ladder { par, steps });
    GameDetails { tiles: title, entries, misses, longest, ladder, required: None }
}

/// The second release dropped a daily puzzle that was given up, and left an empty file in `spoiled` if it had been
/// assisted. Each such puzzle becomes a game that was put away with no moves, and is still assisted.
pub(super) fn add_spoiled_dailies(folder: &Path, data: &mut UserData) {
    for file in fs::read_dir(folder.join("spoiled")).into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        let Some((kind, day)) = kind_and_day(&name) else { continue };
        let is_finished =
            data.history.iter().any(|record| (record.kind(), record.completion.daily) == (kind, Some(day)));
        let is_saved =
            data.saved.iter().chain(&data.put_away).any(|game| (game.kind(), game.session.daily) == (kind, Some(day)));
        if !is_finished
            && !is_saved
            && let Ok(play) = daily::play(kind, day)
        {
            let session = Session {
                id: hash(&name),
                daily: Some(day),
                conduct: Conduct { assisted: true, ..Conduct::default() },
                is_put_away: true,
                ..Session::default()
            };
            data.put_away.push(Game { session, play });
        }
    }
}

/// Reads a name such as `pool-2026-12-23`.
fn kind_and_day(name: &str) -> Option<(Kind, Date)> {
    let (game, day) = name.split_once('-')?;
    Some((Kind::all().find(|kind| kind.to_string() == game)?, day.parse().ok()?))
}
