//! The fonts of a sheet: which of them sets a text, in what order its parts stand, and how wide it is.

use unicode_bidi::ParagraphBidiInfo;
use unicode_width::UnicodeWidthStr;

use super::{
    FontError,
    font::{Cluster, Font, needs_shaping},
    page::{Face, Pen},
};
use crate::words::cells;

static REGULAR: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans.ttf");
static BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf");
/// Where the user's faces start among the fonts.
const OWN: usize = 2;
const MOST_FACES: u32 = 64;

pub(crate) struct Fonts<'a> {
    /// The built-in regular and bold, and then each face of the user's file.
    pub(super) all: Vec<Font<'a>>,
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
        Ok(Self { all })
    }

    /// The font that a face asks for.
    pub(super) fn index(&self, face: Face) -> usize {
        match face {
            Face::Body | Face::Title if self.all.len() > OWN => OWN,
            Face::Title => 1,
            Face::Body | Face::Label => 0,
        }
    }

    pub(super) fn of(&self, face: Face) -> &Font<'a> {
        &self.all[self.index(face)]
    }

    /// The first font that has all of a text: the face's own, another of the user's, or the built-in one.
    fn covering(&self, text: &str, face: Face) -> Option<usize> {
        let is_joiner = |letter: char| matches!(letter, '\u{200c}' | '\u{200d}');
        let mut fonts = [self.index(face)].into_iter().chain(OWN..self.all.len()).chain([0]);
        fonts.find(|&font| text.chars().all(|letter| self.all[font].has(letter) || is_joiner(letter)))
    }

    /// The one font that sets a text with a glyph for each letter, if there is one. Most texts are so, and every
    /// letter of a grid is a text, so these are worth measuring and showing without making clusters.
    pub(super) fn unshaped(&self, text: &str, face: Face) -> Option<usize> {
        if needs_shaping(text) { None } else { self.covering(text, face) }
    }

    /// A line's clusters from left to right, each with its font.
    fn set<'t>(&self, text: &'t str, face: Face) -> Vec<(usize, Cluster<'t>)> {
        let mut runs = vec![(text, false)];
        if needs_shaping(text) {
            let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            runs = ranges.into_iter().map(|range| (&text[range.clone()], levels[range.start].is_rtl())).collect();
        }
        let mut clusters = Vec::new();
        for (run, is_right_to_left) in runs {
            let mut pieces = self.pieces(run, face);
            if is_right_to_left {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                clusters.extend(self.all[font].set(piece, is_right_to_left).into_iter().map(|cluster| (font, cluster)));
            }
        }
        clusters
    }

    /// The same, for a format that draws the glyphs itself, and so needs every one.
    pub(super) fn set_whole<'t>(&self, text: &'t str, face: Face) -> Result<Vec<(usize, Cluster<'t>)>, FontError> {
        let clusters = self.set(text, face);
        match clusters.iter().find(|(_, cluster)| cluster.glyphs.iter().any(|glyph| glyph.id == 0)) {
            Some((font, cluster)) => {
                let font = &self.all[*font];
                let letter = cluster.text.chars().find(|&letter| !font.has(letter)).unwrap_or_default();
                Err(FontError::Lacks { font: font.family.clone(), letter })
            }
            None => Ok(clusters),
        }
    }

    /// Splits a text only where no one font has all of it.
    fn pieces<'t>(&self, text: &'t str, face: Face) -> Vec<(usize, &'t str)> {
        if let Some(font) = self.covering(text, face) {
            return vec![(font, text)];
        }
        let letters = Vec::from_iter(
            cells::split(text).map(|letter| (self.covering(letter, face).unwrap_or(self.index(face)), letter.len())),
        );
        let mut rest = text;
        let piece = |letters: &[(usize, usize)]| {
            let piece;
            (piece, rest) = rest.split_at(letters.iter().map(|(_, length)| length).sum());
            (letters[0].0, piece)
        };
        letters.chunk_by(|one, next| one.0 == next.0).map(piece).collect()
    }

    /// A letter that no font has is guessed at, generously, since an SVG viewer takes it from one of its own.
    pub(super) fn width(&self, text: &str, pen: Pen) -> f32 {
        if let Some(font) = self.unshaped(text, pen.face) {
            return text.chars().map(|letter| self.all[font].glyph(letter).1).sum::<f32>() * pen.size / 1000.0;
        }
        let width = |(_, cluster): &(usize, Cluster)| match cluster.glyphs.iter().all(|glyph| glyph.id != 0) {
            true => cluster.glyphs.iter().map(|glyph| glyph.advance).sum(),
            false => [0.0, 800.0, 1050.0][cluster.text.width().min(2)],
        };
        self.set(text, pen.face).iter().map(width).sum::<f32>() * pen.size / 1000.0
    }

    /// Breaks text into lines no wider than `width`: at spaces, or within a word that is too wide alone.
    pub(super) fn wrap(&self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        let width = width + 0.01;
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
