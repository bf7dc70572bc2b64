//! Draws the words played in a letter pool with their points, above a count of the words left of each length.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::{Row, StatefulWidget, Table, Widget},
};

use super::{PanelScrollbar, panel};
use crate::{
    app::parts::Scroll,
    games::pool::{Targets, Trial, WordsOfLength},
    text::wording::counted,
    ui::{
        layout::{inside, to_u16},
        text::masked,
        theme::Theme,
    },
    words::Offensive,
};

pub(crate) struct ScorePanel<'a> {
    pub(crate) trials: &'a [Trial],
    pub(crate) targets: &'a Targets,
    pub(crate) offensive: &'a Offensive,
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for ScorePanel<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        // The score keeps room for its latest words. In a short window, only the longest lengths are shown.
        let height = to_u16(self.targets.lengths.len() + 2).min(area.height.saturating_sub(7)).min(area.height / 2);
        let height = Constraint::Length(if height >= 3 { height } else { 0 });
        let [score, lengths] = Layout::vertical([Constraint::Fill(1), height]).areas(area);
        self.draw_score(score, buffer, scroll);
        self.draw_lengths(lengths, buffer);
    }
}

impl ScorePanel<'_> {
    fn draw_score(&self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        let Self { trials, theme, .. } = *self;
        let [list, total] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside(area));
        let shown = scroll.fit(area.into(), list.height.into(), trials.len());
        let row = |trial: usize| {
            let Trial { word, points } = &trials[trial];
            let (points, ink, mark) = match points {
                0 => ("✗".to_owned(), theme.faint, theme.bad),
                _ => (points.to_string(), theme.base, theme.good),
            };
            let number = Line::styled((trial + 1).to_string(), theme.faint).right_aligned();
            Row::new([
                number,
                Line::styled(masked(word, self.offensive), ink),
                Line::styled(points, mark).right_aligned(),
            ])
        };
        let numbers = if list.width >= 18 { digits(trials.len().max(10)) } else { Constraint::Length(0) };
        let points = digits(trials.iter().map(|trial| trial.points).fold(10, usize::max));
        panel("Score", theme).render(area, buffer);
        Widget::render(Table::new(shown.map(row), [numbers, Constraint::Fill(1), points]), list, buffer);
        PanelScrollbar::down(scroll, theme).render(area, buffer);
        let score: usize = trials.iter().map(|trial| trial.points).sum();
        Line::styled("Total", theme.strong).render(total, buffer);
        Line::styled(score.to_string(), theme.strong).right_aligned().render(total, buffer);
    }

    fn draw_lengths(&self, area: Rect, buffer: &mut Buffer) {
        let Self { targets, theme, .. } = *self;
        let most_left = targets.lengths.iter().map(|length| length.left).fold(0, usize::max);
        let has_room = format!("10 letters {most_left}").len() <= inside(area).width.into();
        let row = |length: &WordsOfLength| {
            let left = match length.left {
                0 => Line::styled("✓", theme.good),
                left => Line::raw(left.to_string()),
            };
            let label = if has_room { counted(length.letters, "letter") } else { length.letters.to_string() };
            Row::new([Line::styled(label, theme.faint), left.right_aligned()])
        };
        let columns = [Constraint::Fill(1), digits(most_left)];
        panel("Still to find", theme).render(area, buffer);
        Widget::render(Table::new(targets.lengths.iter().map(row), columns), inside(area), buffer);
    }
}

/// Returns the width of a column for numbers up to `most`.
fn digits(most: usize) -> Constraint {
    Constraint::Length(to_u16(most.to_string().len()))
}
