//! The history of finished games, with one JSON object a line. The file is only ever appended to, under a lock, so
//! two copies of the program lose nothing and a damaged line harms no other.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    FileError,
    files::{self, Limit},
    migrate,
};
use crate::{games::Record, puzzle::format_of, text::wording::counted};

const FORMAT: u64 = 2;

#[derive(Serialize, Deserialize)]
struct HistoryLine {
    format: u64,
    #[serde(flatten)]
    record: Record,
    /// The name of the game's save file. If a killed process left that file behind, this shows that it is stale.
    save: Option<String>,
}

pub(super) struct History {
    path: PathBuf,
    /// The length of the file when it was last read.
    read: u64,
}

impl History {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, read: 0 }
    }

    /// Returns the record of each game, with the name that its save had.
    pub(super) fn load(&mut self, notes: &mut Vec<String>) -> Vec<(Record, Option<String>)> {
        if !self.path.exists() {
            return Vec::new();
        }
        self.read = self.length();
        let bytes =
            files::read(&self.path, Limit::STORED).map_err(|error| notes.push(error.to_string())).unwrap_or_default();
        let lines = || bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let records: Vec<_> = lines().filter_map(read_line).collect();
        if let unread @ 1.. = lines().count() - records.len() {
            let name = files::name_of(&self.path);
            notes.push(format!(
                "Damaged or from a newer release, so kept but not counted: {} of {name}",
                counted(unread, "line")
            ));
        }
        records
    }

    pub(super) fn has_grown(&self) -> bool {
        self.length() > self.read
    }

    fn length(&self) -> u64 {
        self.path.metadata().map_or(0, |metadata| metadata.len())
    }

    /// When a game was last added.
    pub(super) fn changed(&self) -> Option<Timestamp> {
        self.path.metadata().ok()?.modified().ok()?.try_into().ok()
    }

    pub(super) fn append(&self, record: &Record, save: Option<String>) -> Result<(), FileError> {
        files::make_folder_for(&self.path)?;
        let append = || {
            let mut line = serde_json::to_vec(&HistoryLine { format: FORMAT, record: record.clone(), save })?;
            line.push(b'\n');
            let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
            // If locking is not supported, a single appending write still keeps the line whole.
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

/// Parses a record and the name of its save. Returns `None` if the line is damaged or in a newer format.
fn read_line(line: &[u8]) -> Option<(Record, Option<String>)> {
    match format_of(line)? {
        FORMAT => serde_json::from_slice(line).ok().map(|line: HistoryLine| (line.record, line.save)),
        1..FORMAT => migrate::history_line(line),
        _ => None,
    }
}
