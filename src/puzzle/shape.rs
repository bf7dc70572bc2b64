//! The outline of a word search, which decides which cells of the rectangle hold letters. It is either built in, such
//! as a heart, or drawn in a text file.

use std::{
    convert::Infallible,
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use super::{SIDES, Size};
use crate::{text, words::cells};

/// A grid's outline. It parses from the name of a built-in shape, or else from the path of a drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    #[default]
    Rectangle,
    Circle,
    Diamond,
    Heart,
    Star,
    /// A shape from a file. Until the file has been read it has no drawing, and acts as a rectangle.
    Drawn(PathBuf, Option<Arc<Drawing>>),
}

impl FromStr for Shape {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(PathBuf::from(text).into())
    }
}

impl From<PathBuf> for Shape {
    fn from(path: PathBuf) -> Self {
        match path.to_string_lossy().to_lowercase().as_str() {
            "" | "square" => Self::Rectangle,
            name => Self::BUILT_IN.into_iter().find(|shape| shape.name() == name).unwrap_or(Self::Drawn(path, None)),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drawn(path, _) => write!(formatter, "{}", path.display()),
            built_in => formatter.write_str(&built_in.name()),
        }
    }
}

impl Shape {
    pub(crate) const BUILT_IN: [Self; 5] = [Self::Rectangle, Self::Circle, Self::Diamond, Self::Heart, Self::Star];

    /// A drawing goes by the name of its file.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Rectangle => "rectangle".to_owned(),
            Self::Circle => "circle".to_owned(),
            Self::Diamond => "diamond".to_owned(),
            Self::Heart => "heart".to_owned(),
            Self::Star => "star".to_owned(),
            Self::Drawn(path, _) => text::one_line(&path.file_name().unwrap_or_default().to_string_lossy()),
        }
    }

    pub(super) fn is_rectangle(&self) -> bool {
        *self == Self::Rectangle
    }

    /// The file that draws it, unless it is built in.
    pub(crate) fn file(&self) -> Option<&Path> {
        if let Self::Drawn(path, _) = self { Some(path) } else { None }
    }

    /// The width and height at which the longer side is `side`.
    pub(super) fn scaled_to(&self, side: usize) -> (usize, usize) {
        let Self::Drawn(_, Some(drawing)) = self else { return (side, side) };
        let scaled = |length: usize| (length * side).div_ceil(drawing.width.max(drawing.height)).max(*SIDES.start());
        (scaled(drawing.width), scaled(drawing.height))
    }

    /// Whether each cell is inside, row by row. Only plain arithmetic is used, since it gives
    /// the same result on every machine.
    pub(super) fn mask(&self, width: usize, height: usize) -> Vec<bool> {
        // The middle of a cell, from -1 to 1.
        let middle = |index: usize, count: usize| (2 * index + 1) as f64 / count as f64 - 1.0;
        let is_inside = |cell: usize| {
            let (row, column) = (cell / width, cell % width);
            let (x, y) = (middle(column.max(width - 1 - column), width), -middle(row, height));
            match self {
                Self::Rectangle | Self::Drawn(_, None) => true,
                Self::Circle => x * x + y * y <= 1.0,
                Self::Diamond => x + y.abs() <= 1.0 + 0.5 / width.max(height) as f64,
                Self::Heart => in_heart(x, y),
                Self::Star => in_star(x, y),
                Self::Drawn(_, Some(drawing)) => {
                    let source = |index: usize, count: usize, drawn: usize| (2 * index + 1) * drawn / (2 * count);
                    drawing.cells
                        [source(row, height, drawing.height) * drawing.width + source(column, width, drawing.width)]
                }
            }
        };
        (0..width * height).map(is_inside).collect()
    }
}

/// Two round lobes above a point. `x` is never negative, since every built-in shape is symmetrical.
fn in_heart(x: f64, y: f64) -> bool {
    let (across, up) = (x - 0.5, y - 0.48);
    across * across + up * up <= 0.27 || (y <= 0.48 && x <= 0.9 && x <= 0.83 * (y + 1.04))
}

/// A plump star, whose points have room for words.
fn in_star(x: f64, y: f64) -> bool {
    const RIGHT_HALF: [(f64, f64); 6] =
        [(0.0, 1.16), (0.33, 0.41), (1.14, 0.34), (0.54, -0.24), (0.70, -1.06), (0.0, -0.63)];
    let crosses = |edge: &&[(f64, f64)]| {
        let ((x0, y0), (x1, y1)) = (edge[0], edge[1]);
        (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    };
    RIGHT_HALF.windows(2).filter(crosses).count() % 2 == 1
}

/// A shape drawn in a text file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    width: usize,
    height: usize,
    cells: Vec<bool>,
}

impl Drawing {
    /// A space, a dot, a dash, an underscore or a 0 is outside the shape, and anything else is inside.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = text::clean(&text::decode(bytes).map_err(|error| error.to_string())?.text);
        let most = *SIDES.end();
        let too_large = || format!("a shape has at most {most} cells a side. Draw it smaller.");
        let mut marks = Vec::new();
        for (row, line) in text.lines().enumerate() {
            let inside = cells::split(line).enumerate().filter(|(_, mark)| !" \t.·-_0,;".contains(mark));
            marks.extend(inside.map(|(column, _)| (row, column)));
            if marks.len() > most * most {
                return Err(too_large());
            }
        }
        let (&(top, _), &(bottom, _)) = marks
            .first()
            .zip(marks.last())
            .ok_or("it draws no shape. Use # for a cell, and a space or a dot for the outside.")?;
        let columns = || marks.iter().map(|&(_, column)| column);
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        // If only every second column has marks, the shape was drawn with spaces between cells, as a grid is printed.
        let pitch = if columns().all(|column| (column - left).is_multiple_of(2)) { 2 } else { 1 };
        let (width, height) = (((right - left) / pitch + 1).max(2), (bottom - top + 1).max(2));
        if width.max(height) > most {
            return Err(too_large());
        }
        let mut cells = vec![false; width * height];
        for (row, column) in marks {
            cells[(row - top) * width + (column - left) / pitch] = true;
        }
        Ok(Self { width, height, cells })
    }

    pub(crate) fn size(&self) -> Size {
        Size::Fixed { width: self.width, height: self.height }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(shape: &Shape, width: usize, height: usize) -> Vec<String> {
        let mask = shape.mask(width, height);
        mask.chunks(width).map(|row| row.iter().map(|&inside| if inside { '#' } else { '.' }).collect()).collect()
    }

    #[test]
    fn a_diamond_reaches_every_side() {
        assert_eq!(picture(&Shape::Diamond, 5, 5), ["..#..", ".###.", "#####", ".###.", "..#.."]);
        assert_eq!(picture(&Shape::Diamond, 4, 4), [".##.", "####", "####", ".##."]);
    }

    #[test]
    fn a_drawing_may_be_spaced_and_scales() {
        for text in ["\n  X\n  XX\n", "#.\n##", "# .\r\n# #", "1,0\n1,1"] {
            let shape = Shape::Drawn(PathBuf::new(), Some(Arc::new(Drawing::read(text.as_bytes()).unwrap())));
            assert_eq!(picture(&shape, 2, 2), ["#.", "##"]);
            assert_eq!(picture(&shape, 4, 2), ["##..", "####"]);
        }
        assert!(Drawing::read(b" . \n").unwrap_err().contains("no shape"));
    }
}
