//! Reads one font: its name, the letters that it has, and the glyphs that it makes of a text.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::OnceLock};

use harfrust::{Buffer, ShapeOptions, ShaperFont};
use skrifa::{
    FontRef, GlyphId, MetadataProvider, Tag,
    charmap::Charmap,
    instance::{Location, LocationRef, Size},
    metrics::{GlyphMetrics, Metrics},
    outline::{OutlineGlyphCollection, OutlineGlyphFormat, OutlinePen, pen::PathElement},
    raw::TableProvider,
    string::StringId,
};
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// Scripts that run left to right with one glyph for each letter, and so need no shaping.
#[rustfmt::skip]
const UNSHAPED: [Script; 14] = {
    use Script::*;
    [Common, Latin, Greek, Cyrillic, Armenian, Georgian, Han, Hiragana, Katakana, Hangul, Bopomofo, Ethiopic,
     Cherokee, Canadian_Aboriginal]
};

const REGULAR_WEIGHTS: RangeInclusive<f32> = 350.0..=450.0;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FontError {
    #[error("this is not a font that can be embedded. Use a TrueType or OpenType file.")]
    Unusable,
    #[error(
        "the font {0} has CFF2 outlines, as variable .otf files do, and those cannot go in a PDF. \
         Name its static Regular file with --font, or write PNG."
    )]
    Cff2(String),
    #[error(
        "the licence of the font {0} forbids embedding it in a PDF. Name another with --font, or write SVG instead."
    )]
    Forbidden(String),
    #[error("the font {font} has no \"{letter}\" (U+{:04X}). Take it out, name a font that has it with --font, or write SVG.", *letter as u32)]
    Lacks { font: String, letter: char },
}

/// One face of a font file. Its lengths are in thousandths of the font size.
pub(super) struct Font<'a> {
    pub(super) data: &'a [u8],
    /// The index of the face, if the file is a collection.
    pub(super) face: u32,
    pub(super) family: String,
    pub(super) postscript_name: String,
    pub(super) metrics: Metrics,
    is_forbidden: bool,
    is_cff2: bool,
    /// The default weight of a variable font, if that is not its regular one. Only the default can be embedded.
    odd_weight: Option<f32>,
    /// Where in a variable font its outlines are taken. A CFF2 font is only ever painted, so it can be at any weight.
    location: Location,
    characters: Charmap<'a>,
    glyphs: GlyphMetrics<'a>,
    outlines: OutlineGlyphCollection<'a>,
    /// The glyph and advance of each ASCII character, which is most of what most sheets show.
    ascii: Vec<(u16, f32)>,
    shaper: OnceLock<Option<harfrust::Font>>,
}

/// Some characters and the glyphs that draw them together. Most often there is one of each.
pub(super) struct Cluster<'t> {
    pub(super) text: &'t str,
    pub(super) glyphs: Vec<Glyph>,
}

pub(super) struct Glyph {
    /// This is 0 if the font lacks the letter.
    pub(super) id: u16,
    pub(super) advance: f32,
    /// How far the glyph is moved right and up from its usual position.
    pub(super) offset: (f32, f32),
}

pub(super) fn needs_shaping(text: &str) -> bool {
    let is_simple = |letter: char| {
        !is_combining_mark(letter) && (UNSHAPED.contains(&letter.script()) || letter.script() == Script::Unknown)
    };
    !text.is_ascii() && !text.chars().all(is_simple)
}

impl<'a> Font<'a> {
    pub(super) fn new(data: &'a [u8], face: u32) -> Result<Self, FontError> {
        let font = FontRef::from_index(data, face).map_err(|_| FontError::Unusable)?;
        if !font.charmap().has_map() || font.outline_glyphs().format().is_none() {
            return Err(FontError::Unusable);
        }
        let name = |id| font.localized_strings(id).english_or_first().map(|name| name.to_string()).unwrap_or_default();
        let plain = |name: String| name.replace(|c: char| !c.is_ascii_alphanumeric() && !" -".contains(c), "");
        let (size, location) = (Size::new(1000.0), LocationRef::default());
        // The licence is restricted, or allows only whole fonts or only bitmaps.
        let is_forbidden = font.os2().is_ok_and(|table| table.fs_type() & 0xe == 2 || table.fs_type() & 0x300 != 0);
        let is_cff2 = font.outline_glyphs().format() == Some(OutlineGlyphFormat::Cff2);
        let mut font = Self {
            data,
            face,
            family: plain(name(StringId::FAMILY_NAME)),
            postscript_name: plain(name(StringId::POSTSCRIPT_NAME)).replace(' ', ""),
            metrics: font.metrics(size, location),
            is_forbidden,
            is_cff2,
            location: font.axes().location(is_cff2.then_some(("wght", 400.0))),
            odd_weight: font
                .axes()
                .get_by_tag(Tag::new(b"wght"))
                .filter(|axis| !is_cff2 && !REGULAR_WEIGHTS.contains(&axis.default_value()))
                .map(|axis| axis.default_value()),
            characters: font.charmap(),
            glyphs: font.glyph_metrics(size, location),
            outlines: font.outline_glyphs(),
            ascii: Vec::new(),
            shaper: OnceLock::new(),
        };
        font.ascii = ('\0'..='\x7f').map(|letter| font.glyph(letter)).collect();
        Ok(font)
    }

