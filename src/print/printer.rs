//! Chooses the writer for a format, and feeds it one puzzle at a time.

use std::io;

use super::{
    Design, PrintError,
    arrange::loose_pages,
    book::Book,
    page::{Legibility, Page},
    pdf::Pdf,
    style::Side,
    svg,
    text::TextWriter,
};
use crate::{search::Puzzle, stop::Stop};

/// In points.
const SMALLEST_READABLE: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Text,
    Json,
    Pdf,
    Svg,
}

impl Format {
    /// Whether puzzles are laid out on pages, and so need a font.
    pub(crate) fn is_paged(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg)
    }
}

/// Takes what a [`Printer`] writes.
pub(crate) trait Output {
    /// Adds bytes to one file of the output. `suffix` is empty for the first file, and is what the name of
    /// any other has added to it, such as `-2-key`. A file is whole before the next one starts.
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> io::Result<()>;
}

/// One file, in memory.
impl Output for Vec<u8> {
    fn write(&mut self, _: &str, bytes: &[u8]) -> io::Result<()> {
        self.extend(bytes);
        Ok(())
    }
}

pub(crate) enum Printer<'a> {
    Text(TextWriter),
    Json,
    Pdf { design: &'a Design<'a>, puzzles: Vec<Puzzle> },
    Svg { design: &'a Design<'a>, puzzles: usize, legibility: Legibility },
}

impl<'a> Printer<'a> {
    /// As text, puzzles show their titles only `with_titles`.
    pub(crate) fn new(format: Format, design: &'a Design<'a>, with_titles: bool) -> Self {
        match format {
            Format::Text => Self::Text(TextWriter::new(design.style, with_titles)),
            Format::Json => Self::Json,
            Format::Pdf => Self::Pdf { design, puzzles: Vec::new() },
            Format::Svg => Self::Svg { design, puzzles: 0, legibility: Legibility::NO_GRID },
        }
    }

    pub(crate) fn add(&mut self, puzzle: &Puzzle, output: &mut dyn Output) -> Result<(), PrintError> {
        match self {
            Self::Text(writer) => output.write("", writer.text(puzzle))?,
            Self::Json => output.write("", (puzzle.to_json() + "\n").as_bytes())?,
            Self::Pdf { puzzles, .. } => puzzles.push(puzzle.clone()),
            Self::Svg { design, puzzles, legibility } => {
                *puzzles += 1;
                let number = if *puzzles > 1 { format!("-{puzzles}") } else { String::new() };
                for &side in design.style.sides() {
                    let key = if side == Side::Key { "-key" } else { "" };
                    let pages = loose_pages(design, std::slice::from_ref(puzzle), *puzzles, side);
                    let pages: Vec<Page> =
                        pages.map(|page| inked(page, design, legibility)).collect::<Result<_, _>>()?;
                    design.check(*legibility)?;
                    let document = svg::document(&pages, &design.fonts);
                    output.write(&format!("{number}{key}"), document.as_bytes())?;
                }
            }
        }
        Ok(())
    }

    /// Gives a warning if a grid's letters are too small to read with ease.
    pub(crate) fn finish(self, output: &mut dyn Output, stop: &Stop) -> Result<Option<String>, PrintError> {
        let letters = match self {
            Self::Pdf { design, puzzles } => {
                let mut legibility = Legibility::NO_GRID;
                output.write("", &pdf(design, &puzzles, &mut legibility, stop)?)?;
                legibility.letters
            }
            Self::Svg { legibility, .. } => legibility.letters,
            Self::Text(_) | Self::Json => return Ok(None),
        };
        if letters >= SMALLEST_READABLE {
            return Ok(None);
        }
        let points = (letters * 10.0).floor() / 10.0;
        Ok(Some(format!(
            "A grid's letters print at {points:.1} points, which is hard to read. \
             Use a smaller --size, larger paper, or fewer to a page."
        )))
    }
}

fn pdf(design: &Design, puzzles: &[Puzzle], legibility: &mut Legibility, stop: &Stop) -> Result<Vec<u8>, PrintError> {
    let mut pdf = Pdf::new(&design.fonts);
    let add = |page: Page| {
        if stop.is_asked() {
            return Err(PrintError::Stopped);
        }
        Ok(pdf.add(&inked(page, design, legibility)?)?)
    };
    if design.settings.book {
        Book::new(design, puzzles).pages().try_for_each(add)?;
    } else {
        design.style.sides().iter().flat_map(|&side| loose_pages(design, puzzles, 1, side)).try_for_each(add)?;
    }
    design.check(*legibility)?;
    Ok(pdf.finish(design.title_of(puzzles))?)
}

/// The page as it is to be printed. `worst` keeps account of the smallest letters so far.
fn inked(mut page: Page, design: &Design, worst: &mut Legibility) -> Result<Page, PrintError> {
    if page.is_overfull {
        return Err(PrintError::Overfull);
    }
    *worst = worst.worse(page.legibility);
    if design.is_large_print() {
        page.blacken();
    }
    Ok(page)
}
