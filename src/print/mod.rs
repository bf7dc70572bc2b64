//! Puzzles as text, JSON, PDF, SVG, PNG and HTML. Nothing here reads or writes a file.
//!
//! A [`Printer`] takes puzzles and gives bytes. For the paged formats, [`layout`] sets a puzzle in
//! a frame of any size, and [`arrange`] or [`book`] puts frames on [`page`]s of text and outlines. [`pdf`], [`svg`]
//! and [`png`] only translate those, so they cannot differ.

mod arrange;
mod book;
mod captions;
mod crop;
mod design;
mod flow;
mod font;
mod fonts;
mod grid;
mod html;
mod layout;
mod lister;
mod page;
mod pdf;
mod pdf_font;
mod png;
mod printer;
mod sheet;
mod style;
mod svg;
mod tasks;
mod text;

#[cfg(test)]
mod tests;

pub(crate) use design::{Design, PrintError};
pub(crate) use font::FontError;
pub(crate) use printer::{Format, Output, Printer};
