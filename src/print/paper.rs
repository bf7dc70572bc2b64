//! Paper sizes, and how many sheets or answer keys share a page.

use std::{fmt, ops::RangeInclusive, str::FromStr};

/// The lengths allowed for a side of the paper, in points. The shortest is about that of a postcard.
const SIDES: RangeInclusive<f32> = 280.0..=3456.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
    A5,
    Inches(f32, f32),
    Millimetres(f32, f32),
}

impl Paper {
    pub(crate) const NAMED: [Self; 3] = [Self::A4, Self::Letter, Self::A5];

    /// The width and height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.53, 595.28),
            Self::Inches(width, height) => (width * 72.0, height * 72.0),
            Self::Millimetres(width, height) => Self::Inches(width / 25.4, height / 25.4).size(),
        }
    }

    fn measured(text: &str) -> Option<Self> {
        let (numbers, unit) = text.split_at_checked(text.len().checked_sub(2)?)?;
        let (width, height) = numbers.split_once(['x', '×'])?;
        let (width, height) = (width.trim().parse().ok()?, height.trim().parse().ok()?);
        match unit {
            "in" => Some(Self::Inches(width, height)),
            "mm" => Some(Self::Millimetres(width, height)),
            _ => None,
        }
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        let named = Self::NAMED.into_iter().find(|paper| paper.to_string() == text);
        let paper = named
            .or_else(|| Self::measured(&text))
            .ok_or("use a4, letter, a5, or a size such as 6x9in or 148x210mm")?;
        let (width, height) = paper.size();
        (SIDES.contains(&width) && SIDES.contains(&height))
            .then_some(paper)
            .ok_or("use sides from 99 to 1,219 mm, or from 3.9 to 48 in")
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::A4 => write!(formatter, "a4"),
            Self::Letter => write!(formatter, "letter"),
            Self::A5 => write!(formatter, "a5"),
            Self::Inches(width, height) => write!(formatter, "{width}x{height}in"),
            Self::Millimetres(width, height) => write!(formatter, "{width}x{height}mm"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(crate) enum SheetsPerPage {
    #[default]
    #[strum(to_string = "1")]
    One = 1,
    #[strum(to_string = "2")]
    Two = 2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(crate) enum KeysPerPage {
    #[default]
    #[strum(to_string = "1")]
    One = 1,
    #[strum(to_string = "2")]
    Two = 2,
    #[strum(to_string = "4")]
    Four = 4,
    #[strum(to_string = "6")]
    Six = 6,
}

impl FromStr for KeysPerPage {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        crate::text::named(text).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_people_write_it() {
        for (text, size) in [("6x9in", (432.0, 648.0)), ("8.5 × 11 IN", (612.0, 792.0)), ("127x254mm", (360.0, 720.0))]
        {
            let paper: Paper = text.parse().unwrap();
            assert_eq!((paper.size(), paper.to_string().parse()), (size, Ok(paper)));
        }
        for text in ["", "é", "6x9", "1x9in", "NaNx9in", "-6x9in", "infx9mm"] {
            assert!(text.parse::<Paper>().is_err(), "{text}");
        }
    }
}
