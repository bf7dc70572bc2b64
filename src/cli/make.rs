//! `wordhoard make`

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    args::{MakeArgs, PageArgs},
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
        job::{Job, Order, Words},
    },
    puzzle::Shape,
    random::fresh_seed,
    store::{Inputs, files, fonts, targets},
    text::named,
};

pub(super) fn run(args: &MakeArgs, mut settings: Settings, settings_file: &Path) -> Result {
    let path = args.output.as_deref().filter(|path| !files::is_standard_stream(path));
    let format = format(args, path)?;
    check_page_flags(&args.page, format)?;
    let job = Job::new(order(args, &mut settings, format)?).map_err(|error| args.grid.explain(error))?;
    output::notes(&job.notes);
    if format.is_picture() && path.is_none_or(targets::is_stream) && job.total() > 1 {
        return Err(Error::Usage(format!(
            "each {} sheet is a file of its own. Name the first with -o.",
            in_capitals(format)
        )));
    }
    let font_path = settings.print.font.as_deref();
    let fonts = fonts::for_a_job(font_path.filter(|_| format.is_paged()))?;
    let read = [
        args.grid.file.as_deref(),
        settings.search.shape.as_ref().and_then(Shape::file),
        font_path,
        Some(settings_file),
    ];
    let mut destination = Destination::open(path, Inputs::new(read.into_iter().flatten()))?;

    let shares_the_screen = path.is_none() && io::stdout().is_terminal() && job.total() > 1;
    let progress = ProgressLine::new(job.total(), !shares_the_screen);
    let outcome = job.run(&fonts, &mut destination, &CancelToken::default(), || progress.advance());
    drop(progress);
    let notes = outcome.map_err(|error| args.grid.explain(error))?;
    destination.close()?;

    output::notes(&notes);
    if let Some(seed) = job.seed() {
        output::remark(format_args!("seed {seed}"));
    }
    Ok(())
}

fn order(args: &MakeArgs, settings: &mut Settings, format: Format) -> Result<Order> {
    let mut notes = Vec::new();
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
        ..settings.order(words, format, args.grid.seed.unwrap_or_else(fresh_seed))
    })
}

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
        return Err(Error::Usage(format!(
            "a {} cannot be shown in a terminal. Name a file with -o.",
            in_capitals(format)
        )));
    }
    Ok(format)
}

fn in_capitals(format: Format) -> String {
    format.to_string().to_uppercase()
}

/// A format refuses the flags that are for another, and passes over such settings.
fn check_page_flags(page: &PageArgs, format: Format) -> Result {
    let shares_pages = page.per_page.is_some_and(|sheets| sheets as usize > 1)
        || page.keys_per_page.is_some_and(|keys| keys as usize > 1);
    let fault = if format != Format::Pdf && (page.book || shares_pages) {
        "--book, --per-page and --keys-per-page are for a PDF. Give -o a name that ends in .pdf."
    } else if !matches!(format, Format::Pdf | Format::Text) && page.copies.is_some_and(|copies| copies > 1) {
        "--copies is for a PDF or text. Give -o a name that ends in .pdf."
    } else if page.keys_apart == Some(true) && (page.book || !format.is_paged()) {
        "--keys-apart is for loose sheets in a PDF. To leave the keys out, give --no-key."
    } else if format != Format::Png && page.dpi.is_some() {
        "--dpi is for a PNG. Give -o a name that ends in .png."
    } else if !format.is_picture() && page.crop == Some(true) {
        "--crop is for a picture. Give -o a name that ends in .png or .svg."
    } else {
        return Ok(());
    };
    Err(Error::Usage(fault.to_owned()))
}
