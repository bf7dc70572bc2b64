//! `wordhoard make`

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use super::{
    args::{MOST_PUZZLES, MakeArgs},
    error::{Error, Result},
    grid::Unclued,
    output,
    progress::Progress,
};
use crate::{
    config::Settings,
    print::{self, Design, FontFile, Format, Pdf, Side, Style, TextWriter, svg},
    random::fresh_seed,
    search::{FitError, Puzzle, Recipe},
    store::{
        FileError,
        files::{self, Flush, Staged},
    },
    text::{named, wording::thousands},
};

const MOST_SHEETS: usize = 1000;

pub(super) fn run(args: &MakeArgs, settings: &Settings) -> Result {
    let path = args.output.as_deref().filter(|path| !files::is_standard_stream(path));
    let format = format(args, path)?;
    check_count(args.count, format)?;
    if let Some((list, path)) = args.grid.file.as_deref().zip(path)
        && fs::canonicalize(list)
            .is_ok_and(|list| list.is_file() && fs::canonicalize(path).is_ok_and(|path| path == list))
    {
        return Err(FileError::new(path, "this is the word list itself. Give the output another name.").into());
    }

    let mut notes = Vec::new();
    let mut recipes = args.grid.recipes(args.each_section, settings, &mut notes)?;
    output::notes(&notes);
    check_count(args.count * recipes.len(), format)?;
    if let Some(title) = args.title.as_deref().filter(|title| !title.is_empty()) {
        recipes.iter_mut().for_each(|recipe| recipe.retitle(title, args.each_section));
    }
    let print = &settings.print;
    let style = Style::new(print, recipes[0].clues);
    let mut batch =
        Batch { args, path, recipes, seed: args.grid.seed.unwrap_or_else(fresh_seed), unclued: Unclued::default() };
    match format {
        Format::Text | Format::Json => batch.write_stream(format, style)?,
        Format::Pdf | Format::Svg => {
            let font = FontFile::read(print.font.as_deref())?;
            let design = Design { paper: print.paper, style, fonts: font.fonts()? };
            if format == Format::Pdf { batch.write_pdf(&design)? } else { batch.write_svg(&design)? }
        }
    }
    output::notes(batch.unclued.note().as_slice());
    if batch.recipes[0].uses_seed() {
        output::remark(format_args!("seed {}", batch.seed));
    }
    Ok(())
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

fn check_count(puzzles: usize, format: Format) -> Result {
    let most = if matches!(format, Format::Pdf | Format::Svg) { MOST_SHEETS } else { MOST_PUZZLES };
    if puzzles > most {
        let (puzzles, most) = (thousands(puzzles), thousands(most));
        return Err(Error::Usage(format!(
            "{puzzles} puzzles are past the limit of {most} for {format}. Lower --count."
        )));
    }
    Ok(())
}

/// All the puzzles of one run, and where they go.
struct Batch<'a> {
    args: &'a MakeArgs,
    /// `None` for standard output.
    path: Option<&'a Path>,
    recipes: Vec<Recipe>,
    seed: u64,
    unclued: Unclued,
}

impl Batch<'_> {
    fn len(&self) -> usize {
        self.args.count * self.recipes.len()
    }

    /// Makes the puzzles one at a time: for each seed in turn, one of each recipe.
    fn each(&mut self, mut take: impl FnMut(&Puzzle) -> Result) -> Result {
        let shares_the_screen = self.path.is_none() && io::stdout().is_terminal() && self.len() > 1;
        let progress = Progress::new(self.len(), !shares_the_screen);
        for seed in (0..self.args.count as u64).map(|offset| self.seed.wrapping_add(offset)) {
            let is_booklet = self.recipes.len() > 1;
            let mut made = self.recipes.iter_mut().map(|recipe| {
                let puzzle = recipe.make(seed);
                if is_booklet {
                    recipe.forget();
                }
                progress.advance();
                puzzle
            });
            // A whole booklet is made before any of it is written, and its error names a size for every section.
            let booklet = made.by_ref().collect::<std::result::Result<Vec<_>, _>>();
            let explain =
                |first| self.args.grid.explain(&made.filter_map(|other| other.err()).fold(first, FitError::merged));
            let booklet = booklet.map_err(explain)?;
            for puzzle in &booklet {
                if self.recipes[0].clues {
                    self.unclued.add(puzzle);
                }
                take(puzzle)?;
            }
        }
        Ok(())
    }

    fn write_stream(&mut self, format: Format, style: Style) -> Result {
        let mut text = TextWriter::new(style, self.args.title.is_some());
        let path = self.path;
        let failed = |error: io::Error| match path {
            Some(path) if error.kind() != io::ErrorKind::BrokenPipe => FileError::io(path, &error).into(),
            _ => Error::from(error),
        };
        let mut write_to = |destination: &mut dyn Write| {
            let mut out = output::buffered(destination);
            self.each(|puzzle| {
                if format == Format::Json { print::write_json(&mut out, puzzle) } else { text.write(&mut out, puzzle) }
                    .map_err(failed)
            })?;
            out.flush().map_err(failed)
        };
        match path {
            Some(path) => files::write_streamed(path, |file| write_to(file)),
            None => write_to(&mut io::stdout().lock()),
        }
    }

    fn write_pdf(&mut self, design: &Design) -> Result {
        let mut pdf = Pdf::new(design);
        self.each(|puzzle| Ok(pdf.add(puzzle)?))?;
        let bytes = pdf.finish()?;
        self.path.map_or_else(|| output::print_bytes(&bytes), |path| Ok(files::write(path, &bytes, Flush::ToDisk)?))
    }

    fn write_svg(&mut self, design: &Design) -> Result {
        let document =
            |puzzle: &Puzzle, number, side| svg::document(&design.pages(puzzle, number, side), &design.fonts);
        let Some(path) = self.path else {
            if self.len() > 1 {
                return Err(Error::Usage("each SVG sheet is a file of its own. Name the first with -o.".to_owned()));
            } else if design.style.sides().contains(&Side::Key) {
                output::notes(&["Only the sheet is written here; with -o, its key gets a file too.".to_owned()]);
            }
            return self.each(|puzzle| output::print_bytes(document(puzzle, 1, Side::Sheet).as_bytes()));
        };
        // No file takes its place until all are ready.
        let (mut staged, mut number) = (Vec::new(), 0);
        self.each(|puzzle| {
            number += 1;
            for &side in design.style.sides() {
                staged.push(Staged::new(
                    &svg_path(path, number, side),
                    document(puzzle, number, side).as_bytes(),
                    Flush::ToSystem,
                )?);
            }
            Ok(())
        })?;
        Ok(staged.into_iter().try_for_each(Staged::commit)?)
    }
}

/// `class.svg`, `class-key.svg`, `class-2.svg`, `class-2-key.svg` and so on.
fn svg_path(first: &Path, number: usize, side: Side) -> PathBuf {
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    if number > 1 {
        name.push(format!("-{number}"));
    }
    if side == Side::Key {
        name.push("-key");
    }
    first.with_file_name(name).with_added_extension(first.extension().unwrap_or_default())
}
