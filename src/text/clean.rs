//! Makes text from files and from the user safe to show in a terminal.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Composes accents, makes all spaces and line ends plain, and removes escape codes, control
/// characters and invisible marks.
pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for character in without_escape_codes(text).chars() {
        match character {
            '\t' => cleaned.push('\t'),
            '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),

            _ if character.is_control() || is_invisible(character) => {}
            _ if character.is_whitespace() => cleaned.push(' '),
            _ => cleaned.push(character),
        }
    }
    if cleaned.is_ascii() || is_nfc(&cleaned) { cleaned } else { cleaned.nfc().collect() }
}

/// Like [`clean`], but puts the text on one line with single spaces.
pub(crate) fn one_line(text: &str) -> String {
    let cleaned = clean(text);
    let mut line = String::with_capacity(cleaned.len());
    for word in cleaned.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    line
}

/// Whether a line is Excel's "sep=;" or a Markdown code fence, neither of which is part of the contents.
pub(crate) fn is_wrapper(line: &str) -> bool {
    stated_delimiter(line).is_some() || line.strip_prefix("```").is_some_and(|tag| !tag.contains('`'))
}

/// The delimiter that Excel's line "sep=;" states. Excel takes that line in any letter case, and in quotes.
pub(crate) fn stated_delimiter(line: &str) -> Option<u8> {
    let (key, value) = line.trim_matches(['"', ' ']).split_once('=')?;
    let &delimiter = value.as_bytes().first()?;
    (key.eq_ignore_ascii_case("sep") && value.bytes().all(|byte| byte == delimiter)).then_some(delimiter)
}

fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffc}' | '\u{fffe}' | '\u{ffff}')
}

/// Strips each tab-separated cell separately, so that an unterminated code cannot swallow the rest of a file.
fn without_escape_codes(text: &str) -> Cow<'_, str> {
    if !text.contains('\x1b') {
        return text.into();
    }
    let line = |line: &str| line.split('\t').map(strip_ansi_escapes::strip_str).collect::<Vec<_>>().join("\t");
    text.split('\n').map(line).collect::<Vec<_>>().join("\n").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_go_whole() {
        assert_eq!(clean("\x1b[1;31mred\x1b(B\x1b[m \x1b]0;title\x07a\u{9b}\u{202e}b"), "red ab");
        assert_eq!(clean("\x1b]8;;link\x1b\\cat\x1b]unended\ndog\t\x1b[1mfox"), "cat\ndog\tfox");
    }
}
