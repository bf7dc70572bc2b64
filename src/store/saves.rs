//! Stores unfinished games, one file each, so that they can be resumed. [`save_format`] defines the contents.

use std::{
    collections::{HashMap, HashSet},
    fs,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use rustc_hash::FxBuildHasher;

use super::{
    FileError,
    files::{self, Flush, Limit},
    save_format::{self, Unreadable},
};
use crate::games::Game;

pub(super) struct Saves {
    folder: PathBuf,
    /// The file of each game, by the game's id.
    known: HashMap<u64, KnownFile>,
    /// The names of the saves whose games are in the history.
    pub(super) finished: HashSet<String>,
    hasher: RandomState,
    /// When the latest game was played. The next is stamped later, even if the clock has been put back.
    pub(super) latest: Timestamp,
}

/// A save, as this process last read or wrote it.
struct KnownFile {
    path: PathBuf,
    hash: u64,
    moves: Vec<u64>,
    had_help: bool,
}

impl KnownFile {
    fn new(path: PathBuf, bytes: &[u8], game: &Game) -> Self {
        let (moves, had_help) = (game.play.progress().moves(), game.session.conduct.had_help());
        Self { path, hash: FxBuildHasher.hash_one(bytes), moves, had_help }
    }

    /// Whether the game has had no move and no first help since.
    fn is_unchanged_for(&self, game: &Game) -> bool {
        self.moves == game.play.progress().moves() && self.had_help == game.session.conduct.had_help()
    }
}

impl Saves {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            known: HashMap::new(),
            finished: HashSet::new(),
            hasher: RandomState::new(),
            latest: Timestamp::MIN,
        }
    }

    /// Loads the saves, oldest first. Those whose games are already in the history are deleted instead.
    pub(super) fn load(&mut self, notes: &mut Vec<String>) -> Vec<Game> {
        files::sweep(&self.folder);
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut games = Vec::new();
        for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "json") && path.is_file())
        {
            if name_of_file(&path).is_some_and(|name| self.finished.contains(&name)) {
                _ = fs::remove_file(&path);
                continue;
            }
            let Ok(bytes) = files::read(&path, Limit::STORED).map_err(|error| notes.push(error.to_string())) else {
                continue;
            };
            let id = self.hasher.hash_one(&path);
            match save_format::read(&bytes, id) {
                Ok(game) => {
                    self.known.insert(id, KnownFile::new(path, &bytes, &game.1));
                    games.push(game);
                }
                // Leave the file where the newer release will look for it.
                Err(Unreadable::Newer) => {
                    notes.push(format!("A save from a newer release was kept as it is: {}", files::name_of(&path)))
                }
                Err(Unreadable::Damaged) => notes.push(format!(
                    "A damaged save was kept aside: {}",
                    files::name_of(&files::set_aside(&path, &bytes))
                )),
            }
        }
        games.sort_by_key(|&(played, _)| played);
        self.latest = games.last().map_or(self.latest, |&(played, _)| played);
        games.into_iter().map(|(_, saved)| saved).collect()
    }

    pub(super) fn write(&mut self, saved: &Game) -> Result<(), FileError> {
        let session = saved.session;
        let now = Timestamp::now()
            .max(self.latest.saturating_add(jiff::SignedDuration::from_nanos(1)).unwrap_or(self.latest));
        self.latest = now;
        let path = match self.own_file(session.id) {
            Some(path) => path,
            // Another window has played on or finished the game. This one was only looking, and has nothing to keep.
            None if self
                .known
                .get(&session.id)
                .is_some_and(|known| known.is_unchanged_for(saved) && self.was_taken_over(known)) =>
            {
                return Ok(());
            }
            None => {
                let path =
                    self.folder.join(format!("{}-{:016x}.json", saved.kind(), self.hasher.hash_one((session.id, now))));
                files::make_folder_for(&path)?;
                path
            }
        };
        let bytes = save_format::write(saved, now).map_err(|error| FileError::new(&path, error))?;
        // A save happens at every key press, so it cannot wait for the disk.
        files::write(&path, &bytes, Flush::ToSystem)?;
        self.known.insert(session.id, KnownFile::new(path, &bytes, saved));
        Ok(())
    }

    /// Whether a file that is no longer this window's own has been played on or finished, and not just deleted.
    fn was_taken_over(&self, known: &KnownFile) -> bool {
        known.path.exists() || name_of_file(&known.path).is_some_and(|name| self.finished.contains(&name))
    }

    pub(super) fn name(&self, id: u64) -> Option<String> {
        name_of_file(&self.own_file(id)?)
    }

    pub(super) fn remove(&mut self, id: u64) -> Result<(), FileError> {
        self.own_file(id).map_or(Ok(()), |path| fs::remove_file(&path).map_err(|error| FileError::io(&path, &error)))
    }

    /// Returns a game's file, unless another window has saved a move in it that this one lacks. This window then goes on
    /// in a file of its own, and neither loses a move.
    fn own_file(&self, id: u64) -> Option<PathBuf> {
        let known = self.known.get(&id)?;
        let bytes = fs::read(&known.path).ok()?;
        let is_behind = |(_, theirs): (Timestamp, Game)| known.moves.starts_with(&theirs.play.progress().moves());
        let is_own = FxBuildHasher.hash_one(&bytes) == known.hash || save_format::read(&bytes, id).is_ok_and(is_behind);
        is_own.then(|| known.path.clone())
    }
}

fn name_of_file(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into_owned())
}
