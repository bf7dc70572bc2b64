//! Carries out a print that was asked for on screen. A worker makes the files, and the event loop then puts them in
//! place, or asks the user before replacing any.

use std::path::{self, Path, PathBuf};

use super::worker::Task;
use crate::{
    app::{IfTaken, Printed, Reply, Request},
    cancel::CancelToken,
    print::job::{Job, Order},
    store::{FileError, InTheWay, Inputs, StagedOutput, files, fonts},
    text::wording::{counted, sampled},
};

pub(super) fn task(order: Box<Order>, stem: String, if_taken: IfTaken, inputs: Vec<PathBuf>) -> Task {
    Box::new(move |cancel| {
        let ready = ReadyToSave::of(Order::clone(&order), &stem, &inputs, cancel);
        let again = |allowed| Request::Print { order, stem, if_taken: IfTaken::Replace(allowed) };
        // This part runs back on the event loop, so that a cancelled print leaves no files.
        Box::new(move || {
            let reply = ready.and_then(|ready| ready.save(if_taken, again).map_err(|error| error.to_string()));
            reply.unwrap_or_else(|error| Reply::Failed(format!("Nothing was saved: {error}")))
        })
    })
}

struct ReadyToSave {
    output: StagedOutput,
    notes: Vec<String>,
}

impl ReadyToSave {
    fn of(order: Order, stem: &str, inputs: &[PathBuf], cancel: &CancelToken) -> Result<Self, String> {
        let path = files::from_home(Path::new(stem)).with_added_extension(order.format.to_string());
        let path = path::absolute(&path).unwrap_or(path);
        let job = Job::new(order).map_err(|error| error.in_brief())?;
        let fonts = fonts::for_a_job(job.font()).map_err(|error| error.to_string())?;
        let inputs = Inputs::new(inputs.iter().map(PathBuf::as_path).chain(job.font()));
        let mut output = StagedOutput::new(&path, inputs).map_err(|error| error.to_string())?;
        let notes = job.run(&fonts, &mut output, cancel, || {});
        Ok(Self { notes: notes.map_err(|error| error.in_brief())?, output })
    }

    /// Puts the files in place, or asks first. `again` builds the request to repeat if the user agrees to replace some.
    fn save(mut self, if_taken: IfTaken, again: impl FnOnce(Vec<PathBuf>) -> Request) -> Result<Reply, FileError> {
        let allowed = match if_taken {
            IfTaken::Number => {
                self.output.take_free_names();
                Vec::new()
            }
            IfTaken::Replace(allowed) => allowed,
        };
        let in_the_way = self.output.in_the_way()?;
        let needed: Vec<PathBuf> = in_the_way.named.iter().chain(&in_the_way.strangers).cloned().collect();
        if !needed.iter().all(|path| allowed.contains(path)) {
            return Ok(Reply::NameTaken { question: question(&in_the_way), if_yes: again(needed) });
        }
        let written = self.output.commit(&allowed)?;
        let others = written.others().map(|others| format!(" with {others}")).unwrap_or_default();
        let summary = format!("Saved as {}{others}", files::name_of(&written.paths[0]));
        Ok(Reply::Printed(Printed {
            path: written.paths[0].clone(),
            summary,
            notes: [self.notes, written.notes].concat(),
        }))
    }
}

fn question(InTheWay { named, old_set, strangers }: &InTheWay) -> String {
    let others = sampled(strangers.iter().map(|path| files::short_name(path)));
    let Some(named) = named.as_deref().map(files::short_name) else {
        return format!("Replace {others}? This print needs the name for a file of its own.");
    };
    let mut question = match old_set.len() {
        0 => format!("Replace {named}?"),
        count => format!("Replace {named}, and the {} printed with it?", counted(count, "file")),
    };
    if !strangers.is_empty() {
        question += &format!(" That also replaces what was not printed with it: {others}.");
    }
    question
}
