//! The last row of every screen, which names the keys that matter most there.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{App, Input, parts::Buttons},
    config::{Action, Key},
    ui::{layout::cells_of, theme::Theme},
};

const GAP: u16 = 2;

/// Something that the footer offers: the actions whose keys it shows, and what they do.
pub(crate) type Offer = (&'static [Action], &'static str);

pub(crate) const HELP: Offer = (&[Action::Help], "help");
pub(crate) const HOME: Offer = (&[Action::Back], "home");
pub(crate) const UP_DOWN: &[Action] = &[Action::Up, Action::Down];

pub(crate) const PAGES: &[Action] = &[Action::PageUp, Action::PageDown, Action::First, Action::Last];

/// Each action, its purpose, and the keys that would do it if they were pressed now.
pub(crate) struct KeyNames(pub(crate) Vec<(Action, &'static str, Vec<String>)>);

impl KeyNames {
    pub(crate) fn in_force(app: &App) -> Self {
        let mut all = Vec::new();
        for binding in app.shared.settings.keys.bindings() {
            let works = |&&key: &&Key| matches!(app.meaning_of(key), Input::Action(action) if action == binding.action);
            let names = Vec::from_iter(binding.keys.iter().filter(works).map(|key| key.symbol()));
            if !names.is_empty() {
                all.push((binding.action, binding.purpose, names));
            }
        }
        Self(all)
    }

    pub(crate) fn first(&self, action: Action) -> Option<&str> {
        self.0.iter().find(|(other, ..)| *other == action).map(|(.., names)| names[0].as_str())
    }
}

pub(crate) struct Footer<'a> {
    pub(crate) offers: &'a [Offer],
    pub(crate) keys: &'a KeyNames,
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for Footer<'_> {
    type State = Buttons<Action>;

    fn render(self, area: Rect, buffer: &mut Buffer, buttons: &mut Buttons<Action>) {
        let mut lines = Vec::new();
        for &(actions, label) in self.offers {
            let keys = Vec::from_iter(actions.iter().filter_map(|&action| self.keys.first(action)));
            let between = if keys.iter().all(|key| key.width() == 1) { "" } else { "/" };
            let spans = [
                Span::styled(keys.join(between), self.theme.strong),
                Span::styled(format!(" {label}"), self.theme.faint),
            ];
            if !keys.is_empty() {
                lines.push((Line::from_iter(spans), actions));
            }
        }
        // Where they do not all fit, offers are dropped from just before the last two: help, and the way out.
        while lines.len() > 2
            && lines.iter().map(|(line, _)| cells_of(line.width()) + GAP).sum::<u16>() > area.width + GAP
        {
            lines.remove(lines.len() - 3);
        }
        buttons.0.clear();
        let mut x = area.x;
        for (line, actions) in lines {
            let place = Rect { x, width: cells_of(line.width()), ..area }.intersection(area);
            if let &[action] = actions {
                buttons.0.push((place.into(), action));
            }
            line.render(place, buffer);
            x = place.right() + GAP;
        }
    }
}
