//! Chooses the writer for a format, and feeds it one puzzle at a time.

use std::{io, slice};

use super::{
    Design, PrintError,
    arrange::loose_pages,
    book::Book,
    html,
    page::{Legibility, Page},
    pdf::Pdf,
    png::Painter,
    sheet::Sheet,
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
    Png,
    Html,
}

impl Format {
    /// Whether puzzles are laid out on pages, and so need a font.
    pub(crate) fn is_paged(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg | Self::Png)
    }

    /// Whether each sheet and each key is a file of its own.
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

/// Takes what a [`Printer`] writes.
pub(crate) trait Output {
    /// Adds bytes to one file of the output. `suffix` is empty for the first file, and is what the name of
    /// any other has added to it, such as `-2-key`. A file is whole before the next one starts.
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> io::Result<()>;
}

/// One file, in memory.
#[cfg(test)]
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
    Html { design: &'a Design<'a>, puzzles: Vec<Puzzle> },
    Pictures(Pictures<'a>),
}

pub(crate) struct Pictures<'a> {
    design: &'a Design<'a>,
    /// `None` for SVG.
    painter: Option<Painter<'a>>,
    /// How many puzzles there have been.
    count: usize,
    legibility: Legibility,
}

impl<'a> Printer<'a> {
    /// As text, puzzles show their titles only `with_titles`.
    pub(crate) fn new(format: Format, design: &'a Design<'a>, with_titles: bool) -> Self {
        match format {
            Format::Text => Self::Text(TextWriter::new(design.style, with_titles)),
            Format::Json => Self::Json,
            Format::Pdf => Self::Pdf { design, puzzles: Vec::new() },
            Format::Html => Self::Html { design, puzzles: Vec::new() },
            Format::Svg | Format::Png => {
                let painter = (format == Format::Png).then(|| Painter::new(&design.fonts, design.settings.dpi));
                Self::Pictures(Pictures { design, painter, count: 0, legibility: Legibility::NO_GRID })
            }
        }
    }

    pub(crate) fn add(&mut self, puzzle: &Puzzle, output: &mut dyn Output) -> Result<(), PrintError> {
        match self {
            Self::Text(writer) => output.write("", writer.text(puzzle))?,
            Self::Json => output.write("", (puzzle.to_json() + "\n").as_bytes())?,
            Self::Pdf { puzzles, .. } | Self::Html { puzzles, .. } => puzzles.push(puzzle.clone()),
            Self::Pictures(pictures) => pictures.add(puzzle, output)?,
        }
        Ok(())
    }

    /// Gives a warning if a grid's letters are too small to read with ease.
    pub(crate) fn finish(self, output: &mut dyn Output, stop: &Stop) -> Result<Option<String>, PrintError> {
        let letters = match self {
            Self::Pdf { design, puzzles } => {
                let mut legibility = Legibility::NO_GRID;
                let is_apart = design.settings.keys_apart && !design.settings.book;
                for sides in design.style.sides().chunks(if is_apart { 1 } else { 2 }) {
                    output.write(sides[0].suffix(), &pdf(design, &puzzles, sides, &mut legibility, stop)?)?;
                }
                legibility.letters
            }
            Self::Pictures(pictures) => pictures.legibility.letters,
            Self::Html { design, puzzles } => {
                output.write("", html::document(design, &puzzles).as_bytes())?;
                return Ok(None);
            }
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

impl Pictures<'_> {
    fn add(&mut self, puzzle: &Puzzle, output: &mut dyn Output) -> Result<(), PrintError> {
        let design = self.design;
        self.count += 1;
        let number = if self.count > 1 { format!("-{}", self.count) } else { String::new() };
        for &side in design.style.sides() {
            let pages = if design.settings.crop {
                vec![Sheet { design, puzzle, side, number: self.count, puzzle_page: None }.cropped()]
            } else {
                loose_pages(design, slice::from_ref(puzzle), self.count, side).collect()
            };
            let pages = pages.into_iter().map(|page| inked(page, design, &mut self.legibility));
            let pages: Vec<Page> = pages.collect::<Result<_, _>>()?;
            design.check(self.legibility)?;
            let bytes = match &mut self.painter {
                Some(painter) => painter.picture(&Page::stacked(pages))?,
                None => svg::document(&pages, &design.fonts).into_bytes(),
            };
            output.write(&format!("{number}{}", side.suffix()), &bytes)?;
        }
        Ok(())
    }
}

fn pdf(
    design: &Design,
    puzzles: &[Puzzle],
    sides: &[Side],
    legibility: &mut Legibility,
    stop: &Stop,
) -> Result<Vec<u8>, PrintError> {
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
        sides.iter().flat_map(|&side| loose_pages(design, puzzles, 1, side)).try_for_each(add)?;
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
