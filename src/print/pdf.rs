//! Writes laid-out pages as a PDF, with text that can be searched and copied.

use std::iter;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Rect, Ref, Str, TextStr,
    types::{Direction, LineCapStyle, LineJoinStyle, TextRenderingMode},
};

use super::{
    FontError, SetMark,
    font::needs_shaping,
    fonts::Fonts,
    page::{Element, Figure, Page, PagePoint, Paint, Segment, Shade, Text},
    pdf_font::{COMPRESSION, Subset},
};
use crate::words::{Language, cells};

/// A document that pages are added to one by one.
pub(super) struct Pdf<'a> {
    fonts: &'a Fonts<'a>,
    file: pdf_writer::Pdf,
    next_id: Ref,
    /// The id of each page's content stream, and the page's size.
    pages: Vec<(Ref, PagePoint)>,
    /// The glyphs used so far from each font.
    subsets: Vec<Subset>,
}

/// The metadata of a PDF.
pub(super) struct Metadata<'a> {
    pub(super) mark: &'a SetMark,
    pub(super) title: &'a str,
    pub(super) author: Option<&'a str>,
    pub(super) language: String,
    /// The seed of the first puzzle. It is recorded here because neither a book nor large print shows it on a page.
    pub(super) seed: u64,
    /// If this is set, a viewer shows the first of two facing pages on the right.
    pub(super) is_right_to_left: bool,
    /// Whether to ask the printer to use one side of the paper, so that no key lands on the back of a sheet.
    pub(super) is_one_sided: bool,
}

/// The font, shade and position of the last text on a page, so that only changes are written.
#[derive(Default)]
struct TextState {
    font: Option<(usize, f32)>,
    shade: Option<Shade>,
    origin: PagePoint,
    /// A buffer that is reused to avoid allocating.
    codes: Vec<u8>,
}

impl TextState {
    fn set_font(&mut self, font: usize, size: f32, content: &mut Content) {
        if self.font.replace((font, size)) != Some((font, size)) {
            content.set_font(Name(font_name(font).as_bytes()), size);
        }
    }

    /// Shows the glyphs with these codes, starting at a point.
    fn show(&mut self, codes: impl Iterator<Item = u16>, (x, y): PagePoint, content: &mut Content) {
        self.codes.clear();
        self.codes.extend(codes.flat_map(u16::to_be_bytes));
        // Relative moves between letters repeat, and so compress far better than absolute positions.
        let to = (round(x), round(y));
        content.next_line(round(to.0 - self.origin.0), round(to.1 - self.origin.1)).show(Str(&self.codes));
        self.origin = to;
    }
}

impl<'a> Pdf<'a> {
    pub(super) fn new(fonts: &'a Fonts<'a>, about: &Metadata) -> Self {
        let (mut file, mut next_id) = (pdf_writer::Pdf::new(), Ref::new(1));
        // This comes first, so that the mark can be found without parsing the file.
        let mut info = file.document_info(next_id.bump());
        info.pair(Name(b"Wordhoard"), TextStr(&about.mark.written()));
        info.title(TextStr(about.title))
            .keywords(TextStr(&format!("seed {}", about.seed)))
            .producer(TextStr("wordhoard"));
        if let Some(author) = about.author {
            info.author(TextStr(author));
        }
        info.finish();
        let subsets = fonts.all.iter().map(|_| Subset::default()).collect();
        Self { fonts, file, next_id, pages: Vec::new(), subsets }
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn add(&mut self, page: &Page) -> Result<(), FontError> {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for run in page.elements.chunk_by(|a, b| matches!((a, b), (Element::Text(_), Element::Text(_)))) {
            if let [Element::Figure(figure)] = run {
                paint(&mut content, figure, page.height);
                continue;
            }
            content.begin_text();
            let mut state = TextState::default();
            for element in run {
                if let Element::Text(text) = element {
                    self.show(text, page.height, &mut state, &mut content)?;
                }
            }
            content.end_text();
        }
        let id = self.next_id.bump();
        self.file.stream(id, &compress_to_vec_zlib(&content.finish(), COMPRESSION)).filter(Filter::FlateDecode);
        self.pages.push((id, (page.width, page.height)));
        Ok(())
    }

    fn show(
        &mut self,
        text: &Text,
        page_height: f32,
        state: &mut TextState,
        content: &mut Content,
    ) -> Result<(), FontError> {
        if state.shade.replace(text.pen.shade) != Some(text.pen.shade) {
            content.set_fill_gray(grey(text.pen.shade));
        }
        let Some(index) = self.fonts.unshaped(&text.text, text.pen.face).filter(|_| !text.text.is_empty()) else {
            return self.show_clusters(text, page_height, state, content);
        };
        let (font, subset) = (&self.fonts.all[index], &mut self.subsets[index]);
        let x = text.at.0 - self.fonts.width(&text.text, text.pen) * text.anchor.share();
        let code = |letter: char| subset.code(font.glyph(letter).0, letter.encode_utf8(&mut [0; 4])).0;
        state.set_font(index, text.pen.size, content);
        state.show(text.text.chars().map(code), (x, page_height - text.at.1), content);
        Ok(())
    }

    /// Shows a text that needs shaping or several fonts.
    fn show_clusters(
        &mut self,
        text: &Text,
        page_height: f32,
        state: &mut TextState,
        content: &mut Content,
    ) -> Result<(), FontError> {
        let (clusters, scale) = (self.fonts.set_whole(&text.text, text.pen.face)?, text.pen.size / 1000.0);
        let width =
            clusters.iter().flat_map(|(_, cluster)| &cluster.glyphs).map(|glyph| glyph.advance * scale).sum::<f32>();
        let (mut x, y) = (text.at.0 - width * text.anchor.share(), page_height - text.at.1);
        // Glyphs that need no shaping follow each other by their own widths, and are shown as one string.
        let is_simple = !needs_shaping(&text.text);
        for run in clusters.chunk_by(|one, next| is_simple && one.0 == next.0) {
            let (font, first) = (run[0].0, &run[0].1);
            state.set_font(font, text.pen.size, content);
            if let ([glyph], [earlier @ .., last]) = (&first.glyphs[..], &joined_right_to_left(first.text)[..]) {
                state.show(iter::once(self.subsets[font].code(glyph.id, last).0), (x, y), content);
                x += glyph.advance * scale;
                self.show_unseen(earlier, font, (x, y), state, content);
                continue;
            }
            let mut codes = Vec::new();
            for (_, cluster) in run {
                let own_text = if cluster.glyphs.len() == 1 { cluster.text } else { "" };
                codes.extend(cluster.glyphs.iter().map(|glyph| (glyph, self.subsets[font].code(glyph.id, own_text))));
            }
            // Where glyphs do not map back to letters one by one, the letters are given beside them for copying.
            let needs_text = !is_simple && !matches!(codes[..], [(_, (_, true))]);
            if needs_text {
                content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(first.text));
            }
            for string in codes.chunk_by(|_, _| is_simple) {
                let (right, up) = string[0].0.offset;
                state.show(string.iter().map(|(_, (code, _))| *code), (x + right * scale, y + up * scale), content);
                x += string.iter().map(|(glyph, _)| glyph.advance * scale).sum::<f32>();
            }
            if needs_text {
                content.end_marked_content();
            }
        }
        Ok(())
    }

