//! The scroll position of a list, a text or one axis of a grid. Its widget records here how much fitted, and where.

use std::ops::Range;

use super::Area;
use crate::{
    app::{Input, Mouse, Point},
    config::Action,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    first: usize,
    /// A position to keep in view, and the margin to show beyond it. Scrolling by hand clears it.
    followed: Option<(usize, usize)>,
    /// The first and last of some more positions to show, as far as they fit with the followed one.
    span: Option<(usize, usize)>,
    visible: usize,
    total: usize,
    area: Area,
}

impl Scroll {
    /// Records that `area` has room for `visible` of `total` positions, and returns the range to draw.
    pub(crate) fn fit(&mut self, area: Area, visible: usize, total: usize) -> Range<usize> {
        if let Some((first, last)) = self.span {
            self.first = self.first.max((last + 1).saturating_sub(visible)).min(first);
        }
        if let Some((position, margin)) = self.followed {
            let margin = margin.min(visible.saturating_sub(1) / 2);
            self.first = self.first.max((position + margin + 1).saturating_sub(visible));
            self.first = self.first.min(position.saturating_sub(margin));
        }
        *self = Self { first: self.first.min(total.saturating_sub(visible)), visible, total, area, ..*self };
        self.shown()
    }

    pub(crate) fn shown(&self) -> Range<usize> {
        self.first..self.total.min(self.first.saturating_add(self.visible))
    }

    pub(crate) fn total(&self) -> usize {
        self.total
    }

    pub(crate) fn area(&self) -> Area {
        self.area
    }

    pub(crate) fn overflows(&self) -> bool {
        self.total > self.visible
    }

    pub(crate) fn follow(&mut self, position: usize, margin: usize) {
        (self.followed, self.span) = (Some((position, margin)), None);
    }

    /// Follows `position`, and shows as much as will fit of the span between two `ends`.
    pub(crate) fn follow_within(&mut self, position: usize, ends: (usize, usize)) {
        self.follow(position, 0);
        self.span = Some((ends.0.min(ends.1), ends.0.max(ends.1)));
    }

    pub(crate) fn by(&mut self, distance: isize) {
        self.first = self.first.saturating_add_signed(distance);
        self.stop_following();
    }

    /// Keeps the view where it is, even if the position that it was following is out of sight.
    pub(crate) fn stop_following(&mut self) {
        (self.followed, self.span) = (None, None);
    }

    /// Returns the position that is drawn at a point, given that each position takes one row.
    pub(crate) fn position_at(&self, point: Point) -> Option<usize> {
        self.shown().nth(self.area.offset_of(point)?.y.into())
    }

    /// Returns how far an action scrolls, or `None` if it does not scroll.
    pub(crate) fn distance(&self, action: Action) -> Option<isize> {
        let page = self.visible.saturating_sub(1).max(1) as isize;
        match action {
            Action::Up | Action::ListUp => Some(-1),
            Action::Down | Action::ListDown => Some(1),
            Action::PageUp => Some(-page),
            Action::PageDown => Some(page),
            Action::First => Some(isize::MIN),
            Action::Last => Some(isize::MAX),
            _ => None,
        }
    }

    /// Scrolls for a key, or for the wheel over the pane. Returns whether the input was one of those.
    pub(crate) fn update(&mut self, input: &Input) -> bool {
        let distance = match *input {
            Input::Action(action) => self.distance(action),
            Input::Mouse(Mouse::Wheel(distance), point) => self.area.offset_of(point).map(|_| distance),
            _ => None,
        };
        if let Some(distance) = distance {
            self.by(distance);
        }
        distance.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_follows_with_a_margin_until_it_is_scrolled() {
        let mut scroll = Scroll::default();
        scroll.follow(7, 2);
        assert_eq!(scroll.fit(Area::default(), 10, 40), 0..10);
        scroll.follow(20, 2);
        assert_eq!(scroll.fit(Area::default(), 10, 40), 13..23);
        scroll.by(100);
        assert_eq!(scroll.fit(Area::default(), 10, 40), 30..40);
    }
}
