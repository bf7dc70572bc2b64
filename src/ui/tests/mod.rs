mod pointer;
mod screens;
mod walk;

use std::mem;

use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::{
    app::{Event, Point, script::Player},
    puzzle::Cell,
};

const USUAL: (u16, u16) = (80, 24);
const SMALL: (u16, u16) = (50, 16);

fn terminal(player: &mut Player, (width, height): (u16, u16), colour: bool) -> Terminal<TestBackend> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal
        .draw(|frame| {
            draw(&mut player.app, frame, TerminalColours { has_colour: colour, background: Background::Dark })
        })
        .unwrap();
    terminal
}

fn drawn(player: &mut Player, (width, height): (u16, u16), colour: bool) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut frame = terminal.get_frame();
    draw(&mut player.app, &mut frame, TerminalColours { has_colour: colour, background: Background::Dark });
    mem::take(frame.buffer_mut())
}

/// Where the last frame drew a cell of the grid.
fn point_of(player: &Player, cell: Cell) -> Option<Point> {
    let mut points = (0..60).flat_map(|y| (0..200).map(move |x| Point { x, y }));
    points.find(|&point| player.search_screen().grid.cell_at(point) == Some(cell))
}

fn screen(player: &mut Player, size: (u16, u16)) -> String {
    let buffer = drawn(player, size, true);
    let row = |cells: &[ratatui::buffer::Cell]| {
        let mut text = String::new();
        for (column, cell) in cells.iter().enumerate() {
            // A double-width letter covers the next cell.
            if text.width() <= column {
                text.push_str(cell.symbol());
            }
        }
        text.trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(size.0.into()).map(row).collect()
}
