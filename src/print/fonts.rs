//! The set of fonts that a printout uses. It chooses a font for each piece of text, puts text of mixed direction in
//! order, and measures and wraps lines.

use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthStr;

use super::{
    FontError,
    font::{Cluster, Font, needs_shaping},
    page::{Face, Pen},
};
use crate::{text::wording::listed, words::cells};

static REGULAR: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans.ttf");
static BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf");
/// The index of the first font that is not built in.
const OWN: usize = 2;
const MOST_FACES: u32 = 64;

pub(crate) struct Fonts<'a> {
    /// The built-in regular and bold, and then each face of the user's file or those found on the system.
    pub(super) all: Vec<Font<'a>>,
    /// Whether the user gave a font. That sets all their text, while a system font only fills in missing letters.
    has_own: bool,
}

impl<'a> Fonts<'a> {
    /// `own` is the contents of the user's font file, if there is one.
    pub(super) fn new(own: Option<&'a [u8]>) -> Result<Self, FontError> {
        let mut all = vec![Font::new(REGULAR, 0)?, Font::new(BOLD, 0)?];
        if let Some(own) = own {
            all.push(Font::new(own, 0)?);
            let is_collection = own.starts_with(b"ttcf");
            all.extend((1..MOST_FACES).map_while(|face| Font::new(own, face).ok().filter(|_| is_collection)));
        }
        Ok(Self { all, has_own: own.is_some() })
    }

    /// Whether a letter needs a font from the system.
    pub(super) fn wants_a_font_for(&self, letter: char) -> bool {
        !self.has_own && !self.all[0].has(letter) && !is_joiner(letter)
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let found: Vec<_> = self.all[OWN..].iter().filter(|_| !self.has_own).map(|font| font.family.clone()).collect();
        let found = (!found.is_empty())
            .then(|| format!("Letters that the built-in font lacks are set in {}, from this computer.", listed(found)));
        found.into_iter().chain(self.all.iter().find_map(Font::weight_note))
    }

    /// The index of the font that is preferred for a face.
    pub(super) fn index(&self, face: Face) -> usize {
        match face {
            Face::Body | Face::Title if self.has_own => OWN,
            Face::Title => 1,
            Face::Body | Face::Label => 0,
        }
    }

