//! Finds, reads and writes the settings file. Parsing and editing its text is the job of [`config`].

use std::{
    env,
    path::{Path, PathBuf},
};

use super::{
    FileError,
    files::{self, Flush, Limit},
    folders, migrate, targets,
};
use crate::{
    config::{self, Settings, TEMPLATE},
    text,
};

const NAME: &str = "config.toml";

#[derive(Clone)]
pub(crate) struct SettingsFile {
    pub(crate) path: PathBuf,
    /// Whether the user named the file, in which case it must exist.
    is_named: bool,
}

impl SettingsFile {
    /// Chooses the file: `--config`, then `WORDHOARD_CONFIG`, then ours in the current folder, then the user's own.
    pub(crate) fn find(flag: Option<&Path>) -> Self {
        let named = flag
            .map(Path::to_owned)
            .or_else(|| env::var_os("WORDHOARD_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from));
        if let Some(path) = named {
            return Self { path, is_named: true };
        }
        let here = Path::new(".").join(NAME);
        let is_here = here.is_file() && read_text(&here).is_ok_and(|text| config::is_ours(&text));
        let path = if is_here { here } else { folders::config().unwrap_or_else(|_| "wordhoard".into()).join(NAME) };
        Self { path, is_named: false }
    }

    pub(crate) fn load(&self) -> Result<Settings, FileError> {
        if !self.is_named && !self.path.exists() {
            return Ok(Settings::default());
        }
        config::parse(&read_text(&self.path)?, targets::folder_of(&self.path), migrate::settings)
            .map_err(|error| FileError::new(&self.path, error))
    }

    /// Writes the commented template, unless there is a file already.
    pub(crate) fn create(&self) -> Result<(), FileError> {
        if self.path.exists() {
            return Err(FileError::new(&self.path, "it exists already, and was left as it is."));
        }
        self.write(TEMPLATE)
    }

    /// Writes the given (table, key) settings into the file. It is read again first, since it may have been edited.
    pub(crate) fn change(&self, keys: &[(String, String)], settings: &Settings) -> Result<(), FileError> {
        files::check_is_ordinary(&self.path)?;
        let (mut text, had_crlf) = if self.path.exists() {
            let file = files::read_as(&self.path, Limit::SETTINGS, text::decode)?;
            (file.text, file.had_crlf)
        } else {
            (TEMPLATE.to_owned(), false)
        };
        for (table, key) in keys {
            text = settings
                .written_into(&text, table, key)
                .map_err(|error| FileError::new(&self.path, error.message()))?;
        }
        self.write(&if had_crlf { text.replace('\n', "\r\n") } else { text })
    }

    fn write(&self, text: &str) -> Result<(), FileError> {
        files::make_folder_for(&self.path)?;
        files::write(&self.path, text.as_bytes(), Flush::ToDisk)
    }
}

fn read_text(path: &Path) -> Result<String, FileError> {
    files::read_as(path, Limit::SETTINGS, |bytes| text::decode(bytes).map(|decoded| decoded.text))
}
