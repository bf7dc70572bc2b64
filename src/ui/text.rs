//! Helpers that wrap, clip and pad text to a width in terminal columns.

use ratatui::{
    style::Style,
    text::{Line, Span},
};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::{
    app::parts::Status,
    words::{Offensive, cells},
};

pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    hanging(text, width, "").into_iter().map(|line| Line::from(Span::styled(line, style))).collect()
}

/// Wraps text, with `indent` before each line but the first.
pub(super) fn hanging(text: &str, width: u16, indent: &str) -> Vec<String> {
    // Lines do not break at hyphens, since that would split file names and dates.
    let options =
        Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation).subsequent_indent(indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Cuts text to `width` columns, with an ellipsis where it was cut.
pub(super) fn clipped(text: &str, width: u16) -> String {
    if text.width() <= width.into() {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= width.into()
    };
    cells::split(text).take_while(fits).chain((width > 0).then_some("…")).collect()
}

/// Clips or pads text to exactly `width` columns.
pub(super) fn fitted(text: &str, width: u16) -> String {
    let text = clipped(text, width);
    format!("{text}{}", " ".repeat(usize::from(width).saturating_sub(text.width())))
}

/// Wraps a status, with its remark below it.
pub(super) fn status_lines(status: &Status, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = wrapped(&status.text, width, theme.tone(status.tone));
    lines.extend(status.remark.iter().flat_map(|remark| wrapped(remark, width, theme.base)));
    lines
}

/// Replaces an offensive word with asterisks. Such a word scores, but does not stay on the screen.
pub(super) fn masked(word: &str, offensive: &Offensive) -> String {
    if offensive.contains(word) { "*".repeat(word.chars().count()) } else { word.to_owned() }
}
