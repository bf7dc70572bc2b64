//! A game as JSON. It holds the puzzle itself and not its seed, so any later release can resume it.
//!
//! These types are the format: they change only by gaining fields that have defaults.

use std::{borrow::Cow, sync::Arc, time::Duration};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    app::{Bookmark, SavedGame},
    game::{Game, Play, PoolHint, PoolPlay, SearchHint, SearchPlay, Session},
    pool::{Answers, Letters, PoolGame},
    search::{Cell, PuzzleFile, format_of},
    text,
    words::Language,
};

const FORMAT: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    format: u64,
    played: Timestamp,
    daily: Option<Date>,
    milliseconds: u64,
    assisted: bool,
    shows_key: bool,
    game: Stored<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stored<'a> {
    Pool(Pool<'a>),
    Search(Search<'a>),
}

#[derive(Serialize, Deserialize)]
struct Pool<'a> {
    letters: Cow<'a, str>,
    trials: usize,
    seed: Option<u64>,
    time_limit: Option<u64>,
    entries: Vec<Cow<'a, str>>,
    typing: Cow<'a, str>,
    /// The word, and its meaning if that has been given.
    hint: Option<(String, Option<String>)>,
    common_words: Cow<'a, str>,
    #[serde(rename = "rare_words")]
    ordinary_words: Cow<'a, str>,
    #[serde(default)]
    rarest_words: Cow<'a, str>,
    #[serde(default)]
    american_words: Cow<'a, str>,
    #[serde(default)]
    british_words: Cow<'a, str>,
    #[serde(default)]
    language: Language,
    #[serde(default)]
    foreign: bool,
}

#[derive(Serialize, Deserialize)]
struct Search<'a> {
    found: Cow<'a, [usize]>,
    cursor: Cell,
    anchor: Option<Cell>,
    clues: bool,
    /// The word, and whether its direction has been given.
    hint: Option<(usize, bool)>,
    puzzle: PuzzleFile<'a>,
}

pub(super) fn write(saved: &SavedGame, played: Timestamp) -> serde_json::Result<Vec<u8>> {
    let Session { daily, elapsed, assisted, .. } = saved.game.session;
    let shows_key = saved.bookmark.shows_key;
    let game = match &saved.game.play {
        Play::Pool(play) => Stored::Pool(Pool::of(play, &saved.bookmark)),
        Play::Search(play) => Stored::Search(Search::of(play, &saved.bookmark)),
    };
    serde_json::to_vec(&Save {
        format: FORMAT,
        played,
        daily,
        milliseconds: elapsed.as_millis() as u64,
        assisted,
        shows_key,
        game,
    })
}

/// The game, checked whole, and when it was last played.
pub(super) fn read(bytes: &[u8], id: u64) -> Result<(Timestamp, SavedGame), Unreadable> {
    let save = match format_of(bytes) {
        Some(FORMAT) => serde_json::from_slice(bytes).ok(),
        Some(format) if format > FORMAT => return Err(Unreadable::Newer),
        _ => None,
    };
    let Save { played, daily, milliseconds, assisted, shows_key, game, .. } = save.ok_or(Unreadable::Damaged)?;
    let mut bookmark = Bookmark { shows_key, ..Bookmark::default() };
    let play = match game {
        Stored::Pool(pool) => pool.into_play(&mut bookmark).map(Play::Pool),
        Stored::Search(search) => search.into_play(&mut bookmark).map(Play::Search),
    };
    let session = Session { id, daily, elapsed: Duration::from_millis(milliseconds), assisted, is_recorded: false };
    Ok((played, SavedGame { game: Game { session, play: play.ok_or(Unreadable::Damaged)? }, bookmark }))
}

impl<'a> Pool<'a> {
    fn of(play: &'a PoolPlay, bookmark: &'a Bookmark) -> Self {
        let game = &play.game;
        Self {
            letters: game.letters().as_str().into(),
            trials: game.trials(),
            seed: play.seed,
            time_limit: play.seconds,
            entries: game.played().iter().map(|trial| trial.word.as_str().into()).collect(),
            typing: bookmark.typing.as_str().into(),
            hint: play.hint.clone().map(|hint| (hint.word, hint.meaning)),
            common_words: game.answers().common.as_str().into(),
            ordinary_words: game.answers().ordinary.as_str().into(),
            rarest_words: game.answers().rare.as_str().into(),
            american_words: game.answers().american.as_str().into(),
            british_words: game.answers().british.as_str().into(),
            language: game.answers().language,
            foreign: game.answers().are_foreign,
        }
    }

    /// The entries are played again, so a save cannot hold a state that the rules do not allow.
    fn into_play(self, bookmark: &mut Bookmark) -> Option<PoolPlay> {
        let answers = Arc::new(Answers {
            common: self.common_words.into(),
            ordinary: self.ordinary_words.into(),
            rare: self.rarest_words.into(),
            american: self.american_words.into(),
            british: self.british_words.into(),
            language: self.language,
            are_foreign: self.foreign,
        });
        let game =
            PoolGame::with_answers(Letters::read(&self.letters, self.language).ok()?, self.trials, answers.clone())
                .ok()?;
        let mut play = PoolPlay::new(game, self.seed, self.time_limit);
        for entry in &self.entries {
            play.enter(entry);
        }
        bookmark.typing = self.typing.into();
        play.hint = self.hint.map(|(word, meaning)| PoolHint { word, meaning: meaning.as_deref().map(text::one_line) });
        let is_sound = play.game.played().len() == self.entries.len()
            && answers.all().all(|word| word.chars().all(|letter| letter.is_alphabetic()))
            && play.hint.as_ref().is_none_or(|hint| answers.all().any(|word| word == hint.word));
        is_sound.then_some(play)
    }
}

impl<'a> Search<'a> {
    fn of(play: &'a SearchPlay, bookmark: &Bookmark) -> Self {
        Self {
            found: play.game.found().into(),
            cursor: bookmark.cursor,
            anchor: bookmark.anchor,
            clues: play.game.puzzle.shows_clues,
            hint: play.hint.map(|hint| (hint.word, hint.with_direction)),
            puzzle: PuzzleFile::from(&*play.game.puzzle),
        }
    }

    fn into_play(self, bookmark: &mut Bookmark) -> Option<SearchPlay> {
        let mut puzzle = self.puzzle.into_puzzle().ok()?;
        puzzle.shows_clues = self.clues;
        let mut play = SearchPlay::new(puzzle);
        bookmark.cursor = self.cursor;
        bookmark.anchor = self.anchor;
        play.hint = self.hint.map(|(word, with_direction)| SearchHint { word, with_direction });
        let is_sound = self.found.iter().all(|&word| play.game.find(word))
            && self.anchor.into_iter().chain([self.cursor]).all(|cell| play.game.puzzle.contains(cell))
            && play.hint.is_none_or(|hint| hint.word < play.game.word_count());
        is_sound.then_some(play)
    }
}
