//! Works out how each line of a Markdown file would be shown, with the pulldown-cmark crate.
//!
//! A plain list cannot be told from Markdown, so it comes here too. Lines are therefore never joined, and a line keeps
//! the bullet, number or `#` that it starts with.

use std::{collections::BTreeMap, iter, ops::Range};

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::html;
use crate::{
    lists::{Why, document::Markup},
    text::MOST_CELLS,
};

#[derive(Default)]
pub(super) struct ShownLine {
    pub(super) markup: Markup,
    /// The line's text, or the cells of a table's row.
    pub(super) texts: Vec<String>,
    pub(super) is_row: bool,
}

/// The lines by their number from 0. Any that is missing is shown as it was written.
pub(super) type ShownLines = BTreeMap<usize, ShownLine>;

pub(super) fn shown_lines(text: &str) -> ShownLines {
    // Most lists have no markup. One with too much is past the limits, and would take gigabytes to parse.
    let marks = text.matches(['*', '_', '`', '[', '<', '&', '\\', '|', '=', '-']).count();
    if marks == 0 || marks + text.lines().count() > MOST_CELLS {
        return ShownLines::new();
    }
    let mut options = Options::ENABLE_TABLES;
    // A list may also stand between two rules, but front matter starts with a key.
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, text.lines().nth(1).is_some_and(|key| key.contains(':')));
    let starts = iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let mut page = MarkdownReader { text, starts, lines: ShownLines::new(), done: 0 };
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if range.start >= page.done {
            page.read(event, range);
        }
    }
    page.lines
}

struct MarkdownReader<'a> {
    text: &'a str,
    /// Where each line starts.
    starts: Vec<usize>,
    lines: ShownLines,
    /// The text up to here has been dealt with, so its events are skipped.
    done: usize,
}

impl MarkdownReader<'_> {
    fn read(&mut self, event: Event, range: Range<usize>) {
        let (at, written) = (range.start, &self.text[range.clone()]);
        // The signs in "2*3*4", "l`eau" and the missing letters of "_a_" are not markup.
        let is_no_markup = || {
            let is_in_a_word = self.text[..at].ends_with(char::is_alphanumeric);
            is_in_a_word || written.contains('\n') || (written.starts_with('_') && written.len() < 6)
        };
        match event {
            Event::Start(Tag::MetadataBlock(_)) if at == 0 => self.leave_out(range, Why::Setting),
            Event::Start(Tag::HtmlBlock) if written.trim_start().starts_with("<!--") => {
                let is_followed = written.rsplit_once("-->").is_some_and(|(_, rest)| !rest.trim().is_empty());
                if !is_followed {
                    self.leave_out(range, Why::Hidden);
                }
            }
            Event::Start(Tag::MetadataBlock(_) | Tag::CodeBlock(_)) => self.done = range.end,
            Event::Start(Tag::Heading { .. }) if written.lines().nth(1).is_some_and(is_an_underline) => {
                self.line_at(at).markup = Markup::Heading;
            }
            Event::Start(row @ (Tag::TableHead | Tag::TableRow)) => {
                let markup = if row == Tag::TableHead { Markup::Header } else { Markup::None };
                *self.line_at(at) = ShownLine { markup, texts: Vec::new(), is_row: true };
            }
            Event::Start(Tag::TableCell) if let Some(row) = self.lines.values_mut().next_back() => {
                row.texts.push(String::new());
            }
            Event::Start(Tag::Image { .. }) => self.replace(range, ""),
            Event::Start(Tag::Emphasis) | Event::Code(_) if is_no_markup() => self.replace(range, written),
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. }) => self.replace(at..at, ""),
            Event::InlineHtml(tag) if !html::is_usual_tag(&tag) || tag.contains('\n') => self.replace(range, written),
            Event::InlineHtml(tags) | Event::Html(tags) => self.replace(range, &html::text_of(&tags)),
            Event::Text(shown) | Event::Code(shown) => self.replace(range, &shown),
            _ => {}
        }
    }

    /// Adds text to the line where `range` starts. If the range goes on to later lines, they stay as they are.
    fn replace(&mut self, range: Range<usize>, shown: &str) {
        let is_multiline = self.text[range.clone()].trim_end().contains('\n');
        if let Some(text) = self.line_at(range.start).texts.last_mut() {
            text.push_str(if is_multiline { shown.lines().next().unwrap_or_default() } else { shown });
        }
        self.done = range.end;
    }

    fn leave_out(&mut self, range: Range<usize>, why: Why) {
        let first = self.starts.partition_point(|&start| start <= range.start) - 1;
        for (number, line) in (first..).zip(self.text[range.clone()].lines()) {
            let line = ShownLine { markup: Markup::LeftOut(why), texts: vec![line.to_owned()], is_row: false };
            self.lines.insert(number, line);
        }
        self.done = range.end;
    }

    /// Returns the line that has this position. A new one starts with whatever was written before the position.
    fn line_at(&mut self, at: usize) -> &mut ShownLine {
        let number = self.starts.partition_point(|&start| start <= at) - 1;
        let before = self.text[self.starts[number]..at].trim_end_matches('\\');
        self.lines.entry(number).or_insert_with(|| ShownLine { texts: vec![before.to_owned()], ..ShownLine::default() })
    }
}

/// Markdown takes a single dash for an underline, but in a list that is an empty item.
fn is_an_underline(line: &str) -> bool {
    line.trim_start().starts_with("---") || line.trim_start().starts_with("===")
}

/// Whether a file has markup that a CSV file never has, so that its commas cannot be those of columns.
pub(super) fn is_surely_markdown(text: &str, lines: &ShownLines) -> bool {
    let is_changed =
        |(number, written): (usize, &str)| lines.get(&number).is_some_and(|line| line.texts != [written.trim_end()]);
    lines.values().any(|line| line.is_row || matches!(line.markup, Markup::LeftOut(_)))
        || (text.lines().any(|line| line.starts_with("# ") || line.starts_with("##"))
            && text.lines().enumerate().any(is_changed))
}
