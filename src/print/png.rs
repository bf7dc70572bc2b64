//! Paints a laid-out page as a PNG. Everything is a shade of grey, so a pixel is one byte.

use std::io;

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
const INCHES_IN_A_METRE: f32 = 39.37;
/// A glyph can take this many horizontal positions within a pixel.
const STEPS: f32 = 4.0;

/// How much of each pixel a shape covers, and where those pixels are.
type Coverage = (Vec<u8>, Placement);

pub(crate) struct Painter<'a> {
    fonts: &'a Fonts<'a>,
    dpi: f32,
    /// A cache of outlines by font and glyph, in thousandths of the font size.
    outlines: FxHashMap<(usize, u16), Vec<Command>>,
    /// A cache of rendered glyphs, since a grid repeats a few. The key is font, glyph, size as bits, and subpixel step.
    glyphs: FxHashMap<(usize, u16, u32, u8), Coverage>,
}

struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(fonts: &'a Fonts<'a>, dpi: usize) -> Self {
        Self { fonts, dpi: dpi as f32, outlines: FxHashMap::default(), glyphs: FxHashMap::default() }
    }

    /// The number of pixels in a point.
    fn scale(&self) -> f32 {
        self.dpi / 72.0
    }

    pub(super) fn picture(&mut self, page: &Page, set_mark: &SetMark) -> Result<Vec<u8>, PrintError> {
        let (width, height) = ((page.width * self.scale()).round(), (page.height * self.scale()).round());
        if width * height > MOST_PIXELS {
            return Err(PrintError::TooManyPixels { millions: (width * height / 1e6).ceil() as usize });
        }
        let mut canvas = Canvas { width: width as usize, pixels: vec![Shade::MAX; width as usize * height as usize] };
        self.glyphs.clear();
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

    fn write(&mut self, text: &Text, canvas: &mut Canvas) -> Result<(), PrintError> {
        let clusters = self.fonts.set_whole(&text.text, text.pen.face)?;
        let glyphs = || clusters.iter().flat_map(|(font, cluster)| cluster.glyphs.iter().map(|glyph| (*font, glyph)));
        let size = text.pen.size * self.scale() / 1000.0;
        let width: f32 = glyphs().map(|(_, glyph)| glyph.advance * size).sum();
        let (mut x, y) = (text.at.0 * self.scale() - width * text.anchor.share(), text.at.1 * self.scale());
        for (font, glyph) in glyphs() {
            let (left, baseline) = (x + glyph.offset.0 * size, (y - glyph.offset.1 * size).round());
            let step = ((left - left.floor()) * STEPS) as u8;
            let coverage = self.glyphs.entry((font, glyph.id, size.to_bits(), step)).or_insert_with(|| {
                let outline = self.outlines.entry((font, glyph.id)).or_insert_with(|| {
                    let mut path = GlyphPath::default();
                    self.fonts.all[font].draw(glyph.id, &mut path);
                    path.0
                });
                // A font's own coordinates run upwards.
                let placed = Transform::scale(size, -size).then_translate(f32::from(step) / STEPS, 0.0);
                Mask::new(&*outline).transform(Some(placed)).render()
            });
            canvas.paint(coverage, (left.floor() as i32, baseline as i32), text.pen.shade);
            x += glyph.advance * size;
        }
        Ok(())
    }

    fn encoded(&self, canvas: &Canvas, mark: &SetMark) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, canvas.width as u32, (canvas.pixels.len() / canvas.width) as u32);
        // With this, a word processor gives the picture its true size.
        let dots = (self.dpi * INCHES_IN_A_METRE).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: dots, yppu: dots, unit: png::Unit::Meter }));
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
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
        for (row, covered) in (y + place.top..).zip(coverage.chunks(place.width.max(1) as usize)) {
            let Some(line) = self.pixels.chunks_mut(self.width).nth(row as usize) else { continue };
            for (column, &share) in (x + place.left..).zip(covered).filter(|&(_, &share)| share > 0) {
                if let Some(pixel) = line.get_mut(column as usize) {
                    let (old, new, share) = (u32::from(*pixel), u32::from(shade), u32::from(share));
                    *pixel = ((old * (255 - share) + new * share + 127) / 255) as u8;
                }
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
