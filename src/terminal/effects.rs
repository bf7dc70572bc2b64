//! Carrying out effects. This is the one place that matches on them.

use std::{
    error::Error,
    path::{self, PathBuf},
};

use super::worker::Task;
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

/// What an effect leaves for the front end to do.
pub(super) enum Aftermath {
    Nothing,
    Tell(Event),
    Work(Task),
    Cancel,
    Suspend,
    Quit,
}

impl Services {
    /// No failure here stops play. The player is told of it instead.
    pub(super) fn carry_out(&mut self, effect: Effect, settings: &Settings) -> Aftermath {
        match effect {
            Effect::Store(change) => match self.store.as_mut().map(|store| store.apply(&change)) {
                Some(Err(error)) => Aftermath::Tell(Event::CannotSave(format!(
                    "Warning: progress cannot be saved, but play goes on. {error}"
                ))),
                _ => Aftermath::Nothing,
            },
            Effect::WriteSettings { table, keys } => match self.settings_file.change(table, keys, settings) {
                Ok(()) => Aftermath::Nothing,
                Err(error) => {
                    Aftermath::Tell(Event::Note(format!("The change holds for now, but was not saved. {error}")))
                }
            },
            Effect::Deal(deal) => Aftermath::Work(Box::new(|stop| {
                let dealt = deal.run(stop);
                Box::new(|| Event::Dealt(dealt))
            })),
            Effect::Print { puzzle, clues } => {
                let settings = settings.print.clone();
                Aftermath::Work(Box::new(move |_| {
                    let pdf = pdf_of(&puzzle, clues, &settings).map_err(|error| error.to_string());
                    Box::new(move || Event::Printed(save_pdf(pdf, puzzle.seed)))
                }))
            }
            Effect::Cancel => Aftermath::Cancel,
            Effect::Suspend => Aftermath::Suspend,
            Effect::Quit => Aftermath::Quit,
        }
    }
}

/// Saves a PDF in the current folder, under a name that no file has, and says what came of it.
fn save_pdf(pdf: Result<Vec<u8>, String>, seed: u64) -> String {
    let stem = PathBuf::from(format!("word-search-{seed}"));
    match pdf.and_then(|bytes| files::write_new(&stem, "pdf", &bytes).map_err(|error| error.to_string())) {
        Ok(path) => format!("Saved as {}", files::name_of(&path::absolute(&path).unwrap_or(path))),
        Err(error) => format!("No PDF was saved: {error}"),
    }
}

fn pdf_of(puzzle: &Puzzle, clues: bool, settings: &PrintSettings) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = files::read_font(settings.font.as_deref())?;
    let design = Design::new(settings, clues, font.as_deref())?;
    let mut bytes = Vec::new();
    let mut printer = Printer::new(Format::Pdf, &design, true);
    printer.add(puzzle, &mut bytes)?;
    printer.finish(&mut bytes)?;
    Ok(bytes)
}
