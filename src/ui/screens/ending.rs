//! What the last screens of both games have in common.

use ratatui::text::Line;

use crate::{
    app::Ending,
    text::wording::counted,
    ui::{text::wrapped, theme::Theme},
};

pub(super) fn remarks(ending: &Ending, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if ending.is_record {
        lines.extend(wrapped("A new personal best!", width, theme.good));
    }
    if ending.game.session.assisted {
        lines.extend(wrapped("Assisted, so it sets no record.", width, theme.faint));
    }
    if let Some((streak, share)) = &ending.daily {
        if *streak > 0 {
            lines.extend(wrapped(&format!("Daily streak: {}", counted(*streak, "day")), width, theme.base));
        }
        lines.extend(wrapped(share, width, theme.accent.not_bold()));
    }
    lines
}
