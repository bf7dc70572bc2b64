//! Draws a line that is being typed, and records where the terminal's cursor should stand.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{Point, parts::EntryLine},
    ui::layout::to_u16,
};

pub(crate) struct EntryField<'a> {
    pub(crate) prompt: &'a str,
    /// The style of the character at each position.
    pub(crate) style_of: &'a dyn Fn(usize) -> Style,
}

impl StatefulWidget for EntryField<'_> {
    type State = EntryLine;

    fn render(self, area: Rect, buffer: &mut Buffer, entry: &mut EntryLine) {
        let [prompt, field] =
            Layout::horizontal([Constraint::Length(to_u16(self.prompt.width())), Constraint::Fill(1)]).areas(area);
        self.prompt.render(prompt, buffer);
        let hidden = to_u16(entry.input.visual_scroll(field.width.saturating_sub(1).into()));
        let letters =
            entry.text().chars().enumerate().map(|(at, letter)| Span::styled(letter.to_string(), (self.style_of)(at)));
        Paragraph::new(Line::from_iter(letters)).scroll((0, hidden)).render(field, buffer);
        let x = field.x + to_u16(entry.input.visual_cursor()).saturating_sub(hidden);
        entry.caret = (!field.is_empty()).then_some(Point { x, y: field.y });
    }
}
