//! The parts of an entry that are listed but not hidden: what stands in brackets, and perhaps an article.

use std::{borrow::Cow, ops::Range};

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];

/// The byte ranges of an entry that are not hidden, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unhidden(Vec<Range<usize>>);

impl Unhidden {
    /// Finds the bracketed parts of an entry, and its first word if `is_article` accepts it.
    pub(crate) fn of(entry: &str, is_article: impl Fn(&str) -> bool) -> Self {
        let mut ranges: Vec<_> =
            first_word(entry).filter(|word| is_article(word)).map(|word| 0..word.len()).into_iter().collect();
        let mut from = ranges.first().map_or(0, |article| article.end);
        while let Some(brackets) = next_brackets(entry, from) {
            from = brackets.end;
            ranges.push(brackets);
        }
        Self(ranges)
    }

    /// Removes these parts from `entry`, which leaves the text to hide.
    pub(crate) fn removed_from<'a>(&self, entry: &'a str) -> Cow<'a, str> {
        if self.0.is_empty() {
            return entry.into();
        }
        self.map_parts(entry, |_| String::new(), str::to_owned).split_whitespace().collect::<Vec<_>>().join(" ").into()
    }

    /// Whether brackets split a word, as in "(un)happy" or "play(ing)", whose author may have meant the whole word.
    pub(crate) fn cuts_a_word(&self, entry: &str) -> bool {
        self.0.iter().any(|range| {
            let (before, part, after) = (&entry[..range.start], &entry[range.clone()], &entry[range.end..]);
            // Testing for small letters exempts scripts that have no spaces, since those have no letter case.
            !part.contains(['\'', '’'])
                && (before.ends_with(char::is_lowercase) || after.starts_with(char::is_lowercase))
        })
    }

    /// The entry, with its unhidden parts changed in one way and the rest in another.
    pub(crate) fn map_parts(
        &self,
        entry: &str,
        unhidden: impl Fn(&str) -> String,
        hidden: impl Fn(&str) -> String,
    ) -> String {
        let (mut result, mut from) = (String::new(), 0);
        for range in &self.0 {
            result += &hidden(&entry[from..range.start]);
            result += &unhidden(&entry[range.clone()]);
            from = range.end;
        }
        result + &hidden(&entry[from..])
    }
}

/// The first word: "le" of "le chat", or "l'" of "l'eau". It is `None` if there is no second word.
fn first_word(entry: &str) -> Option<&str> {
    let (at, end) = entry.char_indices().find(|&(_, character)| " '’".contains(character))?;
    let word = &entry[..if end == ' ' { at } else { at + end.len_utf8() }];
    let has_more = entry[word.len()..].trim_start().starts_with(char::is_alphanumeric);
    (has_more && !word.contains(|character| BRACKETS.iter().any(|&(open, _)| open == character))).then_some(word)
}

/// The next bracketed part at or after `from`. A bracket that is never closed is only punctuation.
fn next_brackets(entry: &str, from: usize) -> Option<Range<usize>> {
    let closing = |character: char| BRACKETS.iter().find(|&&(open, _)| open == character).map(|&(_, close)| close);
    let (start, close) = entry[from..].char_indices().find_map(|(at, own)| Some((from + at, closing(own)?)))?;
    Some(start..start + entry[start..].find(close)? + close.len_utf8())
}
