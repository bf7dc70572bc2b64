//! The ratatui widgets that screens are drawn with. A stateful widget borrows the state that it shows, usually one of
//! `app::parts`, and records there where it was drawn and how much fitted.

mod blanks;
mod blocks;
mod board;
mod countdown;
mod entry;
mod file_table;
mod footer;
mod header;
mod keys;
mod letter_grid;
mod menu;
mod pane;
mod rank_bar;
mod score;
mod strokes;
mod tiles;
mod word_columns;

pub(super) use blanks::Blanks;
pub(super) use board::{BoardPanel, Foot};
pub(super) use countdown::TimeLeft;
pub(super) use entry::EntryField;
pub(super) use file_table::FileTable;
pub(super) use footer::Footer;
pub(super) use header::Header;
pub(super) use keys::{HELP, HOME, KeyHint, KeyNames, PAGES, UP_DOWN};
pub(super) use letter_grid::LetterGrid;
pub(super) use menu::{MenuPanel, MenuRows};
pub(super) use pane::{Backdrop, Pane, PanelScrollbar, focused, panel};
pub(super) use rank_bar::RankBar;
pub(super) use score::ScorePanel;
pub(super) use strokes::Pitch;
pub(super) use tiles::{Rack, Tiles};
pub(super) use word_columns::WordColumns;
