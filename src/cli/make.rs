//! `wordhoard make`

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    args::{MOST_PUZZLES, MakeArgs},
    batch::Batch,
    destination::Destination,
    error::{Error, Result},
    grid::{Recipes, Unclued},
    inputs, output,
    progress::Progress,
};
use crate::{
    config::{PrintSettings, Settings, SheetsPerPage},
    print::{Design, Format, Printer},
    random::fresh_seed,
    search::Recipe,
    store::{FileError, Inputs, files, targets},
    text::{named, wording::thousands},
};

const MOST_SHEETS: usize = 1000;

pub(super) fn run(args: &MakeArgs, mut settings: Settings, settings_file: &Path) -> Result {
    let path = args.output.as_deref().filter(|path| !files::is_standard_stream(path));
    let format = format(args, path)?;
    check_count(args.count, format)?;

    inputs::read_drawing(&mut settings.search, args.grid.spec.size)?;
    settings.search.is_lowercase = settings.print.lowercase && format != Format::Json;
    let settings = &settings;
    let mut notes = Vec::new();
    let Recipes { recipes, title: file_title } = args.grid.recipes(args.each_section, settings, &mut notes)?;
    output::notes(&notes);
    let total = args.count * recipes.len() * args.grid.spec.level.len().max(1);
    check_count(total, format)?;
    if format == Format::Svg && path.is_none_or(targets::is_stream) && total > 1 {
        return Err(Error::Usage("each SVG sheet is a file of its own. Name the first with -o.".to_owned()));
    }
    let batch = batch(args, recipes)?;

    let font_path = settings.print.font.as_deref().filter(|_| format.is_paged());
    let font = files::read_font(font_path)?;
    let mut design = Design::new(&page_settings(args, settings, format)?, font.as_deref())
        .map_err(|error| FileError::new(font_path.unwrap_or(Path::new("")), error))?;
    design.title = match given_title(args) {
        None => file_title,
        Some(title) if args.page.book => Some(title.to_owned()),
        // It is in the title of each sheet already.
        Some(_) => None,
    };
    design.levels.clone_from(&args.grid.spec.level);
    let mut printer = Printer::new(format, &design, args.title.is_some());

    let read =
        [args.grid.file.as_deref(), settings.search.shape.file(), settings.print.font.as_deref(), Some(settings_file)];
    let mut destination = Destination::open(path, Inputs::new(read.into_iter().flatten()))?;
    let shares_the_screen = path.is_none() && io::stdout().is_terminal() && total > 1;
    let progress = Progress::new(total, !shares_the_screen);
    let mut unclued = Unclued::default();
    batch.make(
        |refusal| args.grid.explain(refusal),
        |puzzle| {
            if puzzle.shows_clues {
                unclued.add(&puzzle);
            }
            progress.advance();
            printer.add(&puzzle, &mut destination)
        },
    )?;
    drop(progress);
    let warning = printer.finish(&mut destination)?;
    destination.close()?;

    output::notes(warning.as_slice());
    output::notes(unclued.note().as_slice());
    if batch.recipes[0].uses_seed() {
        output::remark(format_args!("seed {}", batch.first_seed));
    }
    Ok(())
}

fn given_title(args: &MakeArgs) -> Option<&str> {
    args.title.as_deref().filter(|title| !title.is_empty())
}

fn batch(args: &MakeArgs, mut recipes: Vec<Recipe>) -> Result<Batch> {
    // The title of a book of sections is on its title page, and not on each of them.
    let is_book_of_sections = args.page.book && recipes.len() > 1;
    if let Some(title) = given_title(args).filter(|_| !is_book_of_sections) {
        for recipe in &mut recipes {
            recipe.retitle(title, args.each_section);
        }
    }
    let mut batch = Batch { recipes, first_seed: args.grid.seed.unwrap_or_else(fresh_seed), count: args.count };
    if args.no_repeats {
        batch.forbid_repeats()?;
    }
    if args.grid.spec.level.len() > 1 {
        batch.at_levels(&args.grid.spec.level);
    }
    Ok(batch)
}

fn format(args: &MakeArgs, path: Option<&Path>) -> Result<Format> {
    let extension = path.and_then(Path::extension).map(|extension| extension.to_string_lossy().to_lowercase());
    let format = match (args.format, extension.as_deref()) {
        (Some(format), _) => format,
        (None, None | Some("txt" | "md")) => Format::Text,
        (None, Some("jsonl" | "ndjson")) => Format::Json,
        (None, Some(other)) => named(other).map_err(|_| {
            Error::Usage(format!(
                "no format goes with .{other}. End the name in .pdf, .svg, .json or .txt, or give --format."
            ))
        })?,
    };
    if format == Format::Pdf && path.is_none() && io::stdout().is_terminal() {
        return Err(Error::Usage("a PDF cannot be shown in a terminal. Name a file with -o.".to_owned()));
    }
    Ok(format)
}

/// Only a PDF has pages to share or to bind. Any other format refuses the flags, and passes over the settings.
fn page_settings(args: &MakeArgs, settings: &Settings, format: Format) -> Result<PrintSettings> {
    let page = &args.page;
    let shares_pages = page.per_page.is_some_and(|sheets| sheets as usize > 1)
        || page.keys_per_page.is_some_and(|keys| keys as usize > 1);
    match format {
        Format::Pdf => Ok(settings.print.clone()),
        _ if page.book || shares_pages => Err(Error::Usage(
            "--book, --per-page and --keys-per-page are for a PDF. Give -o a name that ends in .pdf.".to_owned(),
        )),
        _ => Ok(PrintSettings { per_page: SheetsPerPage::One, keys_per_page: None, ..settings.print.clone() }),
    }
}

fn check_count(puzzles: usize, format: Format) -> Result {
    let most = if format.is_paged() { MOST_SHEETS } else { MOST_PUZZLES };
    if puzzles > most {
        let (puzzles, most) = (thousands(puzzles), thousands(most));
        return Err(Error::Usage(format!(
            "{puzzles} puzzles are past the limit of {most} for {format}. Lower --count."
        )));
    }
    Ok(())
}
