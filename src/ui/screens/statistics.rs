//! The figures of both games, over a chart of the latest pools.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Bar, BarChart},
};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::statistics::StatisticsScreen},
    game::Kind,
    ui::{
        layout::{cells_of, inside},
        text::fitted,
        theme::Theme,
        widgets::{HELP, HOME, Pane, UP_DOWN, panel},
    },
};

const BAR_WIDTH: u16 = 3;

impl View for StatisticsScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let section = |kind: Kind| {
            let row = |(label, value)| Line::from(vec![Span::styled(fitted(label, 16), theme.faint), Span::raw(value)]);
            [Line::styled(kind.title(), theme.accent)].into_iter().chain(self.figures.rows(kind).map(row))
        };
        let lines = Vec::from_iter(section(Kind::Pool).chain(section(Kind::Search)));
        let [top, bottom] =
            Layout::vertical([Constraint::Max(cells_of(lines.len() + 2)), Constraint::Fill(1)]).areas(area);
        frame.render_stateful_widget(Pane::new("Statistics", lines, theme), top, &mut self.scroll);

        let (shares, room) = (&self.figures.recent, inside(bottom));
        if room.height >= 2 && !shares.is_empty() {
            let latest = &shares[shares.len().saturating_sub(usize::from((room.width + 1) / (BAR_WIDTH + 1)))..];
            let bars = latest.iter().map(|&share| Bar::with_label(share.to_string(), share as u64).text_value(""));
            let chart = BarChart::vertical(Vec::from_iter(bars)).max(100).bar_width(BAR_WIDTH).bar_gap(1);
            frame.render_widget(panel("Recent pools, as % of the best possible", theme), bottom);
            frame.render_widget(chart.bar_style(theme.accent).label_style(theme.faint), room);
        }
        None
    }

    fn chrome(&self) -> Chrome {
        Chrome::of_menu(&[(UP_DOWN, "scroll"), HELP, HOME], "An assisted game is counted, but sets no record.")
    }
}
