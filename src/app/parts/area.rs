//! Rectangles that record where things were last drawn, so that a click can be matched to them.

use crate::app::{Input, Mouse, Point};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Area {
    pub(crate) corner: Point,
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Area {
    /// Returns the point's offset from the top left corner, if the point is inside the area.
    pub(crate) fn offset_of(self, point: Point) -> Option<Point> {
        let offset = Point { x: point.x.checked_sub(self.corner.x)?, y: point.y.checked_sub(self.corner.y)? };
        (offset.x < self.width && offset.y < self.height).then_some(offset)
    }
}

/// Clickable areas, each with the value that a click on it gives.
pub(crate) struct Buttons<T>(pub(crate) Vec<(Area, T)>);

impl<T> Default for Buttons<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Buttons<T> {
    pub(crate) fn pressed(&self, input: &Input) -> Option<T> {
        let &Input::Mouse(Mouse::Press, point) = input else { return None };
        self.0.iter().find(|(area, _)| area.offset_of(point).is_some()).map(|(_, button)| button.clone())
    }
}
