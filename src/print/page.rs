//! What is on a page. Lengths are in points, from the top left.

pub(super) type Point = (f32, f32);

/// A grey, from black at 0 to white at 255.
pub(super) type Shade = u8;
pub(super) const BLACK: Shade = 0;

pub(crate) struct Page {
    pub(super) width: f32,
    pub(super) height: f32,
    /// In the order that they are painted.
    pub(super) marks: Vec<Mark>,
}

pub(super) enum Mark {
    Text(Text),
    Outline(Outline),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) shade: Shade,
}

/// Which point of a text stands at its position. The start is the left, whichever way the text reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of a text stands left of its position.
    pub(super) fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }

    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Start => Self::End,
            Self::Middle => Self::Middle,
            Self::End => Self::Start,
        }
    }
}

pub(super) struct Text {
    pub(super) text: String,
    /// On the baseline.
    pub(super) at: Point,
    pub(super) anchor: Anchor,
    pub(super) pen: Pen,
}

pub(super) struct Outline {
    pub(super) path: Vec<Segment>,
    pub(super) paint: Paint,
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fill(Shade),
    /// With round ends and joins, of this width.
    Stroke(Shade, f32),
}

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

impl Page {
    pub(super) fn text(&mut self, text: impl Into<String>, at: Point, anchor: Anchor, pen: Pen) {
        self.marks.push(Mark::Text(Text { text: text.into(), at, anchor, pen }));
    }

    pub(super) fn outline(&mut self, path: Vec<Segment>, paint: Paint) {
        self.marks.push(Mark::Outline(Outline { path, paint }));
    }

    /// A thin line to write on.
    pub(super) fn rule(&mut self, from: f32, to: f32, y: f32) {
        self.outline(vec![Segment::Move((from, y)), Segment::Line((to, y))], Paint::Stroke(90, 0.6));
    }
}

/// A closed path through `corners`, which are right angles, each rounded to `radius`.
pub(super) fn rounded(corners: &[Point], radius: f32) -> Vec<Segment> {
    /// How far from its corner a control point lies, as a share of the radius, for a quarter circle.
    const HANDLE: f32 = 0.448;
    let mut path = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |offset: usize, distance: f32| {
            let (x, y) = corners[(index + offset) % corners.len()];
            let share = distance / (x - corner.0).hypot(y - corner.1);
            (corner.0 + (x - corner.0) * share, corner.1 + (y - corner.1) * share)
        };
        let before = corners.len() - 1;
        path.push(if index == 0 {
            Segment::Move(towards(before, radius))
        } else {
            Segment::Line(towards(before, radius))
        });
        path.push(Segment::Curve(towards(before, radius * HANDLE), towards(1, radius * HANDLE), towards(1, radius)));
    }
    path.push(Segment::Close);
    path
}

/// The outline of everything within `radius` of the line between two points.
pub(super) fn capsule(from: Point, to: Point, radius: f32) -> Vec<Segment> {
    let scale = radius / (to.0 - from.0).hypot(to.1 - from.1);
    let (x, y) = ((to.0 - from.0) * scale, (to.1 - from.1) * scale);
    let corners = [
        (from.0 - x - y, from.1 - y + x),
        (from.0 - x + y, from.1 - y - x),
        (to.0 + x + y, to.1 + y - x),
        (to.0 + x - y, to.1 + y + x),
    ];
    rounded(&corners, radius)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    /// The user's words and clues.
    Body,
    Title,
    /// The sheet's own words and arrows, which a user's font need not have.
    Label,
}
