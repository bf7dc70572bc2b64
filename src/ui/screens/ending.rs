//! The remarks and the key hint that are shared by the last screens of both games, the review and the finish.

use ratatui::text::Line;

use crate::{
    app::Ending,
    config::Action,
    ui::{text::wrapped, theme::Theme, widgets::KeyHint},
};

pub(super) fn remarks(ending: &Ending, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if ending.is_personal_best {
        lines.extend(wrapped("A new personal best!", width, theme.good));
    }
    if let Some(reason) = ending.game.session.conduct.why_no_best() {
        lines.extend(wrapped(&reason, width, theme.faint));
    } else if ending.is_repeat {
        lines.extend(wrapped("You had played these tiles before, so it sets no best.", width, theme.faint));
    }
    if let Some(streak) = &ending.streak {
        lines.extend(wrapped(streak, width, theme.base));
    }
    lines
}

/// The key hint for copying, where there is a result to share.
pub(super) fn copy_offer(ending: &Ending) -> Option<KeyHint> {
    ending.game.session.daily.map(|_| (&[Action::Copy][..], "copy the day"))
}
