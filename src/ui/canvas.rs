//! Drawing that cannot go out of bounds, and that remembers what can be clicked and scrolled.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::{
    app::{App, Extent, Pane, Target},
    words::cells,
};

/// What a frame put where. Later entries lie on top.
#[derive(Default)]
pub(crate) struct Regions {
    targets: Vec<(Rect, Target)>,
    panes: Vec<(Rect, Pane, Extent)>,
}

impl Regions {
    pub(crate) fn target_at(&self, position: Position) -> Target {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map_or(Target::Nothing, |&(_, target)| target)
    }

    /// What the wheel scrolls there: the way that was asked for, or the other if only that has more to show.
    pub(crate) fn pane_at(&self, position: Position, across: bool) -> Option<Pane> {
        let here =
            self.panes.iter().filter(|(area, _, extent)| area.contains(position) && extent.total > extent.visible);
        here.map(|&(_, pane, _)| pane).max_by_key(|&pane| (pane == Pane::Columns) == across)
    }

    pub(crate) fn extents(&self) -> Vec<(Pane, Extent)> {
        self.panes.iter().map(|&(_, pane, extent)| (pane, extent)).collect()
    }
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) app: &'a App,
    pub(super) theme: &'a Theme,
    pub(super) regions: Regions,
}

impl Canvas<'_> {
    pub(super) fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// One line a row, as far as there is room.
    pub(super) fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.widget(row, line));
    }

    /// Draws a border, and returns what is inside it.
    pub(super) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.border);
        if !title.is_empty() {
            let style = self.theme.base.patch(self.theme.strong).not_dim();
            block = block.title(Span::styled(format!(" {} ", clipped(title, area.width.saturating_sub(4))), style));
        }
        self.widget(area, block);
        area.inner(Margin::new(1, 1))
    }

    /// Wipes an area, with all that could be clicked there, for something to stand in front.
    pub(super) fn clear(&mut self, area: Rect) {
        // A double-width letter just outside would otherwise hide the first column.
        for row in area.rows() {
            if let Some(cell) =
                self.buffer.cell_mut((row.x.wrapping_sub(1), row.y)).filter(|cell| cell.symbol().width() > 1)
            {
                cell.set_symbol(" ");
            }
        }
        self.widget(area, Clear);
        self.buffer.set_style(area, self.theme.base);
        self.target(area, Target::Nothing);
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.regions.targets.push((area, target));
    }

    /// Which of `total` positions are in view. If not all are, a scrollbar goes on the border of `panel`.
    pub(super) fn scrolled(&mut self, pane: Pane, panel: Rect, visible: u16, total: usize) -> Range<usize> {
        let extent = Extent { visible: visible.into(), total };
        let first = self.app.viewport(pane).first(extent);
        self.regions.panes.push((panel, pane, extent));
        let (orientation, margin, thumb) = match pane {
            Pane::Columns => (ScrollbarOrientation::HorizontalBottom, Margin::new(1, 0), "■"),
            _ => (ScrollbarOrientation::VerticalRight, Margin::new(0, 1), "█"),
        };
        let track = panel.inner(margin).intersection(self.buffer.area);
        if total > extent.visible && !track.is_empty() {
            let mut state =
                ScrollbarState::new(total - extent.visible + 1).viewport_content_length(extent.visible).position(first);
            let bar = Scrollbar::new(orientation).begin_symbol(None).end_symbol(None).track_symbol(None);
            bar.thumb_symbol(thumb).thumb_style(self.theme.faint).render(track, self.buffer, &mut state);
        }
        first..total.min(first + extent.visible)
    }

    /// Lines that scroll within `area`, which lies inside `panel`.
    pub(super) fn scrolling_lines(&mut self, pane: Pane, panel: Rect, area: Rect, lines: Vec<Line>) {
        let shown = self.scrolled(pane, panel, area.height, lines.len());
        self.lines(area, lines.into_iter().skip(shown.start));
    }
}

/// A size as the terminal counts them.
pub(super) fn cells_of(size: impl TryInto<u16>) -> u16 {
    size.try_into().unwrap_or(u16::MAX)
}

/// A box in the middle of `area`, no larger than it.
pub(super) fn centred(area: Rect, width: impl TryInto<u16>, height: impl TryInto<u16>) -> Rect {
    let (width, height) = (cells_of(width).min(area.width), cells_of(height).min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// With a column free on each side.
pub(super) fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    hanging(text, width, "").into_iter().map(|line| Line::from(Span::styled(line, style))).collect()
}

/// Wrapped, with `indent` before each line but the first.
pub(super) fn hanging(text: &str, width: u16, indent: &str) -> Vec<String> {
    // Not at hyphens, which would break up file names and dates.
    let options =
        Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation).subsequent_indent(indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Cut to `width` columns, with an ellipsis where it was cut.
pub(super) fn clipped(text: &str, width: u16) -> String {
    if text.width() <= width.into() {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= width.into()
    };
    cells::split(text).take_while(fits).chain((width > 0).then_some("…")).collect()
}

/// Clipped or padded to exactly `width` columns.
pub(super) fn fitted(text: &str, width: u16) -> String {
    let text = clipped(text, width);
    format!("{text}{}", " ".repeat(usize::from(width).saturating_sub(text.width())))
}
