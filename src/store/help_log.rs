//! Tells other windows when a puzzle's answers were seen, or a hint was taken, so that it counts there too.
//!
//! Each window adds lines to one file, and reads only those that were added after it started. Nothing is lost if the
//! file is deleted.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use super::{FileError, files};
use crate::games::Conduct;

pub(super) struct HelpLog {
    path: PathBuf,
    /// How many bytes of the file have been read or passed over.
    seen: u64,
}

impl HelpLog {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { seen: path.metadata().map_or(0, |metadata| metadata.len()), path }
    }

    pub(super) fn add(&self, puzzle_id: u64, conduct: Conduct) -> Result<(), FileError> {
        files::make_folder_for(&self.path)?;
        let append = || {
            let line = serde_json::to_string(&(puzzle_id, conduct))? + "\n";
            File::options().append(true).create(true).open(&self.path)?.write_all(line.as_bytes())
        };
        append().map_err(|error: io::Error| FileError::io(&self.path, &error))
    }

    /// Returns the help that has been added since the last call, with the id of each puzzle.
    pub(super) fn news(&mut self) -> Vec<(u64, Conduct)> {
        let mut text = String::new();
        if self.path.metadata().is_ok_and(|metadata| metadata.len() > self.seen) {
            _ = File::open(&self.path).and_then(|mut file| {
                file.seek(SeekFrom::Start(self.seen))?;
                file.read_to_string(&mut text)
            });
        }
        self.seen += text.len() as u64;
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}