    pub(super) fn check_can_be_embedded(&self) -> Result<(), FontError> {
        match self {
            Self { is_forbidden: true, .. } => Err(FontError::Forbidden(self.family.clone())),
            Self { is_cff2: true, .. } => Err(FontError::Cff2(self.family.clone())),
            _ => Ok(()),
        }
    }

    pub(super) fn weight_note(&self) -> Option<String> {
        let (family, weight) = (&self.family, self.odd_weight?);
        Some(format!(
            "The font {family} is variable, and can be printed only at its default weight of {weight}, where 400 is \
             regular. Name its static Regular file with --font."
        ))
    }

    /// Whether the font can draw a letter. A colour font may have one with no outline, which would print as a blank.
    pub(super) fn draws(&self, letter: char) -> bool {
        let mut path: Vec<PathElement> = Vec::new();
        self.draw(self.glyph(letter).0, &mut path);
        self.has(letter) && (letter.is_whitespace() || !path.is_empty())
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.glyph(letter).0 != 0
    }

    /// The glyph of a letter that stands alone, and its advance.
    pub(super) fn glyph(&self, letter: char) -> (u16, f32) {
        self.ascii.get(letter as usize).copied().unwrap_or_else(|| {
            let id = self.characters.map(letter).map_or(0, |glyph| glyph.to_u32() as u16);
            (id, self.advance(id))
        })
    }

    pub(super) fn advance(&self, glyph: u16) -> f32 {
        self.glyphs.advance_width(GlyphId::from(glyph)).unwrap_or(0.0).round()
    }

    /// A glyph with no outline, such as a space, draws nothing.
    pub(super) fn draw(&self, glyph: u16, pen: &mut impl OutlinePen) {
        if let Some(outline) = self.outlines.get(GlyphId::from(glyph)) {
            _ = outline.draw((Size::new(1000.0), LocationRef::from(&self.location)), pen);
        }
    }

    /// Turns text of one direction into clusters, in their order on the page from left to right.
    pub(super) fn clusters<'t>(&self, text: &'t str, is_right_to_left: bool) -> Vec<Cluster<'t>> {
        let shaped = if is_right_to_left || needs_shaping(text) { self.shaped(text, is_right_to_left) } else { None };
        shaped.unwrap_or_else(|| {
            let cluster = |(at, letter): (usize, char)| {
                let (id, advance) = self.glyph(letter);
                Cluster {
                    text: &text[at..at + letter.len_utf8()],
                    glyphs: vec![Glyph { id, advance, offset: (0.0, 0.0) }],
                }
            };
            text.char_indices().map(cluster).collect()
        })
    }

    fn shaped<'t>(&self, text: &'t str, is_right_to_left: bool) -> Option<Vec<Cluster<'t>>> {
        let font = self.shaper.get_or_init(|| harfrust::Font::new(self.data.to_vec(), self.face)).as_ref()?;
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left {
            harfrust::Direction::RightToLeft
        } else {
            harfrust::Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::default()).ok()?;

        let scaled = |units: i32| units as f32 * 1000.0 / f32::from(self.metrics.units_per_em);
        let glyphs: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
        let starts: BTreeSet<_> = glyphs.iter().map(|(info, _)| info.cluster as usize).collect();
        let clusters = glyphs.chunk_by(|(one, _), (next, _)| one.cluster == next.cluster).map(|glyphs| {
            let start = glyphs[0].0.cluster as usize;
            let end = starts.range(start + 1..).next().copied().unwrap_or(text.len());
            let glyphs = glyphs.iter().map(|(info, at)| Glyph {
                id: info.glyph_id as u16,
                advance: scaled(at.x_advance),
                offset: (scaled(at.x_offset), scaled(at.y_offset)),
            });
            Cluster { text: &text[start..end], glyphs: glyphs.collect() }
        });
        Some(clusters.collect())
    }
}
