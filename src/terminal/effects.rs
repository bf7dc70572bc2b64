//! Carrying out effects. This is the one place that matches on them.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use super::worker::Task;
use crate::{
    app::{Effect, Event, IfTaken, Reply, Request, Ticket},
    config::Settings,
    job::{Job, Order},
    stop::Stop,
    store::{
        FileError, SettingsFile, Store,
        files::{self, Flush},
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
    Work(Ticket, Task),
    CancelWork,
    Preview(Ticket, Box<Order>),
    CancelPreview,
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
            Effect::Work(ticket, request) => self.start(ticket, request),
            Effect::CancelWork => Aftermath::CancelWork,
            Effect::Preview(ticket, order) => Aftermath::Preview(ticket, order),
            Effect::CancelPreview => Aftermath::CancelPreview,
            Effect::Copy(text) => Aftermath::Copy(text),
            Effect::Suspend => Aftermath::Suspend,
            Effect::Quit => Aftermath::Quit,
        }
    }

    fn start(&self, ticket: Ticket, request: Request) -> Aftermath {
        let task: Task = match request {
            Request::Deal(new_game) => task(|stop| Ok(new_game.deal(stop))),
            Request::ReadFile(path) => task(move |_| files::read_source(&from_home(&path)).map(Reply::File)),
            Request::ListFolder(folder) => task(|_| {
                let folder = path::absolute(&folder).unwrap_or(folder);
                // One that is remembered may have gone since.
                let folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder).to_owned();
                files::list_folder(&folder).map(|entries| Reply::Folder(folder, entries))
            }),
            Request::Print { order, stem, if_taken } => Box::new(move |stop| {
                let pdf = Pdf::of(*order.clone(), stop);
                // The file is written back on the loop, so that work that was called off leaves none.
                Box::new(move || {
                    match pdf.and_then(|pdf| pdf.save(&stem, if_taken).map_err(|error| error.to_string())) {
                        Ok(Some(notes)) => Reply::Printed(notes),
                        Ok(None) => Reply::NameTaken(Request::Print { order, stem, if_taken: IfTaken::Replace }),
                        Err(error) => Reply::Failed(format!("No PDF was saved: {error}")),
                    }
                })
            }),
            Request::SaveList { name, text, if_taken } => {
                return Aftermath::Tell(Event::Reply(ticket, self.save_list(name, text, if_taken)));
            }
        };
        Aftermath::Work(ticket, task)
    }

    /// With no store, the list lasts until the program ends.
    fn save_list(&self, name: String, text: String, if_taken: IfTaken) -> Reply {
        let Some(store) = &self.store else { return Reply::ListSaved { name, text } };
        match store.save_list(&name, &text, if_taken == IfTaken::Replace) {
            Ok(Some(name)) => Reply::ListSaved { name, text },
            Ok(None) => Reply::NameTaken(Request::SaveList { name, text, if_taken: IfTaken::Replace }),
            Err(error) => Reply::Failed(format!("The list was not saved: {error}")),
        }
    }
}

/// Work that leaves nothing for the loop to finish.
fn task(work: impl FnOnce(&Stop) -> Result<Reply, FileError> + Send + 'static) -> Task {
    Box::new(|stop| {
        let reply = work(stop).unwrap_or_else(|error| Reply::Failed(error.to_string()));
        Box::new(|| reply)
    })
}

/// A path that was typed on screen has had no shell to expand its `~`.
fn from_home(path: &Path) -> PathBuf {
    path.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest))).unwrap_or(path.to_owned())
}

struct Pdf {
    bytes: Vec<u8>,
    notes: Vec<String>,
}

impl Pdf {
    fn of(order: Order, stop: &Stop) -> Result<Self, String> {
        let font = files::read_font(order.print.font.as_deref()).map_err(|error| error.to_string())?;
        let mut bytes = Vec::new();
        let notes = Job::new(order).and_then(|job| job.run(font.as_deref(), &mut bytes, stop, || {}));
        Ok(Self { notes: notes.map_err(|error| error.in_brief())?, bytes })
    }

    /// Returns the notes for the player, or `None` if the name is taken.
    fn save(mut self, stem: &str, if_taken: IfTaken) -> Result<Option<Vec<String>>, FileError> {
        let stem = from_home(Path::new(stem));
        let mut path = stem.with_added_extension("pdf");
        match if_taken {
            IfTaken::Number => path = files::write_new(&stem, "pdf", &self.bytes)?,
            IfTaken::Replace => files::write(&path, &self.bytes, Flush::ToDisk)?,
            IfTaken::Ask if files::write_unless_there(&path, &self.bytes)? => {}
            IfTaken::Ask => return Ok(None),
        }
        self.notes.insert(0, format!("Saved as {}", files::name_of(&path::absolute(&path).unwrap_or(path))));
        Ok(Some(self.notes))
    }
}
