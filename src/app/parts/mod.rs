//! The reusable pieces of state that screens are built from, such as menus, entry lines and scroll positions. Most
//! handle their own input, and are drawn by a widget in `ui/widgets`.
//!
//! A widget borrows its part, and records there where it was drawn and how much fitted, as ratatui's `List` does with a
//! `ListState`. That is how a screen can page and take clicks without knowing the layout.

mod area;
mod board;
mod entry_line;
mod grid_view;
mod menu;
mod notes;
mod scroll;
mod status;
mod text_area;
mod word_panel;

pub(crate) use area::{Area, Buttons};
pub(crate) use board::TileBoard;
pub(crate) use entry_line::EntryLine;
pub(crate) use grid_view::{COLOURS, GridView};
pub(crate) use menu::{Menu, Picked, Row, Value};
pub(crate) use notes::Notes;
pub(crate) use scroll::Scroll;
pub(crate) use status::{Status, Tone};
pub(crate) use text_area::TextArea;
pub(crate) use word_panel::{Reveal, WordItem, WordPanel};
