//! Puzzles as text, JSON, PDF and SVG. Nothing here reads or writes a file.
//!
//! A [`Printer`] takes puzzles and gives bytes. For the two paged formats, [`sheet`] lays a puzzle out as
//! [`page`]s of text and outlines. [`pdf`] and [`svg`] only translate those, so the two cannot differ.

mod flow;
mod font;
mod fonts;
mod grid;
mod page;
mod pdf;
mod pdf_font;
mod printer;
mod sheet;
mod style;
mod svg;
mod text;

pub(crate) use font::FontError;
pub(crate) use printer::{Format, Output, Printer};
pub(crate) use sheet::Design;
