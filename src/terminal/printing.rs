//! Saving the puzzles that were asked for on screen.

use std::path::{self, Path, PathBuf};

use super::worker::Task;
use crate::{
    app::{IfTaken, Printed, Reply, Request},
    job::{Job, Order},
    stop::Stop,
    store::{FileError, Inputs, Spool, files, fonts},
    text::wording::counted,
};

pub(super) fn task(order: Box<Order>, stem: String, if_taken: IfTaken) -> Task {
    Box::new(move |stop| {
        let spooled = Spooled::of(Order::clone(&order), &stem, stop);
        // The files are put in place back on the loop, so that work that was called off leaves none.
        Box::new(move || match spooled.and_then(|spooled| spooled.save(if_taken).map_err(|error| error.to_string())) {
            Ok(Some(printed)) => Reply::Printed(printed),
            Ok(None) => Reply::NameTaken(Request::Print { order, stem, if_taken: IfTaken::Replace }),
            Err(error) => Reply::Failed(format!("Nothing was saved: {error}")),
        })
    })
}

struct Spooled {
    spool: Spool,
    notes: Vec<String>,
}

impl Spooled {
    fn of(order: Order, stem: &str, stop: &Stop) -> Result<Self, String> {
        let font_path = order.print.font.as_deref().filter(|_| order.format.is_paged());
        let fonts = fonts::for_a_job(font_path).map_err(|error| error.to_string())?;
        let path = files::from_home(Path::new(stem)).with_added_extension(order.format.to_string());
        let mut spool = Spool::new(&path, Inputs::new(font_path)).map_err(|error| error.to_string())?;
        let notes = Job::new(order).and_then(|job| job.run(&fonts, &mut spool, stop, || {}));
        Ok(Self { notes: notes.map_err(|error| error.in_brief())?, spool })
    }

    /// `None` if a name is taken.
    fn save(mut self, if_taken: IfTaken) -> Result<Option<Printed>, FileError> {
        match if_taken {
            IfTaken::Ask if self.spool.would_replace() => return Ok(None),
            IfTaken::Number => self.spool.take_free_names(),
            IfTaken::Ask | IfTaken::Replace => {}
        }
        let paths: Vec<PathBuf> = self.spool.paths().map(|path| path::absolute(&path).unwrap_or(path)).collect();
        paths.iter().try_for_each(|path| files::check_is_ordinary(path))?;
        self.spool.commit()?;
        let others = match &paths[1..] {
            [] => String::new(),
            [key] => format!(" and {}", files::name_of(Path::new(key.file_name().unwrap_or_default()))),
            others => format!(" and {} beside it", counted(others.len(), "file")),
        };
        let summary = format!("Saved as {}{others}", files::name_of(&paths[0]));
        Ok(Some(Printed { path: paths[0].clone(), summary, notes: self.notes }))
    }
}
