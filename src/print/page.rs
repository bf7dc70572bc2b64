//! A [`Page`] is a list of text and figures to paint, which the PDF, SVG and PNG writers all work from. Lengths are in
//! points, measured from the top left.

pub(super) type PagePoint = (f32, f32);

/// A grey, from black at 0 to white at 255.
pub(super) type Shade = u8;
pub(super) const BLACK: Shade = 0;

/// The thinnest line that print-on-demand services accept.
pub(super) const THINNEST_LINE: f32 = 0.75;

/// A whole page, or a part that will be placed on one.
pub(crate) struct Page {
    pub(super) width: f32,
    pub(super) height: f32,
    /// The elements, in the order in which they are painted.
    pub(super) elements: Vec<Element>,
    /// The legibility of the grid with the smallest letters.
    pub(super) legibility: Legibility,
    /// Whether something did not fit, so that the page must not be printed.
    pub(super) is_overfull: bool,
    /// Whether the page continues a list that began on another.
    pub(super) is_continued: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Legibility {
    /// The font size of a grid's letters.
    pub(super) letters: f32,
    /// The font size in the grids of keys that share a page. These need not be large print.
    pub(super) small_keys: f32,
    /// The longest side, in cells, that a grid could have and still be large print.
    pub(super) large_print_side: usize,
}

impl Legibility {
    pub(super) const NO_GRID: Self =
        Self { letters: f32::INFINITY, small_keys: f32::INFINITY, large_print_side: usize::MAX };

    pub(super) fn worse(self, other: Self) -> Self {
        Self {
            letters: self.letters.min(other.letters),
            small_keys: self.small_keys.min(other.small_keys),
            large_print_side: self.large_print_side.min(other.large_print_side),
        }
    }
}

pub(super) enum Element {
    Text(Text),
    Figure(Figure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) shade: Shade,
}

impl Pen {
    pub(super) fn line_height(self) -> f32 {
        self.size * 1.4
    }
}

/// Which point of a text stands at its position. The start is the left, whichever way the text reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// The fraction of a text's width that lies left of its position.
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
    /// The position of the anchor, on the baseline.
    pub(super) at: PagePoint,
    pub(super) anchor: Anchor,
    pub(super) pen: Pen,
}

pub(super) struct Figure {
    pub(super) path: Vec<Segment>,
    pub(super) paint: Paint,
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fill(Shade),
    /// A line of this shade and width, with round ends and joins.
    Stroke(Shade, f32),
}

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(PagePoint),
    Line(PagePoint),
    Curve(PagePoint, PagePoint, PagePoint),
    Close,
}

impl Page {
    pub(super) fn new((width, height): (f32, f32)) -> Self {
        Self {
            width,
            height,
            elements: Vec::new(),
            legibility: Legibility::NO_GRID,
            is_overfull: false,
            is_continued: false,
        }
    }

    /// Joins pages into one tall page, each below the last.
    pub(super) fn stacked(pages: Vec<Self>) -> Self {
        let mut whole = Self::new((0.0, 0.0));
        for page in pages {
            let top = whole.height;
            (whole.width, whole.height) = (page.width, top + page.height);
            whole.place(page, (0.0, top));
        }
        whole
    }

    /// Adds all that is on `part`, with its top left corner at `at`.
    pub(super) fn place(&mut self, mut part: Self, at: PagePoint) {
        part.move_points(|(x, y)| (x + at.0, y + at.1));
        self.elements.append(&mut part.elements);
        self.legibility = self.legibility.worse(part.legibility);
        self.is_overfull |= part.is_overfull;
        self.is_continued |= part.is_continued;
    }

    /// Swaps left and right, for a right-to-left language. The letters themselves are not flipped.
    pub(super) fn mirror(&mut self) {
        let width = self.width;
        self.move_points(|(x, y)| (width - x, y));
        for element in &mut self.elements {
            if let Element::Text(text) = element {
                text.anchor = text.anchor.mirrored();
            }
        }
    }

    /// Removes all grey: text and lines become black, and fills are dropped.
    pub(super) fn blacken(&mut self) {
        self.elements.retain(|element| !matches!(element, Element::Figure(Figure { paint: Paint::Fill(_), .. })));
        for element in &mut self.elements {
            if let Element::Text(Text { pen: Pen { shade, .. }, .. })
            | Element::Figure(Figure { paint: Paint::Stroke(shade, _), .. }) = element
            {
                *shade = BLACK;
            }
        }
    }

    fn move_points(&mut self, moved: impl Fn(PagePoint) -> PagePoint) {
        let moved_segment = |segment: &mut Segment| match segment {
            Segment::Move(to) | Segment::Line(to) => *to = moved(*to),
            Segment::Curve(first, second, to) => (*first, *second, *to) = (moved(*first), moved(*second), moved(*to)),
            Segment::Close => {}
        };
        for element in &mut self.elements {
            match element {
                Element::Text(text) => text.at = moved(text.at),
                Element::Figure(outline) => outline.path.iter_mut().for_each(moved_segment),
            }
        }
    }

    /// Sets one centred line with its top at `y`, and returns the top of the next.
    pub(super) fn centred(&mut self, text: &str, pen: Pen, y: f32) -> f32 {
        self.text(text, (self.width / 2.0, y + pen.size), Anchor::Middle, pen);
        y + pen.line_height()
    }

    /// Draws a dashed line to cut along.
    pub(super) fn cut_line(&mut self, from: PagePoint, to: PagePoint) {
        let steps = ((to.0 - from.0).hypot(to.1 - from.1) / 4.0).floor();
        let point = |step: f32| (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps);
        let dashes = (0..steps as usize)
            .step_by(2)
            .flat_map(|step| [Segment::Move(point(step as f32)), Segment::Line(point(step as f32 + 1.0))]);
        self.figure(dashes.collect(), Paint::Stroke(120, THINNEST_LINE));
    }

    pub(super) fn text(&mut self, text: impl Into<String>, at: PagePoint, anchor: Anchor, pen: Pen) {
        let text = text.into();
        if !text.is_empty() {
            self.elements.push(Element::Text(Text { text, at, anchor, pen }));
        }
    }

    pub(super) fn figure(&mut self, path: Vec<Segment>, paint: Paint) {
        self.elements.push(Element::Figure(Figure { path, paint }));
    }

    /// Draws dots that lead the eye along a line. They are spaced from its end, so they align from line to line.
    pub(super) fn leader(&mut self, from: f32, to: f32, y: f32) {
        let dots = (0..((to - from) / 5.0) as usize).map(|dot| to - 5.0 * dot as f32);
        let path: Vec<_> = dots.flat_map(|x| [Segment::Move((x - 0.2, y)), Segment::Line((x, y))]).collect();
        if !path.is_empty() {
            self.figure(path, Paint::Stroke(BLACK, 1.0));
        }
    }

    /// Draws a thin horizontal line, such as one to write on.
    pub(super) fn rule(&mut self, from: f32, to: f32, y: f32) {
        self.figure(vec![Segment::Move((from, y)), Segment::Line((to, y))], Paint::Stroke(90, THINNEST_LINE));
    }
}

/// A closed path through `corners`, which are right angles, each rounded to `radius`.
pub(super) fn rounded(corners: &[PagePoint], radius: f32) -> Vec<Segment> {
    /// How far from its corner a control point lies, as a fraction of the radius, for a quarter circle.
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
pub(super) fn capsule(from: PagePoint, to: PagePoint, radius: f32) -> Vec<Segment> {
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

/// The role of a text, which decides its font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    /// The user's words and clues.
    Body,
    Title,
    /// The sheet's own words and arrows, which a user's font need not have.
    Label,
}
