//! What a path that is to be written really leads to.

use std::{
    fs, iter,
    path::{Path, PathBuf},
};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A path, then each place that its links lead to. The last need not exist.
pub(super) fn followed(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

/// Whether a path is no regular file of its own: a device, a pipe, or a name for an open file, as `/dev/stdout` is.
pub(crate) fn is_stream(path: &Path) -> bool {
    let names_an_open_file = |path: PathBuf| {
        fs::canonicalize(folder_of(&path))
            .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    fs::metadata(path).is_ok_and(|file| !file.is_file()) || followed(path).any(names_an_open_file)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
