//! What a path that is to be written really leads to.

use std::{
    fs, iter,
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::{FileError, files};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A path, then each place that its links lead to. The last need not exist.
pub(super) fn followed(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |path: &PathBuf| Some(files::folder_of(path).join(fs::read_link(path).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

/// Whether a path is no regular file of its own: a device, a pipe, or a name for an open file, as `/dev/stdout` is.
pub(crate) fn is_stream(path: &Path) -> bool {
    let names_an_open_file = |path: PathBuf| {
        fs::canonicalize(files::folder_of(&path))
            .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    fs::metadata(path).is_ok_and(|file| !file.is_file()) || followed(path).any(names_an_open_file)
}

/// The files that a command has read, under whatever names, which it must not write.
pub(crate) struct Inputs(Vec<Handle>);

impl Inputs {
    /// `-` is standard input.
    pub(crate) fn new<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let open = |path: &Path| if files::is_standard_stream(path) { Handle::stdin().ok() } else { handle(path) };
        Self(paths.into_iter().filter_map(open).collect())
    }

    pub(crate) fn protect(&self, output: &Path) -> Result<(), FileError> {
        if handle(output).is_some_and(|output| self.0.contains(&output)) {
            return Err(FileError::new(
                output,
                "this is the word list itself, or another file that the command reads. Give the output another name.",
            ));
        }
        Ok(())
    }
}

/// Only of a regular file, since opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
