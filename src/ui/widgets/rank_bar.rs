//! Draws a letter pool's score as a bar with a notch for each rank. Below the bar are the points to the next rank, or
//! the rank that the player is on pace for.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use crate::{games::pool::Ladder, ui::theme::Theme};

const WIDEST_BAR: usize = 60;

pub(crate) struct RankBar<'a> {
    pub(crate) ladder: Ladder,
    pub(crate) score: usize,
    /// The score that the game is heading for. Its rank is shown, since that of a half-played game says little.
    pub(crate) pace: Option<usize>,
    pub(crate) theme: &'a Theme,
}

impl Widget for RankBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ladder, score, pace, theme } = self;
        let lines = match pace {
            Some(pace) => {
                let words = Line::from(vec![
                    Span::styled("On pace for ", theme.faint),
                    Span::styled(ladder.rank(pace), theme.strong),
                ]);
                if area.height > 1 { vec![self.bar("", area.width), words] } else { vec![words] }
            }
            None => {
                let next = ladder.to_next_rank(score).unwrap_or_else(|| "The top rank!".to_owned());
                // The label is as wide as the longest rank's name, so that the bar stays still as the rank changes.
                vec![self.bar(&format!("{:>11} ", ladder.rank(score)), area.width), Line::styled(next, theme.faint)]
            }
        };
        Paragraph::new(lines).centered().render(area, buffer);
    }
}

impl RankBar<'_> {
    fn bar(&self, label: &str, width: u16) -> Line<'static> {
        let Self { ladder, score, pace, theme } = *self;
        let last = usize::from(width).saturating_sub(label.len() + 3).min(WIDEST_BAR);
        let top = ladder.steps[5].max(1);
        let place = |points: usize| points.min(top).saturating_mul(last) / top;
        let mut bar = Line::from(Span::styled(label.to_owned(), theme.strong));
        for at in 0..=last {
            bar.push_span(match at.cmp(&place(score)) {
                Ordering::Less => Span::styled("━", theme.good),
                Ordering::Equal => Span::styled("●", theme.good),
                Ordering::Greater if pace.map(place) == Some(at) => Span::styled("○", theme.good),
                Ordering::Greater if at == last => Span::styled("┤", theme.border),
                Ordering::Greater if ladder.steps.map(place).contains(&at) => Span::styled("┼", theme.border),
                Ordering::Greater => Span::styled("─", theme.border),
            });
        }
        bar
    }
}
