//! Sets a puzzle's list of words or clues in columns, which flow on to as many pages as they need.

use super::{
    fonts::Fonts,
    page::{Anchor, BLACK, Face, Page, Pen},
};

/// These six lengths are multiples of the font size.
const LEADING: f32 = 1.3;
const ITEM_GAP: f32 = 0.35;
const WORD_GAP: f32 = 0.1;
const LOOSEST_GAP: f32 = 1.0;
const GUTTER: f32 = 2.0;
const SNUG_GUTTER: f32 = 1.4;
/// However short its words are, a column gets this many points of the width, unless that allows fewer than four.
const ROOM_FOR_A_COLUMN: f32 = 80.0;
/// Long items wrap in two columns only if those are at least this wide, as a multiple of the font size.
const NARROWEST_WRAPPED: f32 = 11.0;
/// The shortest blank for an answer, in points. It is 30 mm, which a child's hand needs for a word.
const LEAST_BLANK: f32 = 85.0;

pub(super) struct Columns {
    /// Each item's lines.
    items: Vec<Vec<String>>,
    /// How many items earlier pages took.
    done: usize,
    /// Whether the next item began on an earlier page.
    is_mid_item: bool,
    /// Whether the items are words that each fit on one line.
    is_plain: bool,
    pen: Pen,
    /// The width of each column.
    widths: Vec<f32>,
    /// How many items, from the first, have a number.
    numbered: usize,
    /// Room for each item's number, or 0 if they have none.
    indent: f32,
    /// The length of the line after each item for its answer, or 0.
    blank: f32,
    /// The gap between items, as a multiple of the font size.
    gap: f32,
}

/// What the items of a list are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Items {
    Words,
    /// This many numbered clues, each with a blank for its answer, and then any words that have no clue.
    Clues(usize),
    /// This many answers, numbered as their clues are, and then the other words.
    Answers(usize),
}

impl Columns {
    /// Columns are as wide as the longest item. Where that would leave only one, long items wrap in two.
    pub(super) fn new(texts: &[String], kind: Items, size: f32, width: f32, fonts: &Fonts) -> Self {
        let pen = Pen { face: Face::Body, size, shade: BLACK };
        let numbered = if let Items::Clues(count) | Items::Answers(count) = kind { count } else { 0 };
        let indent = if numbered > 0 {
            fonts.width(&format!("{}. ", texts.len()), Pen { face: Face::Label, ..pen })
        } else {
            0.0
        };
        let gutter = GUTTER * size;
        let blank =
            if matches!(kind, Items::Clues(_)) { (size * 6.0).max(LEAST_BLANK).min(width - indent) } else { 0.0 };
        let widest = texts.iter().map(|text| fonts.width(text, pen)).fold(0.0, f32::max) + indent + blank * 1.1 + 0.01;
        let fitting = (((width + gutter) / (widest + gutter)) as usize).min(most_columns(width));
        let has_room_for_two = (width - gutter) / 2.0 - indent >= (NARROWEST_WRAPPED * size).max(blank);
        let most = if fitting < 2 && texts.len() > 8 && has_room_for_two { 2 } else { fitting.max(1) };
        // No more columns than the same number of rows needs, so that none is left empty.
        let count = texts.len().div_ceil(texts.len().div_ceil(most).max(1)).max(1);
        let column_width = widest.min((width + gutter) / count as f32 - gutter);
        let lines = |(index, text): (usize, &String)| {
            let mut lines = fonts.wrap(text, pen, column_width - indent);
            // The blank takes a line of its own if the last has no room for it.
            let last = lines.last().map_or(0.0, |line| fonts.width(line, pen));
            if blank > 0.0 && index < numbered && indent + last + blank * 1.05 > column_width {
                lines.push(String::new());
            }
            lines
        };
        let items: Vec<_> = texts.iter().enumerate().map(lines).collect();
        let is_plain = kind == Items::Words && items.iter().all(|lines| lines.len() == 1);
        let gap = if is_plain { WORD_GAP } else { ITEM_GAP };
        Self {
            items,
            done: 0,
            is_mid_item: false,
            is_plain,
            pen,
            widths: vec![column_width; count],
            numbered,
            indent,
            blank,
            gap,
        }
    }

