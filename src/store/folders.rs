//! Finds the platform's folders for the user's settings and data.

use std::{io, path::PathBuf};

use etcetera::{BaseStrategy, choose_base_strategy};

use super::FileError;

pub(super) fn data() -> Result<PathBuf, FileError> {
    choose_base_strategy().map(|base| base.data_dir().join("wordhoard")).map_err(no_home)
}

pub(super) fn config() -> Result<PathBuf, FileError> {
    choose_base_strategy().map(|base| base.config_dir().join("wordhoard")).map_err(no_home)
}

fn no_home(error: etcetera::HomeDirError) -> FileError {
    FileError::io("the home folder", &io::Error::other(error))
}
