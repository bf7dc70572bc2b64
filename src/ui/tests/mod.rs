mod screens;
mod walk;

use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::app::{Event, script::Player};

/// Draws one frame, and tells the app what fitted, as the event loop does.
fn drawn(player: &mut Player, (width, height): (u16, u16), colour: bool) -> (Buffer, Regions) {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut frame = terminal.get_frame();
    let regions = draw(&player.app, &mut frame, colour);
    player.send(Event::Measured(regions.extents()));
    (frame.buffer_mut().clone(), regions)
}

fn screen(player: &mut Player, size: (u16, u16)) -> String {
    let (buffer, _) = drawn(player, size, true);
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
