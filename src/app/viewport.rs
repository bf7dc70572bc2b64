//! Which part of something long is in view.

use crate::config::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    /// The screen's main list: a menu, the words to find, the score, or the words missed.
    List,
    /// The pool's answer key, or the meaning of a word.
    Detail,
    /// The words played, in a review.
    Played,
    /// The grid downwards.
    Rows,
    /// The grid across.
    Columns,
    /// The figures above a review.
    Summary,
    Dialog,
    Notes,
}

impl Pane {
    pub(super) const COUNT: usize = Self::Notes as usize + 1;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) visible: usize,
    pub(crate) total: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Viewport {
    first: usize,
    /// A position to keep in view, and how much to show beyond it. Scrolling by hand lets go of it.
    followed: Option<(usize, usize)>,
    extent: Extent,
}

impl Viewport {
    /// The first position in view, in a pane of this extent.
    pub(crate) fn first(&self, Extent { visible, total }: Extent) -> usize {
        let first = self.followed.map_or(self.first, |(position, margin)| {
            let margin = margin.min(visible.saturating_sub(1) / 2);
            self.first.max((position + margin + 1).saturating_sub(visible)).min(position.saturating_sub(margin))
        });
        first.min(total.saturating_sub(visible))
    }

    pub(super) fn measure(&mut self, extent: Extent) {
        (self.first, self.extent) = (self.first(extent), extent);
    }

    pub(super) fn follow(&mut self, position: usize, margin: usize) {
        self.followed = Some((position, margin));
    }

    pub(super) fn scroll(&mut self, by: isize) {
        (self.first, self.followed) = (self.first.saturating_add_signed(by), None);
    }

    pub(super) fn overflows(&self) -> bool {
        self.extent.total > self.extent.visible
    }

    /// How far an action moves through the pane, if it is one that does.
    pub(super) fn distance(&self, action: Action) -> Option<isize> {
        let page = self.extent.visible.saturating_sub(1).max(1) as isize;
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

    /// Scrolls, and says whether the action was one for scrolling.
    pub(super) fn obey(&mut self, action: Action) -> bool {
        self.distance(action).map(|by| self.scroll(by)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_follows_with_a_margin_until_it_is_scrolled() {
        let extent = Extent { visible: 10, total: 40 };
        let mut view = Viewport::default();
        view.follow(7, 2);
        assert_eq!(view.first(extent), 0);
        view.follow(20, 2);
        view.measure(extent);
        assert_eq!(view.first(extent), 13);
        view.scroll(100);
        assert_eq!(view.first(extent), 30);
    }
}
