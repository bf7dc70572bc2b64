//! Makes a batch of puzzles and prints it. The command line and the screen both print through here, so the same words
//! and options give the same bytes from either.
//!
//! An [`Order`] is plain data that says what is wanted. A [`Job`] checks it and plans a [`batch`], whose puzzles are
//! made in parallel and written in the chosen format. Notes for the user are returned for the caller to show.

mod batch;
mod clue_notes;
mod error;
mod large_print;
pub(crate) mod options;
mod order;

use std::path::Path;

pub(crate) use clue_notes::ClueNotes;
pub(crate) use error::JobError;
pub(crate) use order::{Order, Words};

use self::batch::Batch;
use super::{Imprint, PrintSettings};
use crate::{
    cancel::CancelToken,
    print::{Design, Format, FoundFont, MissingLetters, Output, PrintError, Printout, TextWriter},
    puzzle::{Level, Recipe},
    text::{one_line, wording::thousands},
};

pub(crate) const MOST_PUZZLES: usize = 1_000_000;
const MOST_SHEETS: usize = 1000;
const MOST_COPIED_SHEETS: usize = 5000;

pub(crate) struct Job {
    /// Notes on how the words were read. They may explain a failure, so they are ready before any work is done.
    pub(crate) notes: Vec<String>,
    batch: Batch,
    format: Format,
    print: PrintSettings,
    copies: usize,
    book: Option<Imprint>,
    levels: Vec<Level>,
    /// The title of the whole book or booklet.
    title: Option<String>,
    /// Whether text output shows titles, which it does only if the order gave one.
    shows_titles: bool,
}

/// The fonts that the caller supplies, since a job reads no files.
pub(crate) struct FontFiles {
    /// The contents of the font file that the order names.
    pub(crate) own: Option<Vec<u8>>,
    /// Looks through the system's fonts. It takes a while, so it is called only if a letter needs one.
    pub(crate) search: fn(MissingLetters) -> Vec<FoundFont>,
}

impl Job {
    pub(crate) fn new(mut order: Order) -> Result<Self, JobError> {
        for option in options::OPTIONS {
            if !option.suits(&order) {
                option.reset(&mut order);
            }
        }
        let mut notes = Vec::new();
        let is_of_any_topic = matches!(order.words, Words::Topic);
        let (recipes, own_title) = order.take_recipes(&mut notes)?;
        let title = order.whole_title(own_title);
        let total = order.count * recipes.len() * order.levels.len().max(1);
        check_total(total, order.format)?;
        let topics_in_turn = recipes[0].topics_in_turn().filter(|_| is_of_any_topic);
        let mut batch = Batch { recipes, topics_in_turn, first_seed: order.seed, count: order.count };
        if order.no_repeats {
            batch.forbid_repeats()?;
        }
        if order.levels.len() > 1 {
            batch.at_levels(&order.levels);
        }
        check_copies(total, order.copies)?;
        notes.extend(batch.note_on_topics());
        Ok(Self {
            notes,
            batch,
            format: order.format,
            print: order.print,
            copies: order.copies,
            book: order.book.then_some(Imprint { author: order.author, year: order.year }),
            levels: order.levels,
            title,
            shows_titles: order.title.is_some(),
        })
    }

    /// The font file that the job needs, if the order names one.
    pub(crate) fn font(&self) -> Option<&Path> {
        self.print.font.as_deref()
    }

    /// How many puzzles the job makes.
    pub(crate) fn total(&self) -> usize {
        self.batch.total()
    }

    /// The seed that would make the same puzzles again, or `None` if they came ready made.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.batch.recipes[0].uses_seed().then_some(self.batch.first_seed)
    }

    /// Returns the recipe of the first puzzle, for playing or previewing exactly what would be printed.
    pub(crate) fn into_first_recipe(mut self) -> Recipe {
        self.batch.recipes.swap_remove(0)
    }

    /// Makes and prints every puzzle, and returns notes on the result. `advance` is called once for each puzzle.
    pub(crate) fn run(
        &self,
        fonts: &FontFiles,
        output: &mut dyn Output,
        cancel: &CancelToken,
        advance: impl Fn(),
    ) -> Result<Vec<String>, JobError> {
        let mut clues = ClueNotes::default();
        let mut notes = Vec::new();
        if self.format.is_streamed() {
            let mut text = TextWriter::new(&self.print, self.copies, self.shows_titles);
            self.batch.make(cancel, |puzzle| {
                clues.add(&puzzle);
                advance();
                let written = match self.format {
                    Format::Json => output.write("", (puzzle.to_json() + "\n").as_bytes()),
                    _ => output.write("", text.text(&puzzle)),
                };
                Ok(written.map_err(PrintError::from)?)
            })?;
        } else {
            // The font is tried first, so that a bad one is refused at once.
            let font_name = || one_line(&self.print.font.clone().unwrap_or_default().to_string_lossy());
            let mut design =
                Design::new(&self.print, fonts.own.as_deref()).map_err(|error| JobError::Font(font_name(), error))?;
            design.book.clone_from(&self.book);
            design.style.copies = self.copies;
            design.title.clone_from(&self.title);
            design.levels.clone_from(&self.levels);
            let mut puzzles = Vec::new();
            self.batch.make(cancel, |puzzle| {
                clues.add(&puzzle);
                puzzles.push(puzzle);
                // For pictures, progress is counted later, since drawing is the slow part.
                if !self.format.is_picture() {
                    advance();
                }
                Ok(())
            })?;
            let wanted = design.missing_letters(&puzzles);
            let needs_fonts = wanted.count() > 0 && self.format.draws_letters();
            let found = if needs_fonts { (fonts.search)(wanted) } else { Vec::new() };
            design.add_fonts(&found).map_err(PrintError::from)?;
            notes = Printout::new(&design, &puzzles, cancel).write(self.format, output, advance)?;
        }
        notes.extend(clues.notes());
        Ok(notes)
    }
}

fn check_total(puzzles: usize, format: Format) -> Result<(), JobError> {
    let most = if format.is_streamed() { MOST_PUZZLES } else { MOST_SHEETS };
    if puzzles > most {
        let (puzzles, most) = (thousands(puzzles), thousands(most));
        let format = format.noun();
        return Err(JobError::Usage(format!(
            "{puzzles} puzzles are past the limit of {most} for {format}. Lower --count."
        )));
    }
    Ok(())
}

fn check_copies(puzzles: usize, copies: usize) -> Result<(), JobError> {
    if copies > 1 && puzzles * copies > MOST_COPIED_SHEETS {
        let (sheets, most) = (thousands(puzzles * copies), thousands(MOST_COPIED_SHEETS));
        return Err(JobError::Usage(format!("{sheets} sheets are past the limit of {most}. Print fewer copies.")));
    }
    Ok(())
}
