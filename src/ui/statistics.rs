//! The statistics screen.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Bar, BarChart},
};

use super::{
    canvas::{Canvas, cells_of, centred, fitted, padded, wrapped},
    chrome::{self, HELP, HOME, UP_DOWN},
};
use crate::app::{Kind, Pane, Statistics};

/// A narrower window has one panel for both games.
const WIDTH_FOR_TWO: u16 = 72;

pub(super) fn draw(canvas: &mut Canvas, window: Rect) -> Rect {
    let stage = centred(window, 90, 28);
    let is_wide = stage.width >= WIDTH_FOR_TWO;
    let offers = [(UP_DOWN, "scroll"), HELP, HOME];
    let body = chrome::frame(canvas, stage, "Statistics", None, &offers[usize::from(is_wide)..]);
    let figures = canvas.app.statistics();
    let height = if is_wide { 7 } else { body.height.saturating_sub(5).clamp(7, 13) };
    let [top, bottom] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(body);
    if is_wide {
        let panels = Layout::horizontal([Constraint::Fill(1); 2]).areas::<2>(top);
        for (panel, kind) in panels.into_iter().zip([Kind::Pool, Kind::Search]) {
            let inside = padded(canvas.panel(panel, kind.title()));
            canvas.lines(inside, rows(canvas, &figures, kind));
        }
    } else {
        let inside = padded(canvas.panel(top, Kind::Pool.title()));
        let heading = vec![Line::styled(Kind::Search.title(), canvas.theme.strong)];
        let lines = [rows(canvas, &figures, Kind::Pool), heading, rows(canvas, &figures, Kind::Search)].concat();
        canvas.scrolling_lines(Pane::List, top, inside, lines);
    }
    if bottom.height >= 3 {
        chart(canvas, bottom, &figures.recent);
    }
    stage
}

fn rows(canvas: &Canvas, figures: &Statistics, kind: Kind) -> Vec<Line<'static>> {
    let row = |(label, value)| Line::from(vec![Span::styled(fitted(label, 16), canvas.theme.faint), Span::raw(value)]);
    figures.rows(kind).map(row).into()
}

fn chart(canvas: &mut Canvas, panel: Rect, shares: &[usize]) {
    const BAR: u16 = 3;
    let theme = canvas.theme;
    let inside = padded(canvas.panel(panel, "Recent pools, as % of the best possible"));
    if shares.is_empty() {
        let lines = wrapped("Finish a letter pool to start the chart.", inside.width, theme.faint);
        return canvas.lines(centred(inside, inside.width, lines.len()), lines.into_iter().map(Line::centered));
    }
    let latest = &shares[shares.len().saturating_sub(usize::from((inside.width + 1) / (BAR + 1)))..];
    let bar = |&share: &usize| Bar::with_label(share.to_string(), share as u64).text_value("");
    let chart = BarChart::vertical(Vec::from_iter(latest.iter().map(bar))).max(100).bar_width(BAR).bar_gap(1);
    canvas.widget(
        centred(inside, cells_of(latest.len()) * (BAR + 1), inside.height),
        chart.bar_style(theme.accent).label_style(theme.faint),
    );
}
