//! Carrying out the effects that touch files.

use std::{
    error::Error,
    path::{self, Path, PathBuf},
};

use crate::{
    app::{Effect, Event},
    config::{PrintSettings, Settings},
    print::{Design, Format, Printer},
    search::Puzzle,
    store::{SettingsFile, Store, files},
};

pub(crate) struct Services {
    /// `None` for a piped game, which leaves no trace.
    pub(crate) store: Option<Store>,
    pub(crate) settings_file: SettingsFile,
}

impl Services {
    /// Returns what the player should hear of it. No failure here stops play.
    pub(super) fn carry_out(&mut self, effect: &Effect, settings: &Settings) -> Option<Event> {
        match effect {
            Effect::WriteSetting(setting) => {
                let error = self.settings_file.change(*setting, settings).err()?;
                Some(Event::Note(format!("The change holds for now, but was not saved. {error}")))
            }
            Effect::Print { puzzle, clues } => Some(Event::Note(match save_pdf(puzzle, *clues, &settings.print) {
                Ok(path) => format!("Saved as {}", files::name_of(&path::absolute(&path).unwrap_or(path))),
                Err(error) => format!("No PDF was saved: {error}"),
            })),
            _ => {
                let error = self.store.as_mut()?.carry_out(effect).err()?;
                Some(Event::CannotSave(format!("Warning: progress cannot be saved, but play goes on. {error}")))
            }
        }
    }
}

/// In the current folder, under a name that no file has.
fn save_pdf(puzzle: &Puzzle, clues: bool, settings: &PrintSettings) -> Result<PathBuf, Box<dyn Error>> {
    let font = files::read_font(settings.font.as_deref())?;
    let design = Design::new(settings, clues, font.as_deref())?;
    let mut bytes = Vec::new();
    let mut printer = Printer::new(Format::Pdf, &design, true);
    printer.add(puzzle, &mut bytes)?;
    printer.finish(&mut bytes)?;
    Ok(files::write_new(Path::new(&format!("word-search-{}", puzzle.seed)), "pdf", &bytes)?)
}
