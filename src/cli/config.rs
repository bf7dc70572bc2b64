//! `wordhoard config`: shows the settings, prints the path of their file, or creates it.

use super::{args::ConfigAction, error::Result, output};
use crate::store::{SettingsFile, files};

pub(super) fn run(action: ConfigAction, file: &SettingsFile) -> Result {
    let path = files::name_of(&std::path::absolute(&file.path)?);
    match action {
        ConfigAction::Show => output::print_bytes(file.load()?.to_toml().as_bytes()),
        ConfigAction::Path => output::print_lines([path]),
        ConfigAction::Init => {
            file.create()?;
            output::print_lines([path])
        }
    }
}
