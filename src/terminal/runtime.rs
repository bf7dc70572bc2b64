//! Connects the app, which does no I/O, to the disk, the clipboard and worker threads.
//!
//! The app only asks for [`Effect`]s. The [`Runtime`] gives it each event and carries out those effects, in both
//! full-screen and plain play. This is the only place that acts on them.

use std::{
    path::{self, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use super::{
    guard,
    message::Message,
    printing,
    worker::{Task, Worker},
};
use crate::{
    app::{App, Effect, Event, Preview, Reply, Request, Ticket},
    cancel::CancelToken,
    store::{FileError, SettingsFile, Store, files},
    text::wording::quoted,
};

/// The loop waits this long for new work to finish, so that no notice flickers up for quick work.
const QUICK_WORK_TIME: Duration = Duration::from_millis(40);

pub(crate) struct Runtime {
    pub(crate) app: App,
    /// `None` if nothing is saved: in a piped game, or when the data folder cannot be found.
    pub(crate) store: Option<Store>,
    /// Files of the user's that this run has read, which a print must not overwrite.
    pub(crate) inputs: Vec<PathBuf>,
    pub(super) has_quit: bool,
    pub(super) sender: Sender<Message>,
    pub(super) messages: Receiver<Message>,
    settings_file: SettingsFile,
    workers: Vec<Worker>,
}

impl Runtime {
    pub(crate) fn new(mut app: App, store: Option<Store>, settings_file: SettingsFile) -> Self {
        app.shared.can_save = store.is_some();
        let (sender, messages) = mpsc::channel();
        Self { app, store, inputs: Vec::new(), has_quit: false, sender, messages, settings_file, workers: Vec::new() }
    }

    /// Gives the app an event and carries out its effects, along with any that follow from them.
    pub(super) fn send(&mut self, event: Event) {
        if matches!(event, Event::Key(_) | Event::Input(_) | Event::Tick(_))
            && let Some(news) = self.store.as_mut().and_then(Store::news)
        {
            self.send(news);
        }
        // The resulting events wait until every effect is done, so that their own effects happen in order.
        let effects = self.app.update(event);
        let answers: Vec<Event> = effects.into_iter().filter_map(|effect| self.carry_out(effect)).collect();
        answers.into_iter().for_each(|answer| self.send(answer));
    }

    /// Gives the app the replies of any slow work that has finished.
    pub(super) fn collect_replies(&mut self) {
        while let Some(reply) = self.take_reply(Duration::ZERO, |_| true) {
            self.send(reply);
        }
    }

    /// Carries out an effect, and returns the event that reports its result, if any. No failure here stops play.
    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Store(change) => {
                let mut notes = Vec::new();
                let failure = self.store.as_mut()?.apply(change, &mut notes).err().map(|error| error.to_string());
                return Some(Event::Stored { notes, failure });
            }
            Effect::Reload => return self.store.as_mut()?.reload(),
            Effect::WriteSettings(keys) => {
                let error = self.settings_file.change(&keys, &self.app.shared.settings).err()?;
                return Some(Event::Note(format!("The change holds for now, but was not saved. {error}")));
            }
            Effect::View(path) => {
                open::that_detached(&path).err()?;
                return Some(Event::Note(format!("No program was found to open {}", files::name_of(&path))));
            }
            Effect::Start(ticket, request) => return self.start(ticket, request),
            Effect::Cancel(ticket) => self.workers.retain(|worker| worker.ticket != ticket),
            Effect::Copy(text) => guard::copy(&text),
            Effect::Suspend => guard::suspend(),
            Effect::Quit => self.has_quit = true,
        }
        None
    }

    /// Starts work on a request, and returns the reply if it is ready almost at once.
    fn start(&mut self, ticket: Ticket, request: Request) -> Option<Event> {
        // A preview has no notice, and typing must not wait for it.
        let wait = if matches!(request, Request::Preview(_)) { Duration::ZERO } else { QUICK_WORK_TIME };
        let task: Task = match request {
            Request::Deal(new_game) => task(|cancel| Ok(new_game.deal(cancel))),
            Request::Preview(order) => task(|cancel| Ok(Reply::Preview(Box::new(Preview::of(*order, cancel))))),
            Request::ReadFile(path) => {
                let path = files::from_home(&path);
                self.inputs.push(path.clone());
                task(move |_| files::read_list(&path).map(Reply::File))
            }
            Request::ListFolder(folder) => task(|_| {
                let folder = path::absolute(&folder).unwrap_or(folder);
                // A remembered folder may no longer exist, so fall back to its nearest ancestor that does.
                let folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder).to_owned();
                files::list_folder(&folder).map(|entries| Reply::Folder(folder, entries))
            }),
            Request::Print { order, stem, if_taken } => printing::task(order, stem, if_taken, self.inputs.clone()),
            Request::SaveList { name, text, may_replace } => {
                return Some(Event::Reply(ticket, self.save_list(name, text, may_replace)));
            }
        };
        let sender = self.sender.clone();
        self.workers.push(Worker::start(ticket, task, move || _ = sender.send(Message::Worked)));
        self.take_reply(wait, |worker| worker.ticket == ticket)
    }

    /// Returns the reply of the first wanted worker that finishes within `wait`, and drops that worker.
    fn take_reply(&mut self, wait: Duration, is_wanted: impl Fn(&Worker) -> bool) -> Option<Event> {
        let mut wanted = self.workers.iter().filter(|worker| is_wanted(worker));
        let (ticket, reply) = wanted.find_map(|worker| Some((worker.ticket, worker.reply(wait)?)))?;
        self.workers.retain(|worker| worker.ticket != ticket);
        Some(Event::Reply(ticket, reply))
    }

    /// Saves a word list. With no store, the list lasts only until the program ends.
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

/// Wraps work that runs wholly on the worker's thread, with no last step for the event loop.
fn task(work: impl FnOnce(&CancelToken) -> Result<Reply, FileError> + Send + 'static) -> Task {
    Box::new(|cancel| {
        let reply = work(cancel).unwrap_or_else(|error| Reply::Failed(error.to_string()));
        Box::new(|| reply)
    })
}
