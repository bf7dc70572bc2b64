//! Stores the player's last choices: the mode on the home screen, and the defaults of the forms.
//!
//! These matter little, so a file that cannot be read is ignored without a note.

use std::path::Path;

use super::{
    FileError,
    files::{self, Limit},
};
use crate::{app::FormDefaults, games::pool::Mode, text};

const MODE: &str = "mode";
const FORM_DEFAULTS: &str = "habits.json";

pub(super) fn mode(folder: &Path) -> Option<&'static Mode> {
    text::named(&files::read_as(&folder.join(MODE), Limit::SETTINGS, text::decode).ok()?.text).ok()
}

pub(super) fn write_mode(folder: &Path, mode: &Mode) -> Result<(), FileError> {
    files::write_quickly(&folder.join(MODE), mode.name.as_bytes())
}

pub(super) fn form_defaults(folder: &Path) -> FormDefaults {
    let bytes = files::read(&folder.join(FORM_DEFAULTS), Limit::SETTINGS).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

pub(super) fn write_form_defaults(folder: &Path, defaults: &FormDefaults) -> Result<(), FileError> {
    let path = folder.join(FORM_DEFAULTS);
    files::write_quickly(&path, &serde_json::to_vec(defaults).map_err(|error| FileError::new(&path, error))?)
}
