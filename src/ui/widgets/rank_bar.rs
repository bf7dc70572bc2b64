//! Draws a letter pool's score as a bar with a notch for each rank. Below the bar is what the next rank needs.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use crate::{
    games::pool::{Ladder, PoolGame},
    ui::{text::clipped, theme::Theme},
};

const WIDEST_BAR: usize = 60;

pub(crate) struct RankBar<'a> {
    pub(crate) ladder: Ladder,
    pub(crate) game: &'a PoolGame,
    pub(crate) theme: &'a Theme,
}

impl Widget for RankBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let next = self.ladder.next_rank(self.game).map_or("The top rank!".to_owned(), |next| next.still_needed());
        let lines = vec![self.bar(area.width), Line::styled(clipped(&next, area.width), self.theme.faint)];
        Paragraph::new(lines).centered().render(area, buffer);
    }
}

impl RankBar<'_> {
    fn bar(&self, width: u16) -> Line<'static> {
        let (ladder, score, theme) = (self.ladder, self.game.score(), self.theme);
        // The label is as wide as the longest rank's name, so that the bar stays still as the rank changes.
        let label = format!("{:>11} ", ladder.rank(score));
        let last = usize::from(width).saturating_sub(label.len() + 3).min(WIDEST_BAR);
        let top = ladder.top().max(1);
        let place = |points: usize| points.min(top).saturating_mul(last) / top;
        let mut bar = Line::from(Span::styled(label, theme.strong));
        for at in 0..=last {
            bar.push_span(match at.cmp(&place(score)) {
                Ordering::Less => Span::styled("━", theme.good),
                Ordering::Equal => Span::styled("●", theme.good),
                Ordering::Greater if at == last => Span::styled("┤", theme.border),
                Ordering::Greater if ladder.steps.map(place).contains(&at) => Span::styled("┼", theme.border),
                Ordering::Greater => Span::styled("─", theme.border),
            });
        }
        bar
    }
}
