//! What a path that is to be written really leads to.

use std::{
    fs, iter,
    path::{self, Path, PathBuf},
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
    is_windows_device(path)
        || fs::metadata(path).is_ok_and(|file| !file.is_file())
        || followed(path).any(names_an_open_file)
}

/// Windows takes names such as NUL for devices in every folder, and before Windows 11 with any extension.
pub(super) fn is_windows_device(path: &Path) -> bool {
    cfg!(windows) && path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
