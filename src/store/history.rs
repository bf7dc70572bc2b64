//! Finished games, one JSON object a line. The file is only ever added to, under a lock, so two
//! copies of the program lose nothing and a damaged line harms no other.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    FileError,
    files::{self, Limit},
};
use crate::{
    games::{
        Hand, Outcome, PoolOutcome, Record,
        pool::{CLASSIC, HOARD, SPRINT},
    },
    text::{one_line, wording::counted},
};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct HistoryLine {
    format: u64,
    date: Date,
    daily: Option<Date>,
    assisted: bool,
    #[serde(default)]
    repeated: bool,
    seconds: u64,
    #[serde(flatten)]
    outcome: StoredOutcome,
    hand: Option<Hand>,
    /// The name of the game's save. If a kill left that behind, this shows that the game is over.
    save: Option<String>,
}

/// Each mode is a game of its own here, so that an older release does not count it among the classic ones.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StoredOutcome {
    Pool(PoolOutcome),
    Hoard(PoolOutcome),
    Sprint(PoolOutcome),
    Search { words: usize, width: usize, height: usize },
}

impl From<Outcome> for StoredOutcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Pool(mode, pool) if *mode == HOARD => Self::Hoard(pool),
            Outcome::Pool(mode, pool) if *mode == SPRINT => Self::Sprint(pool),
            Outcome::Pool(_, pool) => Self::Pool(pool),
            Outcome::Search { words, width, height } => Self::Search { words, width, height },
        }
    }
}

impl From<StoredOutcome> for Outcome {
    fn from(outcome: StoredOutcome) -> Self {
        match outcome {
            StoredOutcome::Pool(pool) => Self::Pool(&CLASSIC, pool),
            StoredOutcome::Hoard(pool) => Self::Pool(&HOARD, pool),
            StoredOutcome::Sprint(pool) => Self::Pool(&SPRINT, pool),
            StoredOutcome::Search { words, width, height } => Self::Search { words, width, height },
        }
    }
}

pub(super) struct History {
    path: PathBuf,
}

impl History {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// Each game, with the name that its save had.
    pub(super) fn load(&self, notes: &mut Vec<String>) -> Vec<(Record, Option<String>)> {
        if !self.path.exists() {
            return Vec::new();
        }
        let bytes =
            files::read(&self.path, Limit::STORED).map_err(|error| notes.push(error.to_string())).unwrap_or_default();
        let lines = || bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let readable = lines()
            .filter_map(|line| serde_json::from_slice(line).ok())
            .filter(|line: &HistoryLine| line.format == FORMAT);
        let records: Vec<_> = readable
            .map(|HistoryLine { date, daily, assisted, repeated, seconds, outcome, hand, save, .. }| {
                let hand =
                    hand.map(|hand| Hand { title: one_line(&hand.title), longest: one_line(&hand.longest), ..hand });
                (Record { date, daily, assisted, repeated, seconds, outcome: outcome.into(), hand }, save)
            })
            .collect();
        if let unread @ 1.. = lines().count() - records.len() {
            let name = files::name_of(&self.path);
            notes.push(format!(
                "Damaged or from a newer release, so kept but not counted: {} of {name}",
                counted(unread, "line")
            ));
        }
        records
    }

    pub(super) fn append(&self, record: &Record, save: Option<String>) -> Result<(), FileError> {
        let Record { date, daily, assisted, repeated, seconds, outcome, hand } = record.clone();
        files::make_folder_for(&self.path)?;
        let append = || {
            let mut line = serde_json::to_vec(&HistoryLine {
                format: FORMAT,
                date,
                daily,
                assisted,
                repeated,
                seconds,
                outcome: outcome.into(),
                hand,
                save,
            })?;
            line.push(b'\n');
            let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
            // Where there are no locks, one appended write is still whole.
            _ = file.lock();
            // A line cut short by a full disk must not swallow this one.
            let mut last = [b'\n'];
            if file.seek(SeekFrom::End(-1)).is_ok() {
                file.read_exact(&mut last)?;
            }
            if last != [b'\n'] {
                line.insert(0, b'\n');
            }
            file.write_all(&line)?;
            file.sync_data()
        };
        append().map_err(|error: io::Error| FileError::io(&self.path, &error))
    }
}
