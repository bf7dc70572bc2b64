//! Draws the last row of every screen, which names the keys that matter most there.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::keys::{KeyHint, KeyNames, joined};
use crate::{
    app::parts::Buttons,
    config::Action,
    ui::{layout::to_u16, theme::Theme},
};

const GAP: u16 = 2;

pub(crate) struct Footer<'a> {
    pub(crate) hints: &'a [KeyHint],
    pub(crate) keys: &'a KeyNames,
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for Footer<'_> {
    type State = Buttons<Action>;

    fn render(self, area: Rect, buffer: &mut Buffer, buttons: &mut Buttons<Action>) {
        let mut lines = Vec::new();
        for &(actions, label) in self.hints {
            let keys: Vec<_> = actions.iter().filter_map(|&action| self.keys.first(action)).collect();
            let spans =
                [Span::styled(joined(&keys), self.theme.strong), Span::styled(format!(" {label}"), self.theme.faint)];
            if !keys.is_empty() {
                lines.push((Line::from_iter(spans), actions));
            }
        }
        // If the hints do not all fit, they are dropped from just before the last two, usually help and the way out.
        while lines.len() > 2
            && lines.iter().map(|(line, _)| to_u16(line.width()) + GAP).sum::<u16>() > area.width + GAP
        {
            lines.remove(lines.len() - 3);
        }
        buttons.0.clear();
        let mut x = area.x;
        for (line, actions) in lines {
            let place = Rect { x, width: to_u16(line.width()), ..area }.intersection(area);
            if let &[action] = actions {
                buttons.0.push((place.into(), action));
            }
            line.render(place, buffer);
            x = place.right() + GAP;
        }
    }
}
