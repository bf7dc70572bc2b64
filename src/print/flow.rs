//! A list set in columns, which flows on to as many pages as it needs.

use super::{
    fonts::Fonts,
    page::{Anchor, BLACK, Face, Page, Pen},
};

/// As multiples of the text's size.
const LEADING: f32 = 1.3;
const ITEM_GAP: f32 = 0.35;
const GUTTER: f32 = 2.0;
const MOST_COLUMNS: usize = 6;

pub(super) struct Columns {
    /// Each item's lines.
    items: Vec<Vec<String>>,
    /// How many items earlier pages took.
    done: usize,
    /// The first item that is left began on an earlier page.
    is_mid_item: bool,
    pen: Pen,
    count: usize,
    column_width: f32,
    /// Room for each item's number, or 0 if they have none.
    indent: f32,
}

impl Columns {
    /// Columns are as wide as the longest item. Where that would leave only one, long items wrap in two.
    pub(super) fn new(texts: &[String], numbered: bool, size: f32, width: f32, fonts: &Fonts) -> Self {
        let pen = Pen { face: Face::Body, size, shade: BLACK };
        let indent =
            if numbered { fonts.width(&format!("{}. ", texts.len()), Pen { face: Face::Label, ..pen }) } else { 0.0 };
        let gutter = GUTTER * size;
        let widest = texts.iter().map(|text| fonts.width(text, pen)).fold(0.0, f32::max) + indent;
        let fitting = (((width + gutter) / (widest + gutter)) as usize).min(MOST_COLUMNS);
        let most = if fitting < 2 && texts.len() > 8 { 2 } else { fitting.max(1) };
        // No more columns than the same number of rows needs, so that none is left empty.
        let count = texts.len().div_ceil(texts.len().div_ceil(most).max(1)).max(1);
        let column_width = widest.min((width + gutter) / count as f32 - gutter);
        let items = texts.iter().map(|text| fonts.wrap(text, pen, column_width - indent)).collect();
        Self { items, done: 0, is_mid_item: false, pen, count, column_width, indent }
    }

    pub(super) fn is_done(&self) -> bool {
        self.done == self.items.len()
    }

    fn item_height(&self, lines: &[String]) -> f32 {
        self.pen.size * (lines.len() as f32 * LEADING + ITEM_GAP)
    }

    /// The least height at which all that is left fits, with the columns as even as they can be.
    pub(super) fn height(&self) -> f32 {
        let heights = || self.items[self.done..].iter().map(|lines| self.item_height(lines));
        let fits = |height: f32| {
            let (mut columns, mut used) = (1, 0.0);
            for item in heights() {
                (columns, used) = if used + item > height { (columns + 1, item) } else { (columns, used + item) };
            }
            columns <= self.count
        };
        let (mut low, mut high) = (heights().fold(0.0, f32::max), heights().sum::<f32>());
        for _ in 0..24 {
            let middle = low.midpoint(high);
            if fits(middle) { high = middle } else { low = middle }
        }
        high + 0.05
    }

    /// Sets as much as fits in a box, spread about its middle.
    pub(super) fn draw(&mut self, page: &mut Page, (left, top): (f32, f32), width: f32, room: f32) {
        let (size, height) = (self.pen.size, self.height().min(room));
        let spare = width - self.column_width * self.count as f32;
        let gutter = (spare / (self.count - 1).max(1) as f32).min(size * GUTTER * 2.0);
        let left = left + (spare - gutter * (self.count - 1) as f32) / 2.0;
        for column in 0..self.count {
            let (x, mut used) = (left + column as f32 * (self.column_width + gutter), 0.0);
            while !self.is_done() {
                let lines_with_room = ((height - used) / size - ITEM_GAP + 0.001) / LEADING;
                let item = &mut self.items[self.done];
                let count = (lines_with_room as usize).min(item.len());
                // Only an item that is taller than a whole column is split.
                if count == 0 || (count < item.len() && used > 0.0) {
                    break;
                }
                if self.indent > 0.0 && !self.is_mid_item {
                    let at = (x + self.indent - size * 0.32, top + used + size);
                    page.text(
                        format!("{}.", self.done + 1),
                        at,
                        Anchor::End,
                        Pen { face: Face::Label, shade: 90, ..self.pen },
                    );
                }
                for line in item.drain(..count) {
                    page.text(line, (x + self.indent, top + used + size), Anchor::Start, self.pen);
                    used += size * LEADING;
                }
                used += size * ITEM_GAP;
                self.is_mid_item = !item.is_empty();
                self.done += usize::from(item.is_empty());
            }
        }
    }
}
