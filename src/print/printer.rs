//! Chooses the writer for a format, and feeds it one puzzle at a time.

use super::{Design, FontError, pdf::Pdf, style::Side, svg, text::TextWriter};
use crate::search::Puzzle;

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
    type Error: From<FontError>;

    /// Adds bytes to one file of the output. `suffix` is empty for the first file, and is what the name of
    /// any other has added to it, such as `-2-key`. A file is whole before the next one starts.
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> Result<(), Self::Error>;
}

/// One file, in memory.
impl Output for Vec<u8> {
    type Error = FontError;

    fn write(&mut self, _: &str, bytes: &[u8]) -> Result<(), FontError> {
        self.extend(bytes);
        Ok(())
    }
}

pub(crate) enum Printer<'a> {
    Text(TextWriter),
    Json,
    Pdf { design: &'a Design<'a>, puzzles: Vec<Puzzle> },
    Svg { design: &'a Design<'a>, puzzles: usize },
}

impl<'a> Printer<'a> {
    /// As text, puzzles show their titles only `with_titles`.
    pub(crate) fn new(format: Format, design: &'a Design<'a>, with_titles: bool) -> Self {
        match format {
            Format::Text => Self::Text(TextWriter::new(design.style, with_titles)),
            Format::Json => Self::Json,
            Format::Pdf => Self::Pdf { design, puzzles: Vec::new() },
            Format::Svg => Self::Svg { design, puzzles: 0 },
        }
    }

    pub(crate) fn add<O: Output>(&mut self, puzzle: &Puzzle, output: &mut O) -> Result<(), O::Error> {
        match self {
            Self::Text(writer) => output.write("", writer.text(puzzle)),
            Self::Json => output.write("", (puzzle.to_json() + "\n").as_bytes()),
            Self::Pdf { puzzles, .. } => {
                puzzles.push(puzzle.clone());
                Ok(())
            }
            Self::Svg { design, puzzles } => {
                *puzzles += 1;
                let number = if *puzzles > 1 { format!("-{puzzles}") } else { String::new() };
                for &side in design.style.sides() {
                    let key = if side == Side::Key { "-key" } else { "" };
                    let document = svg::document(&design.pages(puzzle, *puzzles, side), &design.fonts);
                    output.write(&format!("{number}{key}"), document.as_bytes())?;
                }
                Ok(())
            }
        }
    }

    pub(crate) fn finish<O: Output>(self, output: &mut O) -> Result<(), O::Error> {
        match self {
            Self::Pdf { design, puzzles } => {
                let mut pdf = Pdf::new(&design.fonts);
                for &side in design.style.sides() {
                    for page in (1..).zip(&puzzles).flat_map(|(number, puzzle)| design.pages(puzzle, number, side)) {
                        pdf.add(&page)?;
                    }
                }
                output.write(
                    "",
                    &pdf.finish(puzzles.iter().find_map(|puzzle| puzzle.title.as_deref()).unwrap_or("Word search"))?,
                )
            }
            Self::Text(_) | Self::Json | Self::Svg { .. } => Ok(()),
        }
    }
}
