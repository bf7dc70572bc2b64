//! Small helpers that keep notes and errors short and consistent: quotes, lists, counts and times.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

/// How many items a message names before it only counts the rest.
const MOST_NAMED: usize = 30;
const MOST_SAMPLED: usize = 4;
const LONGEST_QUOTE: usize = 60;

/// `text` cut to `most` graphemes, with an ellipsis where it was cut.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    // The limit on bytes guards against a single enormous grapheme.
    let head = &text[..text.floor_char_boundary(most * 32)];
    let end = head.grapheme_indices(true).nth(most).map_or(head.len(), |(at, _)| at);
    let ellipsis = if end < text.len() { "…" } else { "" };
    format!("{}{ellipsis}", &text[..end])
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, LONGEST_QUOTE))
}

/// Joins items as "a", "a and b" or "a, b and c". A long list is cut short, and ends like "and 1,970 more".
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    listed_up_to(MOST_NAMED, items)
}

/// Like [`listed`], but names fewer items, for a note that must stay short.
pub(crate) fn sampled(items: impl IntoIterator<Item = String>) -> String {
    listed_up_to(MOST_SAMPLED, items)
}

/// Makes a note that names a few of some texts, each once, and then says what to do. It is `None` if there are none.
pub(crate) fn listing(about: &str, mut texts: Vec<String>, remedy: &str) -> Option<String> {
    let mut seen = BTreeSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    (!texts.is_empty()).then(|| format!("{about}: {}. {remedy}", sampled(texts)).trim_end().to_owned())
}

fn listed_up_to(most: usize, items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut named: Vec<String> = items.by_ref().take(most).collect();
    match items.count() {
        0 => {}
        more => named.push(format!("{} more", thousands(more))),
    }
    match named.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => named.concat(),
    }
}

/// Formats a count with its noun, as in "1 word" or "2 words".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", thousands(count))
}

pub(crate) fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// Formats a duration as "1:42", or as "1:02:03" if it is an hour or more.
pub(crate) fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Returns the known name that `name` is most likely a misspelling of, if any is close enough.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = shortened(name, LONGEST_QUOTE).to_lowercase();
    known
        .into_iter()
        .map(|candidate| (strsim::damerau_levenshtein(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, candidate)| distance <= candidate.len().div_ceil(2))
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lists_are_summarised() {
        let numbers = |count: usize| listed((1..=count).map(|n| n.to_string()));
        assert_eq!(numbers(1), "1");
        assert_eq!(numbers(3), "1, 2 and 3");
        assert!(numbers(5000).ends_with("29, 30 and 4,970 more"));
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(nearest("trails", ["size", "trials"]), Some("trials"));
        assert_eq!(nearest("zebra", ["size", "trials"]), None);
    }
}
