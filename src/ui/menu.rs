//! The home screen and the other menus.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{
    canvas::{Canvas, cells_of, centred, fitted, padded},
    chrome::{self, HELP, HOME, Offer, UP_DOWN},
    tiles::tile,
};
use crate::{
    app::{Item, Page, Pane, Target},
    config::Action,
};

const NAME: &str = "WORDHOARD";
const WIDTH: u16 = 52;
const VALUE_WIDTH: usize = 12;

pub(super) fn draw(canvas: &mut Canvas, window: Rect, page: Page) -> Rect {
    const MOVE: Offer = (UP_DOWN, "move");
    const CHANGE: Offer = (&[Action::Left, Action::Right], "change");
    const PLAY: Offer = (&[Action::Choose], "play");
    let (title, offers): (_, &[Offer]) = match page {
        Page::Home => (
            "",
            &[MOVE, (&[Action::Choose], "choose"), (&[Action::NewGame], "new game"), HELP, (&[Action::Quit], "quit")],
        ),
        Page::Topics => ("Topics", &[PLAY, CHANGE, MOVE, HELP, HOME]),
        Page::Saved => ("Saved games", &[PLAY, (&[Action::Discard], "give up"), MOVE, HELP, HOME]),
        Page::Settings => ("Settings", &[CHANGE, MOVE, HELP, HOME]),
    };
    let stage = centred(window, 80, 36);
    let body = chrome::frame(canvas, stage, "wordhoard", None, offers);
    let items = canvas.app.items(page);
    let rows = cells_of(items.len() + 2);
    let banner = if page == Page::Home && body.height >= rows + 4 && body.width >= 45 { 4 } else { 0 };
    let [top, panel] = Layout::vertical([Constraint::Length(banner), Constraint::Fill(1)]).areas(centred(
        body,
        WIDTH,
        rows.saturating_add(banner),
    ));
    if banner > 0 {
        let row = centred(top, 5 * NAME.len(), banner);
        for (index, letter) in (0..).zip(NAME.chars()) {
            tile(canvas, Rect::new(row.x + 5 * index, row.y, 5, 3), letter, canvas.theme.accent, canvas.theme.base);
        }
    }

    let inside = padded(canvas.panel(panel, title));
    let widest = cells_of(items.iter().map(|item| item.label.width()).max().unwrap_or(0) + 3);
    let label_width = widest.min(inside.width.saturating_sub(if page == Page::Saved { 16 } else { 12 }));
    for (row, index) in inside.rows().zip(canvas.scrolled(Pane::List, panel, inside.height, items.len())) {
        draw_item(canvas, row, index, &items[index], label_width);
    }
    stage
}

fn draw_item(canvas: &mut Canvas, row: Rect, index: usize, item: &Item, label_width: u16) {
    let theme = canvas.theme;
    let room = row.width.saturating_sub(label_width);
    let value_width = VALUE_WIDTH.min(usize::from(room).saturating_sub(4)).max(item.detail.width());
    let (detail, detail_style) = match item.is_adjustable() {
        true => (format!("‹ {:^value_width$} ›", item.detail), theme.accent),
        false => (item.detail.clone(), theme.faint),
    };
    let styles =
        if index == canvas.app.selected { [theme.cursor, theme.cursor.not_bold()] } else { [theme.base, detail_style] };
    let label = fitted(&format!(" {}", item.label), label_width.saturating_sub(1)) + " ";
    canvas
        .widget(row, Line::from(vec![Span::styled(label, styles[0]), Span::styled(fitted(&detail, room), styles[1])]));
    canvas.target(row, Target::Row(index));
    if item.is_adjustable() {
        canvas.target(
            Rect { x: (row.x + label_width).saturating_sub(1), width: 4, ..row },
            Target::Step(index, Action::Left),
        );
    }
}
