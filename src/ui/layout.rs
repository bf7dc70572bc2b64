//! Small helpers for measuring and placing rectangles in the terminal.

use ratatui::layout::{Margin, Rect};

use crate::app::{Point, parts::Area};

/// Converts a size to a number of terminal cells, saturating at `u16::MAX`.
pub(super) fn to_u16(size: impl TryInto<u16>) -> u16 {
    size.try_into().unwrap_or(u16::MAX)
}

/// Returns a box in the middle of `area`, no larger than it.
pub(super) fn centred(area: Rect, width: impl TryInto<u16>, height: impl TryInto<u16>) -> Rect {
    let (width, height) = (to_u16(width).min(area.width), to_u16(height).min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Returns `area` less one column on each side.
pub(super) fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// Returns the area inside a panel's border and padding.
pub(super) fn inside(panel: Rect) -> Rect {
    panel.inner(Margin::new(2, 1))
}

/// The state machine has its own rectangle type, so that it need not depend on ratatui.
impl From<Rect> for Area {
    fn from(area: Rect) -> Self {
        Self { corner: Point { x: area.x, y: area.y }, width: area.width, height: area.height }
    }
}
