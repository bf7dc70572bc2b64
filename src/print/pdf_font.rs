//! Embeds just the glyphs of a font that a PDF uses, with the map that lets its text be searched and copied.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::{FontError, font::Font};
use crate::random::hash;

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Subset {
    glyphs: GlyphRemapper,
    /// The text that each code stands for when it is copied.
    codes: BTreeMap<u16, String>,
}

impl Subset {
    /// Adds a glyph to the subset. Returns its code in the PDF, and whether copying that code gives `text`.
    pub(super) fn code(&mut self, glyph: u16, text: &str) -> (u16, bool) {
        let code = self.glyphs.remap(glyph);
        let copied = self.codes.entry(code).or_default();
        if copied.is_empty() {
            copied.push_str(text);
        }
        (code, copied == text)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub(super) fn embed(&self, font: &Font, pdf: &mut Pdf, next_id: &mut Ref) -> Result<Ref, FontError> {
        font.check_can_be_embedded()?;
        let data = subsetter::subset(font.data, font.face, &self.glyphs).map_err(|_| FontError::Unusable)?;
        let is_truetype = !data.starts_with(b"OTTO");
        let [composite, descendant, descriptor_id, file, to_unicode] = [(); 5].map(|()| next_id.bump());
        // A subset's name starts with six capitals that tell it from other subsets.
        let hash = hash(&self.codes.values().cloned().collect::<String>()).to_be_bytes();
        let tag: String = hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let name = format!("{tag}+{}", font.postscript_name);
        let name = Name(name.as_bytes());

        pdf.type0_font(composite)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut glyphs = pdf.cid_font(descendant);
        glyphs.subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 });
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        glyphs.widths().consecutive(0, self.glyphs.remapped_gids().map(|glyph| font.advance(glyph)));
        if is_truetype {
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        glyphs.finish();

        let metrics = &font.metrics;
        let bounds = metrics.bounds.unwrap_or_default();
        let mut descriptor = pdf.font_descriptor(descriptor_id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(
            bounds.x_min,
            bounds.y_min,
            bounds.x_max,
            bounds.y_max,
        ));
        descriptor.italic_angle(metrics.italic_angle).ascent(metrics.ascent).descent(metrics.descent);
        descriptor.cap_height(metrics.cap_height.unwrap_or(metrics.ascent)).stem_v(80.0);
        if is_truetype {
            descriptor.font_file2(file)
        } else {
            descriptor.font_file3(file)
        };
        descriptor.finish();

        let compressed = compress_to_vec_zlib(&data, COMPRESSION);
        let mut stream = pdf.stream(file, &compressed);
        stream.filter(Filter::FlateDecode);
        if is_truetype {
            stream.pair(Name(b"Length1"), data.len() as i32)
        } else {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"))
        };
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in self.codes.iter().filter(|(_, text)| !text.is_empty()) {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(to_unicode, &map.finish());
        Ok(composite)
    }
}

/// The zlib compression level. Higher levels take twice the time to save a few per cent.
pub(super) const COMPRESSION: u8 = 4;
