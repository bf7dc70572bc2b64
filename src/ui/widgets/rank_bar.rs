//! How a score stands against par: the rank so far on a bar, over the points to the next.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use crate::{
    pool::{Par, RANKS},
    ui::theme::Theme,
};

const WIDEST_BAR: usize = 60;

pub(crate) struct RankBar<'a> {
    pub(crate) par: Par,
    pub(crate) score: usize,
    pub(crate) theme: &'a Theme,
}

impl Widget for RankBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { par, score, theme } = self;
        // As wide as the longest name, so that the bar stays still as the rank changes.
        let name = format!("{:>11} ", par.rank(score));
        let last = usize::from(area.width).saturating_sub(name.len() + 3).min(WIDEST_BAR);
        let place = |percent: usize| percent.min(100) * last / 100;
        let mut bar = Line::from(Span::styled(name, theme.strong));
        for at in 0..=last {
            bar.push_span(match at.cmp(&place(par.percent(score))) {
                Ordering::Less => Span::styled("━", theme.good),
                Ordering::Equal => Span::styled("●", theme.good),
                Ordering::Greater if at == last => Span::styled("┤", theme.border),
                Ordering::Greater if RANKS.iter().any(|&(_, percent)| place(percent) == at) => {
                    Span::styled("┼", theme.border)
                }
                Ordering::Greater => Span::styled("─", theme.border),
            });
        }
        let next = par.to_next_rank(score).unwrap_or_else(|| "The top rank!".to_owned());
        Paragraph::new(vec![bar, Line::styled(next, theme.faint)]).centered().render(area, buffer);
    }
}
