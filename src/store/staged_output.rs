//! Output that takes a while to make, and may be many files. None of it appears until all of it is ready.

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

/// The files so far, end to end in one file that has no name, which not even a kill can leave behind.
pub(crate) struct StagedOutput {
    first: PathBuf,
    inputs: Inputs,
    contents: BufWriter<File>,
    /// What each file adds to the name of the first, and its length.
    files: Vec<(String, u64)>,
}

/// The files that are there already, and that putting a spool in place would replace or remove.
pub(crate) struct InTheWay {
    /// The file that the user named.
    pub(crate) named: Option<PathBuf>,
    /// Those that were printed with it, which go when it does.
    pub(crate) old_set: Vec<PathBuf>,
    /// Those that only have a name that the new set needs. Replacing one takes the user's leave.
    pub(crate) strangers: Vec<PathBuf>,
}

/// What putting a spool in place did.
pub(crate) struct Written {
    /// The first is the one that was named.
    pub(crate) paths: Vec<PathBuf>,
    /// These tell of old files: those that were removed, and a key that stays and could mislead.
    pub(crate) notes: Vec<String>,
}

impl StagedOutput {
    pub(crate) fn new(first: &Path, inputs: Inputs) -> Result<Self, FileError> {
        // Beside the output, to be on a disk that has room for it.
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

    /// Fails if any of those files may not be touched, even with leave.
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

    /// Puts every file in its place, and removes the rest of the old set. It changes nothing if a stranger is in the
    /// way that is not among those that the user `allowed`.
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
        // These go first, while the named file still shows that they are its own.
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
    /// The names of the files after the first. A long run is given by its ends.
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

/// A link takes its name even if it leads nowhere.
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
