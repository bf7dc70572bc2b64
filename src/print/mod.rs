//! Puzzles as text, JSON, PDF and SVG. Nothing here reads or writes a file.
//!
//! A [`Printer`] takes puzzles and gives bytes. For the two paged formats, [`layout`] sets a puzzle in
//! a frame of any size, and [`arrange`] or [`book`] puts frames on [`page`]s of text and outlines. [`pdf`] and [`svg`]
//! only translate those, so the two cannot differ.

mod arrange;
mod book;
mod captions;
mod design;
mod flow;
mod font;
mod fonts;
mod grid;
mod layout;
mod page;
mod pdf;
mod pdf_font;
mod printer;
mod sheet;
mod style;
mod svg;
mod text;

#[cfg(test)]
mod tests;

pub(crate) use design::{Design, PrintError};
pub(crate) use font::FontError;
pub(crate) use printer::{Format, Output, Printer};
