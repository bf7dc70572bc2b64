//! Stops a command from overwriting a file that it has read, such as its own word list.

use std::path::Path;

use same_file::Handle;

use super::{FileError, files};

/// The files that a command has read. They are compared by identity, so a link or another name is caught too.
pub(crate) struct Inputs(Vec<Handle>);

impl Inputs {
    /// The path `-` means standard input.
    pub(crate) fn new<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let open = |path: &Path| if files::is_standard_stream(path) { Handle::stdin().ok() } else { handle(path) };
        Self(paths.into_iter().filter_map(open).collect())
    }

    /// Fails if `output` is one of the inputs.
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

/// Opens only a regular file, since opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
