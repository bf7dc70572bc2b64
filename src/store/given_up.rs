//! Remembers the tiles of the letter pools that were given up, so that playing them again sets no record.
//!
//! Each pool's fingerprint is the name of an empty file, so that two copies of the program cannot overwrite each other.

use std::{fs, path::Path};

use super::{FileError, files};
use crate::games::pool::Fingerprint;

const FOLDER: &str = "played";

pub(super) fn load(folder: &Path) -> Vec<Fingerprint> {
    let files = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    files.filter_map(|file| u64::from_str_radix(file.file_name().to_str()?, 16).ok()).map(Fingerprint).collect()
}

pub(super) fn add(folder: &Path, Fingerprint(number): Fingerprint) -> Result<(), FileError> {
    files::write_quickly(&folder.join(FOLDER).join(format!("{number:016x}")), &[])
}
