//! Writes laid-out pages as SVG. Text stays as text, for the viewer to draw.

use std::fmt::{self, Write};

use super::{
    SetMark,
    fonts::Fonts,
    page::{Anchor, Element, Face, Figure, Page, Paint, Segment, Shade, Text},
};
use crate::words::Language;

/// Writes one sheet or key. If its list takes more pages, they are stacked below the first.
pub(crate) fn document(pages: &[Page], fonts: &Fonts, set_mark: &SetMark) -> String {
    let mut svg = String::new();
    // Writing to a string cannot fail.
    _ = write_document(&mut svg, pages, fonts, set_mark);
    svg
}

fn write_document(svg: &mut String, pages: &[Page], fonts: &Fonts, set_mark: &SetMark) -> fmt::Result {
    let width = pages.first().map_or(0.0, |page| page.width);
    let height: f32 = pages.iter().map(|page| page.height).sum();
    writeln!(svg, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}""#
    )?;
    writeln!(svg, r#" font-family="{}" stroke-linecap="round" stroke-linejoin="round">"#, family(fonts, Face::Body))?;
    writeln!(svg, "<metadata>{}</metadata>", set_mark.written())?;
    writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    for (index, page) in pages.iter().enumerate() {
        writeln!(svg, r#"<g transform="translate(0 {})">"#, index as f32 * page.height)?;
        for element in &page.elements {
            match element {
                Element::Text(text) => write_text(svg, text, fonts)?,
                Element::Figure(figure) => write_figure(svg, figure)?,
            }
        }
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

fn write_text(svg: &mut String, Text { text, at: (x, y), anchor, pen }: &Text, fonts: &Fonts) -> fmt::Result {
    // In SVG, the start of a text that reads from right to left is its right.
    let is_right_to_left = Language::default().is_right_to_left(text);
    let anchor = match if is_right_to_left { anchor.mirrored() } else { *anchor } {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    write!(
        svg,
        r#"<text x="{x:.2}" y="{y:.2}" font-size="{:.2}" text-anchor="{anchor}" fill="{}""#,
        pen.size,
        grey(pen.shade)
    )?;
    if is_right_to_left {
        svg.push_str(r#" direction="rtl" unicode-bidi="embed""#);
    }
    if family(fonts, pen.face) != family(fonts, Face::Body) {
        write!(svg, r#" font-family="{}""#, family(fonts, pen.face))?;
    } else if fonts.index(pen.face) != fonts.index(Face::Body) && pen.face == Face::Title {
        svg.push_str(r#" font-weight="bold""#);
    }
    writeln!(svg, ">{}</text>", quick_xml::escape::partial_escape(text))
}

/// Writes the value of a path's `d` attribute.
pub(super) fn write_path(svg: &mut String, path: &[Segment]) -> fmt::Result {
    for segment in path {
        match segment {
            Segment::Move((x, y)) => write!(svg, "M{x:.2} {y:.2}"),
            Segment::Line((x, y)) => write!(svg, "L{x:.2} {y:.2}"),
            Segment::Curve((x1, y1), (x2, y2), (x, y)) => write!(svg, "C{x1:.2} {y1:.2} {x2:.2} {y2:.2} {x:.2} {y:.2}"),
            Segment::Close => write!(svg, "Z"),
        }?;
    }
    Ok(())
}

fn write_figure(svg: &mut String, figure: &Figure) -> fmt::Result {
    svg.push_str(r#"<path d=""#);
    write_path(svg, &figure.path)?;
    match figure.paint {
        Paint::Fill(shade) => writeln!(svg, r#"" fill="{}"/>"#, grey(shade)),
        Paint::Stroke(shade, width) => {
            writeln!(svg, r#"" fill="none" stroke="{}" stroke-width="{width:.2}"/>"#, grey(shade))
        }
    }
}

/// Verdana has nearly the widths of the built-in font, so lines still fit where that is not installed.
fn family(fonts: &Fonts, face: Face) -> String {
    format!("'{}', Verdana, sans-serif", fonts.of(face).family)
}

fn grey(shade: Shade) -> String {
    format!("#{shade:02x}{shade:02x}{shade:02x}")
}
