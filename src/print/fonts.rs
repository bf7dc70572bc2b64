//! The fonts of a sheet, and how wide text is in them.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::{GlyphMetrics, Metrics},
    string::StringId,
};
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthChar;

use super::page::{Face, Pen};

static REGULAR: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans.ttf");
static BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf");

/// Scripts that run left to right with one glyph for each letter, which is all that the PDF writer does.
const UNSHAPED: [Script; 14] = {
    use Script::*;
    [
        Common,
        Latin,
        Greek,
        Cyrillic,
        Armenian,
        Georgian,
        Han,
        Hiragana,
        Katakana,
        Hangul,
        Bopomofo,
        Ethiopic,
        Cherokee,
        Canadian_Aboriginal,
    ]
};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FontError {
    #[error("this is not a font that can be embedded. Use a TrueType or OpenType file.")]
    Unusable,
    #[error("the font {font} has no \"{letter}\" (U+{:04X}). Name one that has with --font, or write SVG instead.", *letter as u32)]
    Lacks { font: String, letter: char },
    #[error("\"{letter}\" (U+{:04X}, {script}) needs shaping, which a PDF does not get even with --font. Write SVG instead.", *letter as u32)]
    NeedsShaping { letter: char, script: &'static str },
}

pub(super) struct Font<'a> {
    pub(super) data: &'a [u8],
    pub(super) family: String,
    pub(super) postscript_name: String,
    /// In thousandths of the size, as are all its other lengths.
    pub(super) metrics: Metrics,
    characters: Charmap<'a>,
    glyphs: GlyphMetrics<'a>,
}

impl<'a> Font<'a> {
    fn new(data: &'a [u8]) -> Result<Self, FontError> {
        let font = FontRef::from_index(data, 0).map_err(|_| FontError::Unusable)?;
        let name = |id| font.localized_strings(id).english_or_first().map(|name| name.to_string()).unwrap_or_default();
        let plain = |name: String| name.replace(|c: char| !c.is_ascii_alphanumeric() && !" -".contains(c), "");
        let (size, location) = (Size::new(1000.0), LocationRef::default());
        let usable = font.charmap().has_map() && font.outline_glyphs().format().is_some();
        usable.then_some(()).ok_or(FontError::Unusable)?;
        Ok(Self {
            data,
            family: plain(name(StringId::FAMILY_NAME)),
            postscript_name: plain(name(StringId::POSTSCRIPT_NAME)).replace(' ', ""),
            metrics: font.metrics(size, location),
            characters: font.charmap(),
            glyphs: font.glyph_metrics(size, location),
        })
    }

    pub(super) fn glyph(&self, letter: char) -> Result<u16, FontError> {
        if is_combining_mark(letter) || !(UNSHAPED.contains(&letter.script()) || letter.script() == Script::Unknown) {
            let script =
                if letter.script() == Script::Inherited { "a combining mark" } else { letter.script().full_name() };
            return Err(FontError::NeedsShaping { letter, script });
        }
        let glyph = self.characters.map(letter).and_then(|glyph| u16::try_from(glyph.to_u32()).ok());
        glyph.filter(|&glyph| glyph != 0).ok_or_else(|| FontError::Lacks { font: self.family.clone(), letter })
    }

    pub(super) fn advance(&self, glyph: u16) -> f32 {
        self.glyphs.advance_width(GlyphId::from(glyph)).unwrap_or(0.0).round()
    }

    /// A letter that the font lacks is guessed at, generously: an SVG viewer takes it from another.
    fn width(&self, letter: char) -> f32 {
        match self.characters.map(letter) {
            Some(glyph) => self.advance(glyph.to_u32() as u16),
            None => [0.0, 800.0, 1050.0][letter.width().unwrap_or(0).min(2)],
        }
    }
}

pub(crate) struct Fonts<'a> {
    /// The built-in regular and bold, and then the user's if there is one.
    pub(super) all: Vec<Font<'a>>,
}

impl<'a> Fonts<'a> {
    /// `own` is the contents of the user's font file, if there is one.
    pub(super) fn new(own: Option<&'a [u8]>) -> Result<Self, FontError> {
        Ok(Self { all: [REGULAR, BOLD].into_iter().chain(own).map(Font::new).collect::<Result<_, _>>()? })
    }

    pub(super) fn index(&self, face: Face) -> usize {
        match face {
            Face::Body | Face::Title if self.all.len() > 2 => 2,
            Face::Title => 1,
            Face::Body | Face::Label => 0,
        }
    }

    pub(super) fn of(&self, face: Face) -> &Font<'a> {
        &self.all[self.index(face)]
    }

    pub(super) fn width(&self, text: &str, pen: Pen) -> f32 {
        let font = self.of(pen.face);
        text.chars().map(|letter| font.width(letter)).sum::<f32>() * pen.size / 1000.0
    }

    /// Breaks text into lines no wider than `width`: at spaces, or within a word that is too wide alone.
    pub(super) fn wrap(&self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        let width = width + 0.01;
        for word in text.split_inclusive(' ') {
            let fits_alone = self.width(word.trim_end(), pen) <= width;
            let pieces = if fits_alone { vec![word] } else { crate::words::cells::split(word).collect() };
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
