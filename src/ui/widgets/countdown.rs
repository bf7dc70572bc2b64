//! Draws the clock of a timed letter pool: its digits, and a bar that runs down.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::blocks::Blocks;
use crate::{
    text::wording::clock,
    ui::{layout::centred, theme::Theme},
};

/// With this many seconds left or fewer, the clock is shown as a warning.
pub(super) const HURRY: u64 = 10;
const WIDEST_BAR: u16 = 60;

/// The time left and the time limit of a timed game, in seconds.
#[derive(Clone, Copy)]
pub(crate) struct TimeLeft {
    pub(crate) left: u64,
    pub(crate) limit: u64,
}

/// In one row, the digits stand beside the bar. Given [`Blocks::HEIGHT`] more rows, they are large and stand above it.
pub(super) struct Countdown<'a> {
    pub(super) time_left: TimeLeft,
    pub(super) theme: &'a Theme,
}

impl Widget for Countdown<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { time_left: TimeLeft { left, limit }, theme } = self;
        let style = if left <= HURRY { theme.bad } else { theme.accent };
        let digits = clock(left);
        let mut bar = Line::default();
        if area.height > Blocks::HEIGHT && Blocks::width(&digits) <= area.width {
            let place = centred(Rect { height: Blocks::HEIGHT, ..area }, Blocks::width(&digits), Blocks::HEIGHT);
            Blocks { text: &digits, style_of: &|_| style }.render(place, buffer);
        } else {
            bar.push_span(Span::styled(format!(" {digits} "), style.reversed()));
            bar.push_span(" ");
        }
        let length = usize::from(area.width.min(WIDEST_BAR)).saturating_sub(bar.width() + 2);
        let full = (length as u128 * u128::from(left)).div_ceil(limit.max(1).into()) as usize;
        bar.extend([Span::styled("█".repeat(full), style), Span::styled("░".repeat(length - full), theme.border)]);
        if let Some(last_row) = area.rows().next_back() {
            bar.centered().render(last_row, buffer);
        }
    }
}
