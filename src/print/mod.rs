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
pub(crate) mod svg;
mod text;

use std::io::{self, Write};

pub(crate) use fonts::{FontError, FontFile};
pub(crate) use pdf::Pdf;
pub(crate) use sheet::{Design, Side};
pub(crate) use text::TextWriter;

use crate::{
    config::PrintSettings,
    search::{Puzzle, PuzzleFile},
    text::wording::named_values,
    words::Entry,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Pdf,
    Svg,
}
named_values!(Format { Text = "text", Json = "json", Pdf = "pdf", Svg = "svg" });

/// The choices that text and pages share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    lowercase: bool,
    clues: bool,
    with_key: bool,
}

impl Style {
    pub(crate) fn new(settings: &PrintSettings, clues: bool) -> Self {
        Self { lowercase: settings.lowercase, clues, with_key: !settings.no_key }
    }

    pub(crate) fn sides(self) -> &'static [Side] {
        if self.with_key { &[Side::Sheet, Side::Key] } else { &[Side::Sheet] }
    }

    fn cased(self, text: &str) -> String {
        // Lower-casing İ leaves a stray dot after the i.
        if self.lowercase { text.to_lowercase().replace("i\u{307}", "i") } else { text.to_owned() }
    }

    /// What the list shows for an entry: its clue, or itself.
    fn label(self, entry: &Entry) -> String {
        match self.clues && entry.clue.is_some() {
            // From the entry as it was written, since capitals lose ß and ı.
            false if self.lowercase => self.cased(&entry.text),
            as_clue => entry.label(as_clue),
        }
    }
}

pub(crate) fn write_json(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &PuzzleFile::from(puzzle))?;
    out.write_all(b"\n")
}
