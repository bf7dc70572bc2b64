//! Draws the first row of every screen: its title and status, and a game's clock and seed.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::countdown::HURRY;
use crate::{
    app::parts::Status,
    games::Game,
    text::wording::clock,
    ui::{layout::to_u16, text::clipped, theme::Theme},
};

pub(crate) struct Header<'a> {
    pub(crate) title: &'a str,
    pub(crate) game: Option<&'a Game>,
    pub(crate) status: Option<&'a Status>,
    pub(crate) can_save: bool,
    pub(crate) theme: &'a Theme,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, game, theme, .. } = self;
        let mut right = Line::default();
        if !self.can_save {
            right.push_span(Span::styled("  not saving", theme.bad));
        }
        if let Some(status) = self.status {
            right.push_span(Span::styled(
                format!("  {}", clipped(&status.text, area.width - 2)),
                theme.tone(status.tone),
            ));
        }
        if let Some(game) = game {
            if let Some(seconds) = game.clock() {
                let style = if game.time_left().is_some_and(|left| left <= HURRY) { theme.bad } else { theme.base };
                right.push_span(Span::styled(format!("  {}", clock(seconds)), style));
            }
            // The title is clipped to fit a warning or the clock, but these extras are shown only if there is room.
            for extra in game.session.conduct.marks().into_iter().chain(game.seed().map(|seed| format!("seed {seed}")))
            {
                let extra = format!("  {extra}");
                if title.width() + right.width() + extra.width() <= area.width.into() {
                    right.push_span(Span::styled(extra, theme.faint));
                }
            }
        }
        Span::styled(clipped(title, area.width.saturating_sub(to_u16(right.width()))), theme.accent)
            .render(area, buffer);
        right.right_aligned().render(area, buffer);
    }
}
