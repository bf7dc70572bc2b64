//! Pages as a PDF.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    Design, FontError,
    page::{Anchor, Mark, Outline, Page, Paint, Pen, Point, Segment, Text},
    pdf_font::{COMPRESSION, Subset},
    style::Side,
};
use crate::search::Puzzle;

const FONT_NAMES: [Name; 3] = [Name(b"F0"), Name(b"F1"), Name(b"F2")];

/// A document that puzzles are added to one by one. All its sheets come first, and then the keys.
pub(crate) struct Pdf<'a> {
    design: &'a Design<'a>,
    file: pdf_writer::Pdf,
    next_id: Ref,
    /// The contents of each page, and its size.
    pages: Vec<(Side, Ref, Point)>,
    subsets: [Subset; 3],
    puzzles: usize,
    title: Option<String>,
}

impl<'a> Pdf<'a> {
    pub(crate) fn new(design: &'a Design<'a>) -> Self {
        let file = pdf_writer::Pdf::new();
        Self {
            design,
            file,
            next_id: Ref::new(1),
            pages: Vec::new(),
            subsets: Default::default(),
            puzzles: 0,
            title: None,
        }
    }

    pub(crate) fn add(&mut self, puzzle: &Puzzle) -> Result<(), FontError> {
        self.puzzles += 1;
        self.title = self.title.take().or(puzzle.title.as_deref().map(str::to_owned));
        for &side in self.design.style.sides() {
            for page in self.design.pages(puzzle, self.puzzles, side) {
                let (id, content) = (self.next_id.bump(), self.content(&page)?);
                self.file.stream(id, &compress_to_vec_zlib(&content, COMPRESSION)).filter(Filter::FlateDecode);
                self.pages.push((side, id, (page.width, page.height)));
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<Vec<u8>, FontError> {
        let mut fonts = Vec::new();
        for ((subset, font), name) in self.subsets.iter().zip(&self.design.fonts.all).zip(FONT_NAMES) {
            if !subset.is_empty() {
                fonts.push((name, subset.embed(font, &mut self.file, &mut self.next_id)?));
            }
        }
        let [catalog, tree, info] = [(); 3].map(|()| self.next_id.bump());
        self.pages.sort_by_key(|&(side, ..)| side == Side::Key);
        let mut ids = Vec::new();
        for &(_, contents, (width, height)) in &self.pages {
            let id = self.next_id.bump();
            let mut page = self.file.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            page.resources().fonts().pairs(fonts.iter().copied());
            page.finish();
            ids.push(id);
        }
        self.file.pages(tree).count(ids.len() as i32).kids(ids);
        self.file.catalog(catalog).pages(tree);
        self.file
            .document_info(info)
            .title(TextStr(self.title.as_deref().unwrap_or("Word search")))
            .producer(TextStr("wordhoard"));
        Ok(self.file.finish())
    }

    fn content(&mut self, page: &Page) -> Result<Vec<u8>, FontError> {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for run in page.marks.chunk_by(|a, b| matches!((a, b), (Mark::Text(_), Mark::Text(_)))) {
            if let [Mark::Outline(outline)] = run {
                paint(&mut content, outline, page.height);
                continue;
            }
            content.begin_text();
            let (mut pen, mut origin) = (None::<Pen>, (0.0, 0.0));
            for mark in run {
                let Mark::Text(text) = mark else { continue };
                if pen.is_none_or(|pen| (pen.face, pen.size) != (text.pen.face, text.pen.size)) {
                    content.set_font(FONT_NAMES[self.design.fonts.index(text.pen.face)], text.pen.size);
                }
                if pen.is_none_or(|pen| pen.shade != text.pen.shade) {
                    content.set_fill_gray(grey(text.pen.shade));
                }
                // Moves from one letter to the next repeat, and so compress far better than positions.
                let (x, y) = (round(self.left_edge(text)), round(page.height - text.at.1));
                content.next_line(round(x - origin.0), round(y - origin.1)).show(Str(&self.encode(text)?));
                (pen, origin) = (Some(text.pen), (x, y));
            }
            content.end_text();
        }
        Ok(content.finish().into_vec())
    }

    fn left_edge(&self, text: &Text) -> f32 {
        let width = || self.design.fonts.width(&text.text, text.pen);
        match text.anchor {
            Anchor::Start => text.at.0,
            Anchor::Middle => text.at.0 - width() / 2.0,
            Anchor::End => text.at.0 - width(),
        }
    }

    fn encode(&mut self, text: &Text) -> Result<Vec<u8>, FontError> {
        let index = self.design.fonts.index(text.pen.face);
        let mut bytes = Vec::with_capacity(2 * text.text.len());
        for letter in text.text.chars() {
            bytes.extend(self.subsets[index].code(&self.design.fonts.all[index], letter)?.to_be_bytes());
        }
        Ok(bytes)
    }
}

fn paint(content: &mut Content, outline: &Outline, height: f32) {
    let flipped = |(x, y): Point| (round(x), round(height - y));
    match outline.paint {
        Paint::Fill(shade) => content.set_fill_gray(grey(shade)),
        Paint::Stroke(shade, width) => content.set_stroke_gray(grey(shade)).set_line_width(width),
    };
    for &segment in &outline.path {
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
    match outline.paint {
        Paint::Fill(_) => content.fill_nonzero(),
        Paint::Stroke(..) => content.stroke(),
    };
}

/// To a tenth of a point, which is finer than a printer's dot.
fn round(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn grey(shade: u8) -> f32 {
    (f32::from(shade) / 2.55).round() / 100.0
}
