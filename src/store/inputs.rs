//! Keeping a command from writing over what it has read.

use std::path::Path;

use same_file::Handle;

use super::{FileError, files};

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
                "this is the word list itself, or another file that was read. Give the output another name.",
            ));
        }
        Ok(())
    }
}

/// Only of a regular file, since opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
