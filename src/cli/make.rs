//! `wordhoard make`: builds an [`Order`] from the flags and settings, runs it as a [`Job`], and writes the puzzles.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    args::MakeArgs,
    destination::Destination,
    error::{Error, Result},
    output,
    progress::ProgressLine,
};
use crate::{
    cancel::CancelToken,
    config::Settings,
    print::{
        Format,
        job::{Job, JobError, Order, Words},
    },
    puzzle::Shape,
    random::fresh_seed,
    store::{Inputs, files, fonts, targets},
    terminal,
    text::named,
};

pub(super) fn run(args: &MakeArgs, mut settings: Settings, settings_file: &Path) -> Result {
    let path = args.output.as_deref().filter(|path| !files::is_standard_stream(path));
    let format = format(args, path)?;
    let order = order(args, &mut settings, format)?;
    let font = order.print.font.clone();
    let sections = note_on_sections(args, &order.words);
    let job = Job::new(order).map_err(|error| args.grid.command_error(error))?;
    output::notes(&job.notes);
    if format.is_picture() && path.is_none_or(targets::is_stream) && job.total() > 1 {
        return Err(Error::Usage(format!(
            "each {} sheet is a file of its own. Name the first with -o.",
            format.noun()
        )));
    }
    let fonts = fonts::for_a_job(job.font())?;
    let read = [
        args.grid.file.as_deref(),
        settings.search.shape.as_ref().and_then(Shape::file),
        font.as_deref(),
        Some(settings_file),
    ];
    let mut destination = Destination::open(path, Inputs::new(read.into_iter().flatten()))?;

    let shares_the_screen = path.is_none() && io::stdout().is_terminal() && job.total() > 1;
    let progress = ProgressLine::new(job.total(), !shares_the_screen);
    let outcome = job.run(&fonts, &mut destination, &CancelToken::default(), || progress.advance());
    drop(progress);
    let notes = outcome.map_err(|error| {
        let is_crowded = matches!(&error, JobError::Unfit(error) | JobError::SomeUnfit(_, error) if error.is_crowded());
        match (args.grid.command_error(error), &sections) {
            (Error::Failed(message), Some(sections)) if is_crowded => Error::Failed(format!("{message} {sections}")),
            (error, _) => error,
        }
    })?;
    destination.close()?;

    output::notes(sections.as_slice());
    output::notes(&notes);
    if let Some(seed) = job.seed() {
        output::remark(format_args!("seed {seed}"));
    }
    Ok(())
}

/// Someone who prints a term's lists as one puzzle has most likely not heard of `--each-section`.
fn note_on_sections(args: &MakeArgs, words: &Words) -> Option<String> {
    let Words::List(outline) = words else { return None };
    let count = outline.sections.len();
    (count > 1 && args.each_section.is_none())
        .then(|| format!("The list's {count} sections are all in one puzzle. --each-section makes a puzzle of each."))
}

fn order(args: &MakeArgs, settings: &mut Settings, format: Format) -> Result<Order> {
    // The print flags come first, so that wrong usage is reported before the word list is read.
    let mut order = settings.order(Words::Topic, format, args.grid.seed.unwrap_or_else(fresh_seed));
    let mut notes = args.print.lay_over(&mut order)?;
    let mut words = args.grid.words(args.each_section, &mut settings.search, &mut notes)?;
    let mut topics = args.grid.flags.topic.clone();
    topics.dedup();
    let count = args.count.unwrap_or(topics.len().max(1));
    if count < topics.len() {
        notes.push(format!("--count {count} is too few for all {} topics to have a turn.", topics.len()));
    }
    if topics.len() > 1 {
        words = Words::Topics(topics);
    }
    output::notes(&notes);
    Ok(Order {
        title: args.title.clone(),
        count,
        levels: args.grid.flags.level.clone(),
        no_repeats: args.no_repeats,
        words,
        search: settings.search.clone(),
        year: if order.book { terminal::today().year() } else { 0 },
        ..order
    })
}

/// Chooses the format from `--format` or the output's extension. Refuses to write a PDF or PNG to a terminal.
fn format(args: &MakeArgs, path: Option<&Path>) -> Result<Format> {
    let extension = path.and_then(Path::extension).map(|extension| extension.to_string_lossy().to_lowercase());
    let format = match (args.format, extension.as_deref()) {
        (Some(format), _) => format,
        (None, None | Some("txt" | "md")) => Format::Text,
        (None, Some("jsonl" | "ndjson")) => Format::Json,
        (None, Some("htm")) => Format::Html,
        (None, Some(other)) => named(other).map_err(|_| {
            Error::Usage(format!(
                "no format goes with .{other}. End the name in .pdf, .html, .png, .svg, .json or .txt, or give --format."
            ))
        })?,
    };
    if matches!(format, Format::Pdf | Format::Png) && path.is_none() && io::stdout().is_terminal() {
        return Err(Error::Usage(format!("a {} cannot be shown in a terminal. Name a file with -o.", format.noun())));
    }
    Ok(format)
}