    pub(super) fn of(&self, face: Face) -> &Font<'a> {
        &self.all[self.index(face)]
    }

    /// The first font that has all of a text: the preferred one, then the user's or the system's, then the built-in.
    fn covering(&self, text: &str, face: Face) -> Option<usize> {
        let mut fonts = [self.index(face)].into_iter().chain(OWN..self.all.len()).chain([0]);
        fonts.find(|&font| text.chars().all(|letter| self.all[font].has(letter) || is_joiner(letter)))
    }

    /// Returns the font for a text that needs only one font and no shaping. That is true of most texts, and every
    /// letter of a grid is a text, so it pays to measure and show them without making clusters.
    pub(super) fn unshaped(&self, text: &str, face: Face) -> Option<usize> {
        if needs_shaping(text) { None } else { self.covering(text, face) }
    }

    /// A line's clusters from left to right, each with its font.
    fn clusters<'t>(&self, text: &'t str, face: Face) -> Vec<(usize, Cluster<'t>)> {
        let mut runs = vec![(text, false)];
        if needs_shaping(text) {
            let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            runs = ranges.into_iter().map(|range| (&text[range.clone()], levels[range.start].is_rtl())).collect();
        }
        let mut clusters = Vec::new();
        for (run, is_right_to_left) in runs {
            let mut pieces: Vec<_> = script_runs(run).into_iter().flat_map(|run| self.pieces(run, face)).collect();
            if is_right_to_left {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                clusters.extend(
                    self.all[font].clusters(piece, is_right_to_left).into_iter().map(|cluster| (font, cluster)),
                );
            }
        }
        clusters
    }

    /// Like `set`, but fails if a glyph is missing. It is for the formats that draw the glyphs themselves.
    pub(super) fn set_whole<'t>(&self, text: &'t str, face: Face) -> Result<Vec<(usize, Cluster<'t>)>, FontError> {
        let clusters = self.clusters(text, face);
        match clusters.iter().find(|(_, cluster)| cluster.glyphs.iter().any(|glyph| glyph.id == 0)) {
            Some((font, cluster)) => {
                let font = &self.all[*font];
                let letter = cluster.text.chars().find(|&letter| !font.has(letter)).unwrap_or_default();
                Err(FontError::Lacks { font: font.family.clone(), letter })
            }
            None => Ok(clusters),
        }
    }

    /// Splits a text into pieces, each with its font. It stays whole if one font has all of it.
    fn pieces<'t>(&self, text: &'t str, face: Face) -> Vec<(usize, &'t str)> {
        if let Some(font) = self.covering(text, face) {
            return vec![(font, text)];
        }
        let letters: Vec<_> = cells::split(text)
            .map(|letter| (self.covering(letter, face).unwrap_or(self.index(face)), letter.len()))
            .collect();
        let mut rest = text;
        let piece = |letters: &[(usize, usize)]| {
            let piece;
            (piece, rest) = rest.split_at(letters.iter().map(|(_, length)| length).sum());
            (letters[0].0, piece)
        };
        letters.chunk_by(|one, next| one.0 == next.0).map(piece).collect()
    }

    /// Measures a text. A letter that no font has gets a generous guess, as an SVG viewer uses a font of its own.
    pub(super) fn width(&self, text: &str, pen: Pen) -> f32 {
        if let Some(font) = self.unshaped(text, pen.face) {
            return text.chars().map(|letter| self.all[font].glyph(letter).1).sum::<f32>() * pen.size / 1000.0;
        }
        let width = |(_, cluster): &(usize, Cluster)| match cluster.glyphs.iter().all(|glyph| glyph.id != 0) {
            true => cluster.glyphs.iter().map(|glyph| glyph.advance).sum(),
            false => [0.0, 800.0, 1050.0][cluster.text.width().min(2)],
        };
        self.clusters(text, pen.face).iter().map(width).sum::<f32>() * pen.size / 1000.0
    }

    /// Breaks text into lines no wider than `width`: at spaces, or within a word that is too wide alone.
    pub(super) fn wrap(&self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        let width = width + 0.01;
        // Try the whole text first: measured one by one, its words may take other fonts and add up to more.
        if self.width(text, pen) <= width {
            return vec![text.to_owned()];
        }
        for word in text.split_inclusive(' ') {
            let fits_alone = self.width(word.trim_end(), pen) <= width;
            let pieces = if fits_alone { vec![word] } else { cells::split(word).collect() };
            for piece in pieces {
                if used + self.width(piece.trim_end(), pen) > width && !line.is_empty() {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0.0;
                }
                line.push_str(piece);
                used += self.width(piece, pen);
            }
        }
        lines.push(line);
        lines
    }
}

fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}')
}

/// Splits text by script, since a shaper follows one at a time. Spaces, digits and marks join the script before them.
fn script_runs(text: &str) -> Vec<&str> {
    let (mut runs, mut start, mut current) = (Vec::new(), 0, None);
    for (at, letter) in text.char_indices() {
        let script = letter.script();
        if !matches!(script, Script::Common | Script::Inherited)
            && current.replace(script).is_some_and(|last| last != script)
        {
            runs.push(&text[start..at]);
            start = at;
        }
    }
    runs.push(&text[start..]);
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_shaped_in_runs_of_one_script() {
        assert_eq!(script_runs("Week 3 किताब (1), book"), ["Week 3 ", "किताब (1), ", "book"]);
        assert_eq!(script_runs("3 e\u{301}"), ["3 e\u{301}"]);
        // Arabic after Hebrew runs the same way in the same font, and must still be joined.
        let fonts = Fonts::new(None).unwrap();
        let glyphs =
            |text| fonts.clusters(text, Face::Body).iter().map(|(_, cluster)| cluster.glyphs[0].id).collect::<Vec<_>>();
        assert_eq!(glyphs("שלום كتب")[..3], glyphs("كتب"));
    }
}
