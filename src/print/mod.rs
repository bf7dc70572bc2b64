//! Writes puzzles as text, JSON, PDF, SVG, PNG and HTML. Nothing here reads or writes a file.
//!
//! A [`job`] makes the puzzles, and gives them to a [`TextWriter`] one at a time or to a [`Printout`] all at once. Each
//! puzzle has two sides: the sheet to solve, and the key with its answers. For the paged formats, [`layout`] sets one
//! side in a frame, which is a rectangle of any size, and [`arrange`] or [`book`] puts frames on [`page`]s of text and
//! figures. [`pdf`], [`svg`] and [`png`] only translate those pages, so they cannot differ.

mod arrange;
mod book;
mod captions;
mod contents;
mod crop;
mod design;
mod fallback;
mod flow;
mod font;
mod fonts;
mod format;
mod front;
mod grid;
mod html;
mod instructions;
pub(crate) mod job;
mod layout;
mod list_case;
mod page;
mod paper;
mod parallel;
mod pdf;
mod pdf_font;
mod png;
mod printout;
mod set_mark;
mod settings;
mod sheet;
mod style;
mod svg;
mod text;
mod wide;

#[cfg(test)]
mod tests;

pub(crate) use design::{Design, Imprint, PrintError};
pub(crate) use fallback::{FoundFont, MissingLetters};
pub(crate) use font::FontError;
pub(crate) use format::{Format, Output};
pub(crate) use paper::{KeysPerPage, Paper, SheetsPerPage};
pub(crate) use printout::Printout;
pub(crate) use set_mark::SetMark;
pub(crate) use settings::PrintSettings;
pub(crate) use text::TextWriter;