    /// Shows letters that are invisible and take no room. They are there only to be copied.
    fn show_unseen(
        &mut self,
        letters: &[&str],
        font: usize,
        at: PagePoint,
        state: &mut TextState,
        content: &mut Content,
    ) {
        let glyph = |letter: &str| self.fonts.all[font].glyph(letter.chars().next().unwrap_or_default()).0;
        let codes: Vec<_> =
            letters.iter().rev().map(|letter| self.subsets[font].code(glyph(letter), letter).0).collect();
        content.set_text_rendering_mode(TextRenderingMode::Invisible).set_horizontal_scaling(1.0);
        state.show(codes.into_iter(), at, content);
        content.set_text_rendering_mode(TextRenderingMode::Fill).set_horizontal_scaling(100.0);
    }

    pub(super) fn finish(mut self, about: &Metadata) -> Result<Vec<u8>, FontError> {
        let mut fonts = Vec::new();
        for (index, (subset, font)) in self.subsets.iter().zip(&self.fonts.all).enumerate() {
            if !subset.is_empty() {
                fonts.push((font_name(index), subset.embed(font, &mut self.file, &mut self.next_id)?));
            }
        }
        let [catalog, tree] = [(); 2].map(|()| self.next_id.bump());
        let mut ids = Vec::new();
        for &(contents, (width, height)) in &self.pages {
            let id = self.next_id.bump();
            let mut page = self.file.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            page.resources().fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            page.finish();
            ids.push(id);
        }
        self.file.pages(tree).count(ids.len() as i32).kids(ids);
        let mut catalog = self.file.catalog(catalog);
        catalog.pages(tree).lang(TextStr(&about.language));
        let mut preferences = catalog.viewer_preferences();
        if about.is_right_to_left {
            preferences.direction(Direction::R2L);
        }
        if about.is_one_sided {
            preferences.pair(Name(b"Duplex"), Name(b"Simplex"));
        }
        preferences.finish();
        catalog.finish();
        Ok(self.file.finish())
    }
}

/// The letters of a right-to-left ligature such as lam-alef, or else none. A viewer reverses such text letter by
/// letter, so it would copy one glyph's letters backwards. The glyph therefore maps to the last of them alone.
fn joined_right_to_left(cluster: &str) -> Vec<&str> {
    let letters: Vec<_> = cells::split(cluster).collect();
    if letters.len() > 1 && Language::default().is_right_to_left(cluster) { letters } else { Vec::new() }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

fn paint(content: &mut Content, figure: &Figure, height: f32) {
    let flipped = |(x, y): PagePoint| (round(x), round(height - y));
    match figure.paint {
        Paint::Fill(shade) => content.set_fill_gray(grey(shade)),
        Paint::Stroke(shade, width) => content.set_stroke_gray(grey(shade)).set_line_width(width),
    };
    for &segment in &figure.path {
        match segment {
            Segment::Move(to) => content.move_to(flipped(to).0, flipped(to).1),
            Segment::Line(to) => content.line_to(flipped(to).0, flipped(to).1),
            Segment::Curve(a, b, to) => {
                let [a, b, to] = [a, b, to].map(flipped);
                content.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1)
            }
            Segment::Close => content.close_path(),
        };
    }
    match figure.paint {
        Paint::Fill(_) => content.fill_nonzero(),
        Paint::Stroke(..) => content.stroke(),
    };
}

/// Rounds to a tenth of a point, which is finer than a printer's dot.
fn round(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn grey(shade: u8) -> f32 {
    (f32::from(shade) / 2.55).round() / 100.0
}
