//! Collects the output of a print, which may be many files, so that none of it appears until all of it is ready.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, Write},
    path::{Path, PathBuf},
};

use super::{
    FileError,
    files::{self, Flush, StagedFile},
    inputs::Inputs,
    old_set::{self, with_suffix},
    targets,
};
use crate::{
    print::Output,
    text::wording::{counted, listed, sampled},
};

/// Up to this many files are each named in a report.
const MOST_NAMED: usize = 8;

/// The files made so far, stored end to end in one unnamed temporary file that not even a kill can leave behind.
pub(crate) struct StagedOutput {
    /// The path that the user named. The other files add a suffix to it.
    first: PathBuf,
    inputs: Inputs,
    contents: BufWriter<File>,
    /// The suffix and the length in bytes of each file.
    files: Vec<(String, u64)>,
}

/// The existing files that committing a [`StagedOutput`] would replace or remove.
pub(crate) struct InTheWay {
    /// The file that the user named.
    pub(crate) named: Option<PathBuf>,
    /// The files that were printed with it, which are replaced or removed along with it.
    pub(crate) old_set: Vec<PathBuf>,
    /// Unrelated files whose names the new set needs. Replacing one needs the user's permission.
    pub(crate) strangers: Vec<PathBuf>,
}

/// The result of committing a [`StagedOutput`].
pub(crate) struct Written {
    /// The files that were written, starting with the one that the user named.
    pub(crate) paths: Vec<PathBuf>,
    /// Notes on old files: those that were removed, and an answer key that remains and could mislead.
    pub(crate) notes: Vec<String>,
}

impl StagedOutput {
    pub(crate) fn new(first: &Path, inputs: Inputs) -> Result<Self, FileError> {
        // Stage in the output's folder, so as to use the disk that must have room for it.
        let unnamed = tempfile::tempfile_in(targets::folder_of(first));
        let contents = BufWriter::with_capacity(1 << 16, unnamed.map_err(|error| FileError::io(first, &error))?);
        Ok(Self { first: first.to_owned(), inputs, contents, files: Vec::new() })
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().map(|(suffix, _)| with_suffix(&self.first, suffix))
    }

    /// Adds `-2` to the names, or `-3` and so on, if they are taken.
    pub(crate) fn take_free_names(&mut self) {
        let (wanted, mut number) = (self.first.clone(), 1);
        while self.paths().any(|path| is_taken(&path)) {
            number += 1;
            self.first = with_suffix(&wanted, &format!("-{number}"));
        }
    }

    /// Finds the existing files that a commit would affect. Fails if any must not be changed, even with permission.
    pub(crate) fn in_the_way(&self) -> Result<InTheWay, FileError> {
        let old_set = old_set::printed_with(&self.first);
        for path in self.paths().chain(old_set.iter().cloned()) {
            files::check_is_ordinary(&path)?;
            self.inputs.protect(&path)?;
            files::check_can_change(&path)?;
        }
        let strangers = self.paths().skip(1).filter(|path| is_taken(path) && !old_set.contains(path)).collect();
        Ok(InTheWay { named: is_taken(&self.first).then(|| self.first.clone()), old_set, strangers })
    }

    /// Puts every file in place, and removes the rest of the old set. Fails without changing anything if it would
    /// replace an unrelated file that is not in `allowed`.
    pub(crate) fn commit(mut self, allowed: &[PathBuf]) -> Result<Written, FileError> {
        let InTheWay { old_set: mut stale, mut strangers, .. } = self.in_the_way()?;
        strangers.retain(|path| !allowed.contains(path));
        if !strangers.is_empty() {
            return Err(self.refusal(&strangers));
        }
        self.contents.rewind().map_err(|error| FileError::io(&self.first, &error))?;
        // Waiting for the disk once is cheap, but not once for each of a thousand files.
        let flush = if self.files.len() == 1 { Flush::ToDisk } else { Flush::ToSystem };
        let paths: Vec<PathBuf> = self.paths().collect();
        let mut staged = Vec::new();
        for (path, (_, length)) in paths.iter().zip(&self.files) {
            staged.push(StagedFile::new(path, self.contents.get_ref().take(*length), flush)?);
        }
        // Remove the stale files first, while the old named file still has the mark that identifies them.
        stale.retain(|path| !paths.contains(path));
        for path in &stale {
            fs::remove_file(path).map_err(|error| FileError::io(path, &error))?;
        }
        staged.into_iter().try_for_each(StagedFile::commit)?;
        files::sweep(targets::folder_of(&self.first));
        Ok(Written { notes: notes_on_old_files(&paths, &stale), paths })
    }

    fn refusal(&self, strangers: &[PathBuf]) -> FileError {
        let (names, named) =
            (sampled(strangers.iter().map(|path| files::short_name(path))), files::short_name(&self.first));
        let cause = format!(
            "nothing was written, as that would replace what was not printed with {named}: {names}. \
             Delete or rename that, or give -o another name."
        );
        FileError::new(&self.first, cause)
    }
}

impl Written {
    /// Lists the files after the first, for a message. If there are many, it gives their count, the first and the last.
    pub(crate) fn others(&self) -> Option<String> {
        match &self.paths[1..] {
            [] => None,
            others @ [second, .., last] if others.len() >= MOST_NAMED => {
                let (second, last) = (files::short_name(second), files::short_name(last));
                Some(format!("{}, from {second} to {last}", counted(others.len(), "more file")))
            }
            others => Some(listed(others.iter().map(|path| files::short_name(path)))),
        }
    }
}

fn notes_on_old_files(written: &[PathBuf], removed: &[PathBuf]) -> Vec<String> {
    let (named, mut notes) = (files::short_name(&written[0]), Vec::new());
    if !removed.is_empty() {
        let names = sampled(removed.iter().map(|path| files::short_name(path)));
        notes.push(format!("Removed with the old {named}: {names}."));
    }
    let key = with_suffix(&written[0], "-key");
    if is_taken(&key) && !written.contains(&key) {
        notes.push(format!("{} is not the key of this {named}. It was left as it is.", files::short_name(&key)));
    }
    notes
}

/// Whether anything has this name, even a broken symbolic link.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

impl Output for StagedOutput {
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        match self.files.last_mut() {
            Some((last, length)) if last == suffix => *length += bytes.len() as u64,
            _ => self.files.push((suffix.to_owned(), bytes.len() as u64)),
        }
        self.contents.write_all(bytes).map_err(|error| io::Error::other(FileError::io(&self.first, &error)))
    }
}
