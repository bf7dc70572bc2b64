//! Output that takes a while to make, and may be many files. None of it appears until all of it is ready.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Seek, Write},
    path::{Path, PathBuf},
};

use super::{
    FileError,
    files::{self, Flush, Staged},
    inputs::Inputs,
    targets,
};
use crate::print::Output;

/// The files so far, end to end in one file that has no name, which not even a kill can leave behind.
pub(crate) struct Spool {
    first: PathBuf,
    inputs: Inputs,
    contents: BufWriter<File>,
    /// What each file adds to the name of the first, and its length.
    files: Vec<(String, u64)>,
}

impl Spool {
    pub(crate) fn new(first: &Path, inputs: Inputs) -> Result<Self, FileError> {
        // Beside the output, to be on a disk that has room for it.
        let unnamed = tempfile::tempfile_in(targets::folder_of(first));
        let contents = BufWriter::with_capacity(1 << 16, unnamed.map_err(|error| FileError::io(first, &error))?);
        Ok(Self { first: first.to_owned(), inputs, contents, files: Vec::new() })
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().map(|(suffix, _)| self.path_of(suffix))
    }

    pub(crate) fn would_replace(&self) -> bool {
        self.paths().any(|path| path.symlink_metadata().is_ok())
    }

    /// Adds `-2` to the names, or `-3` and so on, if they are taken.
    pub(crate) fn take_free_names(&mut self) {
        let (wanted, mut number) = (self.first.clone(), 1);
        while self.would_replace() {
            number += 1;
            self.first = with_suffix(&wanted, &format!("-{number}"));
        }
    }

    /// Puts every file in its place.
    pub(crate) fn commit(mut self) -> Result<(), FileError> {
        self.paths().try_for_each(|path| self.inputs.protect(&path))?;
        self.contents.rewind().map_err(|error| FileError::io(&self.first, &error))?;
        // Waiting for the disk once is cheap, but not once for each of a thousand files.
        let flush = if self.files.len() == 1 { Flush::ToDisk } else { Flush::ToSystem };
        let mut staged = Vec::new();
        for (suffix, length) in &self.files {
            staged.push(Staged::new(&self.path_of(suffix), self.contents.get_ref().take(*length), flush)?);
        }
        staged.into_iter().try_for_each(Staged::commit)?;
        files::sweep(targets::folder_of(&self.first));
        Ok(())
    }

    fn path_of(&self, suffix: &str) -> PathBuf {
        with_suffix(&self.first, suffix)
    }
}

impl Output for Spool {
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        match self.files.last_mut() {
            Some((last, length)) if last == suffix => *length += bytes.len() as u64,
            _ => self.files.push((suffix.to_owned(), bytes.len() as u64)),
        }
        self.contents.write_all(bytes).map_err(|error| io::Error::other(FileError::io(&self.first, &error)))
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
