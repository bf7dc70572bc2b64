//! Paints a laid-out page as a PNG. Everything is a shade of grey, so a pixel is one byte.

use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxHashMap;
use skrifa::outline::OutlinePen;
use zeno::{Cap, Command, Join, Mask, PathBuilder, Placement, Stroke, Transform};

use super::{
    PrintError, SetMark,
    fonts::Fonts,
    page::{Element, Figure, Page, PagePoint, Paint, Segment, Shade, Text},
};

/// The limit on a picture's pixels. A4 at 600 dots an inch has 35 million.
const MOST_PIXELS: f32 = 100e6;
/// The cache of glyphs starts afresh at this size, which only sheets of many sizes or a huge resolution reach.
const MOST_CACHED_BYTES: usize = 64 << 20;
const INCHES_IN_A_METRE: f32 = 39.37;
/// A glyph can take this many horizontal positions within a pixel.
const STEPS: f32 = 4.0;

/// How much of each pixel a shape covers, and where those pixels are.
type Coverage = (Vec<u8>, Placement);

pub(crate) struct Painter<'a> {
    fonts: &'a Fonts<'a>,
    dpi: f32,
    /// Each glyph is drawn once, for all the pages and all the threads.
    glyphs: Mutex<GlyphCache>,
}

#[derive(Default)]
struct GlyphCache {
    /// The key is the font, the glyph, the size as bits, and the step within a pixel.
    drawn: FxHashMap<(usize, u16, u32, u8), Arc<Coverage>>,
    bytes: usize,
}

struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(fonts: &'a Fonts<'a>, dpi: usize) -> Self {
        Self { fonts, dpi: dpi as f32, glyphs: Mutex::default() }
    }

    /// The number of pixels in a point.
    fn scale(&self) -> f32 {
        self.dpi / 72.0
    }

    pub(super) fn picture(&self, page: &Page, set_mark: &SetMark) -> Result<Vec<u8>, PrintError> {
        let (width, height) = ((page.width * self.scale()).round(), (page.height * self.scale()).round());
        if width * height > MOST_PIXELS {
            return Err(PrintError::TooManyPixels { millions: (width * height / 1e6).ceil() as usize });
        }
        let mut canvas = Canvas { width: width as usize, pixels: vec![Shade::MAX; width as usize * height as usize] };
        for element in &page.elements {
            match element {
                Element::Text(text) => self.write(text, &mut canvas)?,
                Element::Figure(outline) => self.draw(outline, &mut canvas),
            }
        }
        Ok(self.encoded(&canvas, set_mark).map_err(io::Error::from)?)
    }

    fn draw(&self, outline: &Figure, canvas: &mut Canvas) {
        let scaled = |(x, y): PagePoint| zeno::Point::new(x * self.scale(), y * self.scale());
        let path: Vec<_> = outline
            .path
            .iter()
            .map(|segment| match *segment {
                Segment::Move(to) => Command::MoveTo(scaled(to)),
                Segment::Line(to) => Command::LineTo(scaled(to)),
                Segment::Curve(first, second, to) => Command::CurveTo(scaled(first), scaled(second), scaled(to)),
                Segment::Close => Command::Close,
            })
            .collect();
        match outline.paint {
            Paint::Fill(shade) => canvas.paint(&Mask::new(&path).render(), (0, 0), shade),
            Paint::Stroke(shade, width) => {
                let stroke = *Stroke::new(width * self.scale()).cap(Cap::Round).join(Join::Round);
                canvas.paint(&Mask::new(&path).style(stroke).render(), (0, 0), shade);
            }
        }
    }

    fn write(&self, text: &Text, canvas: &mut Canvas) -> Result<(), PrintError> {
        let clusters = self.fonts.set_whole(&text.text, text.pen.face)?;
        let glyphs = || clusters.iter().flat_map(|(font, cluster)| cluster.glyphs.iter().map(|glyph| (*font, glyph)));
        let size = text.pen.size * self.scale() / 1000.0;
        let width: f32 = glyphs().map(|(_, glyph)| glyph.advance * size).sum();
        let (mut x, y) = (text.at.0 * self.scale() - width * text.anchor.share(), text.at.1 * self.scale());
        for (font, glyph) in glyphs() {
            let (left, baseline) = (x + glyph.offset.0 * size, (y - glyph.offset.1 * size).round());
            let step = ((left - left.floor()) * STEPS) as u8;
            canvas.paint(
                &self.glyph(font, glyph.id, size, step),
                (left.floor() as i32, baseline as i32),
                text.pen.shade,
            );
            x += glyph.advance * size;
        }
        Ok(())
    }

    fn glyph(&self, font: usize, id: u16, size: f32, step: u8) -> Arc<Coverage> {
        let mut cache = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.bytes > MOST_CACHED_BYTES {
            *cache = GlyphCache::default();
        }
        let GlyphCache { drawn, bytes } = &mut *cache;
        let draw = || {
            let mut outline = GlyphPath::default();
            self.fonts.all[font].draw(id, &mut outline);
            // A font's own coordinates run upwards.
            let placed = Transform::scale(size, -size).then_translate(f32::from(step) / STEPS, 0.0);
            let coverage = Mask::new(&outline.0).transform(Some(placed)).render();
            *bytes += coverage.0.len();
            Arc::new(coverage)
        };
        drawn.entry((font, id, size.to_bits(), step)).or_insert_with(draw).clone()
    }

    fn encoded(&self, canvas: &Canvas, mark: &SetMark) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, canvas.width as u32, (canvas.pixels.len() / canvas.width) as u32);
        // With this, a word processor gives the picture its true size.
        let dots = (self.dpi * INCHES_IN_A_METRE).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: dots, yppu: dots, unit: png::Unit::Meter }));
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
        encoder.set_filter(png::Filter::Up);
        encoder.add_text_chunk("Wordhoard".to_owned(), mark.written())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&canvas.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}

impl Canvas {
    /// Blends a shape into the canvas. Whatever falls outside is clipped.
    fn paint(&mut self, (coverage, place): &Coverage, (x, y): (i32, i32), shade: Shade) {
        let left = x + place.left;
        let (skipped, first) = (usize::try_from(-left).unwrap_or(0), usize::try_from(left).unwrap_or(0));
        for (row, covered) in (y + place.top..).zip(coverage.chunks(place.width.max(1) as usize)) {
            let line = self.pixels.chunks_mut(self.width).nth(row as usize).and_then(|line| line.get_mut(first..));
            let (Some(line), Some(covered)) = (line, covered.get(skipped..)) else { continue };
            // This has no branch, so the compiler can blend many pixels at once.
            for (pixel, &share) in line.iter_mut().zip(covered) {
                let (old, new, share) = (u16::from(*pixel), u16::from(shade), u16::from(share));
                *pixel = ((old * (255 - share) + new * share + 127) / 255) as u8;
            }
        }
    }
}

#[derive(Default)]
struct GlyphPath(Vec<Command>);

impl OutlinePen for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}
