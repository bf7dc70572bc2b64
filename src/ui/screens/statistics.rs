//! The records of both games, and the latest games played.

use std::cmp::Reverse;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::statistics::StatisticsScreen},
    game::{Figures, Kind, Record},
    pool::RANKS,
    text::wording::counted,
    ui::{
        layout::inside,
        text::fitted,
        theme::Theme,
        widgets::{HELP, HOME, Pane, UP_DOWN, panel},
    },
};

/// A narrower window has one pane for both.
const WIDTH_FOR_TWO: u16 = 76;

impl View for StatisticsScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (100, 36)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let mut records = self.records(theme);
        let mut left = area;
        if area.width >= WIDTH_FOR_TWO {
            let right;
            [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
            frame.render_widget(panel("Recent games", theme), right);
            frame.render_widget(Paragraph::new(self.recent_games(theme)), inside(right));
        } else {
            records.extend([Line::default(), Line::styled("Recent games", theme.accent)]);
            records.extend(self.recent_games(theme));
        }
        frame.render_stateful_widget(Pane::new("Statistics", records, theme), left, &mut self.scroll);
        None
    }

    fn chrome(&self) -> Chrome {
        let about = "Records are kept for each number of tiles and trials. An assisted game is counted, but sets no record; it has a * among the recent games.";
        Chrome::of_menu(&[(UP_DOWN, "scroll"), HELP, HOME], about)
    }
}

impl StatisticsScreen {
    fn records(&self, theme: &Theme) -> Vec<Line<'static>> {
        let figures = &self.figures;
        let row = |(label, value): (&str, String)| {
            Line::from(vec![Span::styled(fitted(label, 16), theme.faint), Span::raw(value)])
        };
        // A best over all sizes of pool is for scripts. Here they are kept apart.
        let [games, _, _, streak, longest_streak] = figures.pool.rows();
        let longest_word = if figures.pool.longest_word.is_empty() { "–" } else { &figures.pool.longest_word };
        let mut lines = vec![Line::styled(Kind::POOL.title(), theme.accent)];
        lines.extend([games, ("Longest word", longest_word.to_owned()), streak, longest_streak].map(row));
        let mut sizes = Vec::from_iter(&figures.pool.bests);
        sizes.sort_by_key(|(_, bests)| Reverse(bests.games));
        for (terms, bests) in sizes {
            lines.push(Line::styled(terms.to_string(), theme.strong));
            lines.push(row(("  Best score", bests.score.to_string())));
            let reached = RANKS.iter().rev().filter_map(|rank| Some((rank, bests.ranks.get(rank)?)));
            lines.extend(reached.map(|(rank, &games)| row((&format!("  {rank}"), counted(games, "game")))));
        }
        lines.extend([Line::default(), Line::styled(Kind::Search.title(), theme.accent)]);
        lines.extend(figures.search.rows().map(row));
        lines
    }

    fn recent_games(&self, theme: &Theme) -> Vec<Line<'static>> {
        let line = |record: &Record| {
            let date = Span::styled(record.date.strftime("%e %b  ").to_string(), theme.faint);
            Line::from(vec![
                date,
                Span::raw(record.result()),
                Span::styled(if record.assisted { " *" } else { "" }, theme.faint),
            ])
        };
        let lines = Vec::from_iter(self.recent.iter().map(line));
        if lines.is_empty() { vec![Line::styled("None is finished yet.", theme.faint)] } else { lines }
    }
}
