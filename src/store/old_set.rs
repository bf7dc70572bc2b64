//! Finds the files that an earlier print left under the same name, so that a new print can replace the whole set.
//!
//! The user names one file, such as `week.png`, and a print may add others, such as `week-key.png`. Those that were
//! printed with the named file are known by their [`SetMark`]. Any other file is the user's own, whatever it is called.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use super::targets::folder_of;
use crate::print::SetMark;

/// The files beside `named` that were printed with it, in order of name.
pub(super) fn printed_with(named: &Path) -> Vec<PathBuf> {
    let Some(mark) = mark_of(named) else { return Vec::new() };
    let entries = fs::read_dir(folder_of(named)).into_iter().flatten().flatten();
    let mut suffixes: Vec<String> = entries.filter_map(|entry| suffix_of(&entry.path(), named)).collect();
    suffixes.sort();
    suffixes.dedup();
    suffixes.retain(|suffix| mark_of(&with_suffix(named, suffix)) == Some(mark.with_suffix(suffix)));
    suffixes.iter().map(|suffix| with_suffix(named, suffix)).collect()
}

/// `week.png` with the suffix `-key` is `week-key.png`.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    if suffix.is_empty() {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Returns what the name of `other` adds to that of `named`. Case is ignored, as it is by some file systems.
fn suffix_of(other: &Path, named: &Path) -> Option<String> {
    let stem = |path: &Path| Some(path.file_stem()?.to_string_lossy().to_lowercase());
    Some(stem(other)?.strip_prefix(&stem(named)?)?.to_owned()).filter(|suffix| !suffix.is_empty())
}

/// Reads a file's mark. Only a regular file is opened, since opening a pipe would wait for its other end.
fn mark_of(path: &Path) -> Option<SetMark> {
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path))?.ok()?.take(SetMark::WITHIN).read_to_end(&mut start).ok()?;
    SetMark::find_in(&start)
}
