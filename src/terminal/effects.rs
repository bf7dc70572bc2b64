//! Carrying out effects. This is the one place that matches on them.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use super::worker::Task;
use crate::{
    app::{Effect, Event, IfTaken, PrintJob, Reply},
    config::Settings,
    job::{Job, Order},
    stop::Stop,
    store::{
        FileError, SettingsFile, Store,
        files::{self, Flush, Limit},
    },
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
    Copy(String),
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
            Effect::Print(job) => Aftermath::Work(Box::new(|stop| {
                let pdf = pdf_of(*job.order.clone(), stop);
                // The file is written back on the loop, so that work that was called off leaves none.
                Box::new(move || {
                    let saved = pdf
                        .and_then(|(bytes, notes)| save_pdf(&job, &bytes, &notes).map_err(|error| error.to_string()));
                    Event::Reply(saved.unwrap_or_else(|error| Reply::Failed(format!("No PDF was saved: {error}"))))
                })
            })),
            Effect::Preview(recipe, seed) => reply(move |stop| Ok(Reply::Preview(recipe.make(seed, stop)))),
            Effect::ReadFile(path) => reply(move |_| files::read(&from_home(&path), Limit::WORD_LIST).map(Reply::File)),
            Effect::ListFolder(folder) => reply(move |_| {
                let folder = path::absolute(&folder).unwrap_or(folder);
                files::list_folder(&folder).map(|entries| Reply::Folder(folder, entries))
            }),
            Effect::Copy(text) => Aftermath::Copy(text),
            Effect::Cancel => Aftermath::Cancel,
            Effect::Suspend => Aftermath::Suspend,
            Effect::Quit => Aftermath::Quit,
        }
    }
}

fn reply(work: impl FnOnce(&Stop) -> Result<Reply, FileError> + Send + 'static) -> Aftermath {
    Aftermath::Work(Box::new(|stop| {
        let reply = work(stop).unwrap_or_else(|error| Reply::Failed(error.to_string()));
        Box::new(|| Event::Reply(reply))
    }))
}

/// A path that was typed on screen has had no shell to expand its `~`.
fn from_home(path: &Path) -> PathBuf {
    path.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest))).unwrap_or(path.to_owned())
}

/// The PDF, and the notes on it.
fn pdf_of(order: Order, stop: &Stop) -> Result<(Vec<u8>, Vec<String>), String> {
    let font = files::read_font(order.print.font.as_deref()).map_err(|error| error.to_string())?;
    let mut bytes = Vec::new();
    let notes = Job::new(order).and_then(|job| job.run(font.as_deref(), &mut bytes, stop, || {}));
    Ok((bytes, notes.map_err(|error| error.in_brief())?))
}

fn save_pdf(job: &PrintJob, bytes: &[u8], notes: &[String]) -> Result<Reply, FileError> {
    let stem = from_home(Path::new(&job.name));
    let mut path = stem.with_added_extension("pdf");
    match job.if_taken {
        IfTaken::Number => path = files::write_new(&stem, "pdf", bytes)?,
        IfTaken::Replace => files::write(&path, bytes, Flush::ToDisk)?,
        IfTaken::Ask if files::write_unless_there(&path, bytes)? => {}
        IfTaken::Ask => return Ok(Reply::NameTaken),
    }
    let saved = format!("Saved as {}", files::name_of(&path::absolute(&path).unwrap_or(path)));
    Ok(Reply::Printed([&[saved], notes].concat().join("\n\n")))
}
