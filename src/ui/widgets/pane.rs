//! Draws bordered panels, their scrollbars, and text that scrolls inside one.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{
        Block, BorderType, Clear, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
    },
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::parts::Scroll,
    ui::{layout::inside, theme::Theme},
};

pub(crate) fn panel(title: &str, theme: &Theme) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.border);
    if title.is_empty() {
        return block;
    }
    block.title(Span::styled(format!(" {title} "), theme.base.patch(theme.strong).not_dim()))
}

/// Shows whether the keys go to a panel, on a screen that has several. The heavier line needs no colour.
pub(crate) fn focused<'a>(block: Block<'a>, has_focus: bool, theme: &Theme) -> Block<'a> {
    if has_focus { block.border_style(theme.accent).border_type(BorderType::Thick) } else { block }
}

/// Lines that scroll in a panel.
pub(crate) struct Pane<'a> {
    block: Block<'a>,
    lines: Vec<Line<'a>>,
    theme: &'a Theme,
}

impl<'a> Pane<'a> {
    pub(crate) fn new(title: &str, lines: Vec<Line<'a>>, theme: &'a Theme) -> Self {
        Self { block: panel(title, theme), lines, theme }
    }

    pub(crate) fn focused(self, has_focus: bool) -> Self {
        Self { block: focused(self.block, has_focus, self.theme), ..self }
    }
}

impl StatefulWidget for Pane<'_> {
    type State = Scroll;

    fn render(mut self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        let shown = scroll.fit(area.into(), inside(area).height.into(), self.lines.len());
        self.block.render(area, buffer);
        Paragraph::new(self.lines.drain(shown).collect::<Vec<_>>()).render(inside(area), buffer);
        PanelScrollbar::down(scroll, self.theme).render(area, buffer);
    }
}

/// A scrollbar on the border of a panel, if not everything in it is in view.
pub(crate) struct PanelScrollbar<'a> {
    scroll: &'a Scroll,
    bar: Scrollbar<'a>,
}

impl<'a> PanelScrollbar<'a> {
    pub(crate) fn down(scroll: &'a Scroll, theme: &Theme) -> Self {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).thumb_symbol("█").thumb_style(theme.faint);
        Self { scroll, bar }
    }
}

impl Widget for PanelScrollbar<'_> {
    fn render(self, panel: Rect, buffer: &mut Buffer) {
        let (track, shown) = (panel.inner(Margin::new(0, 1)), self.scroll.shown());
        if self.scroll.overflows() && !track.is_empty() {
            let positions = self.scroll.total() - shown.len() + 1;
            let mut state = ScrollbarState::new(positions).viewport_content_length(shown.len()).position(shown.start);
            self.bar.begin_symbol(None).end_symbol(None).track_symbol(None).render(track, buffer, &mut state);
        }
    }
}

/// Clears an area, so that an overlay or a field can be drawn over it.
pub(crate) struct Backdrop<'a>(pub(crate) &'a Theme);

impl Widget for Backdrop<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // A double-width letter just outside would otherwise hide the first column.
        for row in area.rows() {
            if let Some(cell) = buffer.cell_mut((row.x.wrapping_sub(1), row.y)).filter(|cell| cell.symbol().width() > 1)
            {
                cell.set_symbol(" ");
            }
        }
        Clear.render(area, buffer);
        buffer.set_style(area, self.0.base);
    }
}