    /// Narrows each column to its own longest word, if that makes room for more columns. The list must fit on one page.
    pub(super) fn with_narrow_columns(mut self, width: f32, fonts: &Fonts) -> Self {
        if !self.is_plain {
            return self;
        }
        let words: Vec<_> = self.items.iter().map(|lines| fonts.width(&lines[0], self.pen)).collect();
        let rows = |count: usize| words.len().div_ceil(count);
        for count in self.widths.len() + 1..=most_columns(width).min(words.len()) {
            let mut rest = &words[..];
            let widest = |column: usize| {
                let taken = rest.split_off(..share(rest.len(), count - column)).unwrap_or_default();
                taken.iter().copied().fold(0.0, f32::max)
            };
            let widths: Vec<_> = (0..count).map(widest).collect();
            let fits = widths.iter().sum::<f32>() + (count - 1) as f32 * SNUG_GUTTER * self.pen.size <= width;
            if fits && rows(count) < rows(self.widths.len()) {
                self.widths = widths;
            }
        }
        self
    }

    /// Widens the gaps between items, to use more of the height `room`.
    pub(super) fn loosen(&mut self, room: f32) {
        let rows = self.items.len().div_ceil(self.widths.len()) as f32;
        let tight = self.gap;
        self.gap += ((room - self.height()) / (rows * self.pen.size) * 0.8).clamp(0.0, LOOSEST_GAP - tight);
        if self.height() > room {
            self.gap = tight;
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.done == self.items.len()
    }

    fn item_height(&self, lines: &[String]) -> f32 {
        self.pen.size * (lines.len() as f32 * LEADING + self.gap)
    }

    /// The least height at which all that is left fits, with the columns as even as they can be.
    pub(super) fn height(&self) -> f32 {
        let heights = || self.items[self.done..].iter().map(|lines| self.item_height(lines));
        let fits = |height: f32| {
            let (mut columns, mut used) = (1, 0.0);
            for item in heights() {
                (columns, used) = if used + item > height { (columns + 1, item) } else { (columns, used + item) };
            }
            columns <= self.widths.len()
        };
        let (mut low, mut high) = (heights().fold(0.0, f32::max), heights().sum::<f32>());
        for _ in 0..24 {
            let middle = low.midpoint(high);
            if fits(middle) { high = middle } else { low = middle }
        }
        high + 0.05
    }

    /// Sets as many of the remaining items as fit, in centred columns, and returns them as a partial page.
    pub(super) fn take(&mut self, width: f32, room: f32) -> Page {
        let mut page = Page::new((width, room));
        let (size, height) = (self.pen.size, self.height().min(room));
        let is_even = self.height() <= room && self.items[self.done..].iter().all(|lines| lines.len() == 1);
        let (spare, columns) = (width - self.widths.iter().sum::<f32>(), self.widths.len());
        let gutter = (spare / (columns - 1).max(1) as f32).min(size * GUTTER * 2.0);
        let mut x = (spare - gutter * (columns - 1) as f32) / 2.0;
        for column in 0..columns {
            let mut used = 0.0;
            let share = share(self.items.len() - self.done, columns - column);
            let end = if is_even { self.done + share } else { self.items.len() };
            while self.done < end {
                let lines_with_room = ((height - used) / size - self.gap + 0.001) / LEADING;
                let item = &mut self.items[self.done];
                let count = (lines_with_room as usize).min(item.len());
                // Only an item that is taller than a whole column is split.
                if count == 0 || (count < item.len() && used > 0.0) {
                    break;
                }
                if self.done < self.numbered && !self.is_mid_item {
                    let at = (x + self.indent - size * 0.32, used + size);
                    page.text(
                        format!("{}.", self.done + 1),
                        at,
                        Anchor::End,
                        Pen { face: Face::Label, shade: 90, ..self.pen },
                    );
                }
                for line in item.drain(..count) {
                    page.text(line, (x + self.indent, used + size), Anchor::Start, self.pen);
                    used += size * LEADING;
                }
                if self.blank > 0.0 && self.done < self.numbered && item.is_empty() {
                    let end = x + self.widths[column];
                    page.rule(end - self.blank, end, used - size * 0.2);
                }
                used += size * self.gap;
                self.is_mid_item = !item.is_empty();
                self.done += usize::from(item.is_empty());
            }
            x += self.widths[column] + gutter;
        }
        page
    }
}

fn most_columns(width: f32) -> usize {
    ((width / ROOM_FOR_A_COLUMN) as usize).max(4)
}

/// How many items the next column takes. Ten words in four columns stand as 3, 3, 2, 2 and not as 3, 3, 3, 1.
fn share(items: usize, columns: usize) -> usize {
    items.div_ceil(columns)
}
