//! Carrying out effects. This is the one place that matches on them.

use std::path::{self, PathBuf};

use super::{printing, worker::Task};
use crate::{
    app::{Effect, Event, Reply, Request, Ticket},
    cancel::CancelToken,
    config::Settings,
    print::job::Order,
    store::{FileError, SettingsFile, Store, files},
    text::wording::quoted,
};

pub(crate) struct Services {
    /// `None` for a piped game, which leaves no trace.
    pub(crate) store: Option<Store>,
    pub(crate) settings_file: SettingsFile,
    /// Every file that this run has read for the player. Nothing is printed over one.
    pub(crate) inputs: Vec<PathBuf>,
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
            Effect::Store(change) => self.store.as_mut().map_or(Aftermath::Nothing, |store| {
                let mut notes = Vec::new();
                let failure = store.apply(change, &mut notes).err().map(|error| error.to_string());
                Aftermath::Tell(Event::Stored { notes, failure })
            }),
            Effect::Reload => self.store.as_mut().and_then(Store::reload).map_or(Aftermath::Nothing, Aftermath::Tell),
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
            Effect::View(path) => match open::that_detached(&path) {
                Ok(()) => Aftermath::Nothing,
                Err(_) => {
                    Aftermath::Tell(Event::Note(format!("No program was found to open {}", files::name_of(&path))))
                }
            },
            Effect::Suspend => Aftermath::Suspend,
            Effect::Quit => Aftermath::Quit,
        }
    }

    fn start(&mut self, ticket: Ticket, request: Request) -> Aftermath {
        let task: Task = match request {
            Request::Deal(new_game) => task(|cancel| Ok(new_game.deal(cancel))),
            Request::ReadFile(path) => {
                let path = files::from_home(&path);
                self.inputs.push(path.clone());
                task(move |_| files::read_source(&path).map(Reply::File))
            }
            Request::ListFolder(folder) => task(|_| {
                let folder = path::absolute(&folder).unwrap_or(folder);
                // One that is remembered may have gone since.
                let folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder).to_owned();
                files::list_folder(&folder).map(|entries| Reply::Folder(folder, entries))
            }),
            Request::Print { order, stem, if_taken } => printing::task(order, stem, if_taken, self.inputs.clone()),
            Request::SaveList { name, text, may_replace } => {
                return Aftermath::Tell(Event::Reply(ticket, self.save_list(name, text, may_replace)));
            }
        };
        Aftermath::Work(ticket, task)
    }

    /// With no store, the list lasts until the program ends.
    fn save_list(&self, name: String, text: String, may_replace: bool) -> Reply {
        let Some(store) = &self.store else { return Reply::ListSaved { name, text } };
        match store.save_list(&name, &text, may_replace) {
            Ok(Some(name)) => Reply::ListSaved { name, text },
            Ok(None) => Reply::NameTaken {
                question: format!("There is a list called {}. Replace it?", quoted(&name)),
                if_yes: Request::SaveList { name, text, may_replace: true },
            },
            Err(error) => Reply::Failed(format!("The list was not saved: {error}")),
        }
    }
}

/// Work that leaves nothing for the loop to finish.
fn task(work: impl FnOnce(&CancelToken) -> Result<Reply, FileError> + Send + 'static) -> Task {
    Box::new(|cancel| {
        let reply = work(cancel).unwrap_or_else(|error| Reply::Failed(error.to_string()));
        Box::new(|| reply)
    })
}
