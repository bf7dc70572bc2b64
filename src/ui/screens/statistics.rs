//! Draws the Statistics screen: the records of each kind of game, and the latest games played.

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
    games::{
        Kind, Record, Stats,
        pool::{PoolStats, RANKS},
    },
    text::wording::counted,
    ui::{
        layout::{inside, to_u16},
        text::{clipped, fitted},
        theme::Theme,
        widgets::{HELP, HOME, Pane, UP_DOWN, panel},
    },
};

/// The least width for two panes. A narrower window lists the recent games below the statistics.
const WIDTH_FOR_TWO: u16 = 76;
const LABEL_WIDTH: u16 = 16;

impl View for StatisticsScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (100, 36)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let has_two = area.width >= WIDTH_FOR_TWO;
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(if has_two { area.width / 2 } else { 0 })])
                .areas(area);
        let mut records = self.records(inside(left).width, theme);
        if has_two {
            frame.render_widget(panel("Recent games", theme), right);
            frame.render_widget(Paragraph::new(self.recent_games(inside(right).width, theme)), inside(right));
        } else if !self.recent.is_empty() {
            records.extend([Line::default(), Line::styled("Recent games", theme.accent)]);
            records.extend(self.recent_games(inside(left).width, theme));
        }
        frame.render_stateful_widget(Pane::new("Statistics", records, theme), left, &mut self.scroll);
        None
    }

    fn chrome(&self) -> Chrome {
        let about = "A trend has a bar for each of your latest games, as a share of par, which is the best total of common words. \
                     Records are kept for each \
                     mode and size. A game with a * is counted but sets no best: it had help, was paused, or had your \
                     own tiles, dictionary or time limit, or tiles that you had played before.";
        Chrome::of_menu(&[(UP_DOWN, "scroll"), HELP, HOME], about)
    }
}

impl StatisticsScreen {
    /// Returns a section of lines for each kind of game that has been played.
    fn records(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let row = |(label, value): (&str, String)| {
            Line::from(vec![Span::styled(fitted(label, LABEL_WIDTH), theme.faint), Span::raw(value)])
        };
        let section = |(kind, stats): &(Kind, Stats)| {
            let mut lines = vec![Line::styled(kind.title(), theme.accent)];
            match stats {
                Stats::Pool(pool) => lines.extend(pool_lines(pool, stats.rows(), width, row, theme)),
                Stats::Search(_) => lines.extend(stats.rows().map(row)),
            }
            lines
        };
        let streak = (self.streak.longest > 0).then(|| self.streak.rows().map(row).to_vec());
        let lines =
            streak.into_iter().chain(self.sections.iter().map(section)).collect::<Vec<_>>().join(&Line::default());
        if lines.is_empty() { vec![Line::styled("No game is finished yet.", theme.faint)] } else { lines }
    }

    /// Returns two lines for each recent game: which puzzle it was, and how it went.
    fn recent_games(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let lines = |record: &Record| {
            let date = record.completion.date.strftime("%e %b ").to_string();
            let room = width.saturating_sub(to_u16(date.len()));
            let share = record.pool().and_then(|pool| Some(format!(" · {}%", pool.ladder()?.percent(pool.score))));
            let star = if record.completion.can_be_a_best() { "" } else { " *" };
            let result = format!("{}{}{star}", record.result(), share.unwrap_or_default());
            [
                Line::from(vec![Span::styled(date, theme.faint), Span::raw(clipped(&record.name(), room))]),
                Line::styled(result, theme.faint).right_aligned(),
            ]
        };
        self.recent.iter().flat_map(lines).collect()
    }
}

fn pool_lines(
    stats: &PoolStats,
    rows: [(&str, String); 3],
    width: u16,
    row: impl Fn((&str, String)) -> Line<'static>,
    theme: &Theme,
) -> Vec<Line<'static>> {
    // The best score over all sizes of pool is only for scripts. This screen gives one for each size.
    let [games, _, best_share] = rows;
    let mut trend = row(("Trend", String::new()));
    trend.push_span(Span::styled(stats.of_par.chart(width.saturating_sub(LABEL_WIDTH).into()), theme.good));
    let mut lines = vec![row(games), trend, row(best_share)];
    if !stats.longest_word.is_empty() {
        lines.push(row(("Longest word", stats.longest_word.clone())));
    }
    let mut sizes: Vec<_> = stats.bests.iter().collect();
    sizes.sort_by_key(|(_, bests)| Reverse(bests.games));
    for (terms, bests) in sizes {
        lines.push(Line::styled(terms.to_string(), theme.strong));
        lines.push(row(("  Best score", bests.score.to_string())));
        if stats.bests.len() > 1 {
            lines.push(row(("  Best share", format!("{}% of par", bests.share))));
        }
        let reached = RANKS.iter().rev().filter_map(|rank| Some((rank, bests.ranks.get(rank)?)));
        lines.extend(reached.map(|(rank, &games)| row((&format!("  {rank}"), counted(games, "game")))));
    }
    lines
}
