//! Puzzles as text, JSON, PDF and SVG.
//!
//! [`sheet`] lays a puzzle out as [`page`]s of text and outlines, which the PDF and SVG writers only
//! translate; so the two cannot differ.

mod flow;
mod fonts;
mod grid;
mod page;
mod pdf;
mod pdf_font;
mod sheet;
mod style;
pub(crate) mod svg;
mod text;

use std::io::{self, Write};

pub(crate) use fonts::{FontError, FontFile};
pub(crate) use pdf::Pdf;
pub(crate) use sheet::Design;
pub(crate) use style::{Side, Style};
pub(crate) use text::TextWriter;

use crate::search::{Puzzle, PuzzleFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Text,
    Json,
    Pdf,
    Svg,
}

pub(crate) fn write_json(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &PuzzleFile::from(puzzle))?;
    out.write_all(b"\n")
}
