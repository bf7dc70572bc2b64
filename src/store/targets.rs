//! Finds out what an output path really leads to, which may be a symbolic link, a pipe or a device.

use std::{
    fs, iter,
    path::{self, Path, PathBuf},
};

/// The most symbolic links to follow, which is as many as Linux does.
const MOST_LINKS: usize = 40;

/// Yields a path, and then each path that its symbolic links lead to. The last need not exist.
pub(super) fn followed(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

/// Whether a path is a device, a pipe, a folder, or a name for an open file such as `/dev/stdout`.
pub(crate) fn is_stream(path: &Path) -> bool {
    let names_an_open_file = |path: PathBuf| {
        fs::canonicalize(folder_of(&path))
            .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    is_windows_device(path)
        || fs::metadata(path).is_ok_and(|file| !file.is_file())
        || followed(path).any(names_an_open_file)
}

/// Windows treats names such as NUL as devices in every folder, and before Windows 11 even with an extension.
pub(super) fn is_windows_device(path: &Path) -> bool {
    cfg!(windows) && path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
