//! The header and the footer that every screen has.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, cells_of, clipped, padded};
use crate::{
    app::{Dialog, Kind, Session, Target, clock},
    config::Action,
};

/// The last seconds of a race are shown as a warning.
const HURRY: u64 = 10;
const GAP: u16 = 2;

/// Something that the footer offers: the actions whose keys it shows, and what they do.
pub(super) type Offer = (&'static [Action], &'static str);

pub(super) const HELP: Offer = (&[Action::Help], "help");
pub(super) const HOME: Offer = (&[Action::Back], "home");
pub(super) const UP_DOWN: &[Action] = &[Action::Up, Action::Down];

/// Draws the first and last rows of `stage`, and returns what lies between them.
pub(super) fn frame(
    canvas: &mut Canvas,
    stage: Rect,
    title: &str,
    session: Option<&Session>,
    offers: &[Offer],
) -> Rect {
    let [top, body, bottom] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(stage);
    header(canvas, padded(top), title, session);
    let offers: &[Offer] = match canvas.app.dialog {
        Some(Dialog::Help) => &[(UP_DOWN, "scroll"), (&[Action::Back], "close")],
        Some(Dialog::Question(_)) => &[(&[Action::Choose], "choose"), (&[Action::Yes], "yes"), (&[Action::No], "no")],
        None => offers,
    };
    footer(canvas, padded(bottom), offers);
    body
}

fn header(canvas: &mut Canvas, area: Rect, title: &str, session: Option<&Session>) {
    let theme = canvas.theme;
    let time = session.and_then(|session| {
        let hurry = session.kind() == Kind::Pool && session.clock()? <= HURRY;
        Some(Span::styled(clock(session.clock()?), if hurry { theme.bad } else { theme.base }))
    });
    let seed = session.filter(|session| session.daily.is_none()).and_then(Session::seed);
    let extras = [
        (!canvas.app.can_save).then(|| Span::styled("not saving", theme.bad)),
        time,
        session.filter(|session| session.assisted).map(|_| Span::styled("assisted", theme.faint)),
        seed.map(|seed| Span::styled(format!("seed {seed}"), theme.faint)),
    ];
    let mut right = Line::default();
    for (index, extra) in extras.into_iter().enumerate() {
        // The title gives way to a warning and to the clock, but not to the rest.
        let has_room =
            |extra: &Span| index < 2 || title.width() + right.width() + extra.width() + 2 <= area.width.into();
        if let Some(extra) = extra.filter(has_room) {
            right.spans.extend([Span::raw("  "), extra]);
        }
    }
    canvas.widget(area, Span::styled(clipped(title, area.width.saturating_sub(cells_of(right.width()))), theme.accent));
    canvas.widget(area, right.right_aligned());
}

/// Where they do not all fit, offers are dropped from just before the last two, which are help and the way out.
fn footer(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let (app, theme) = (canvas.app, canvas.theme);
    let line = |&(actions, label): &Offer| {
        let keys: Vec<String> = actions
            .iter()
            .filter_map(|&action| app.settings.keys.key(app.context(), action))
            .map(|key| key.symbol())
            .collect();
        let between = if keys.iter().all(|key| key.width() == 1) { "" } else { "/" };
        let line = Line::from(vec![
            Span::styled(keys.join(between), theme.strong),
            Span::styled(format!(" {label}"), theme.faint),
        ]);
        (!keys.is_empty()).then_some((line, actions))
    };
    let mut lines: Vec<_> = offers.iter().filter_map(line).collect();
    let width = |lines: &[(Line, _)]| lines.iter().map(|(line, _)| cells_of(line.width()) + GAP).sum::<u16>();
    while lines.len() > 2 && width(&lines) > area.width + GAP {
        lines.remove(lines.len() - 3);
    }
    let mut x = area.x;
    for (line, actions) in lines {
        let place = Rect { x, width: cells_of(line.width()), ..area }.intersection(area);
        if let &[action] = actions {
            canvas.target(place, Target::Action(action));
        }
        canvas.widget(place, line);
        x = place.right() + GAP;
    }
}
