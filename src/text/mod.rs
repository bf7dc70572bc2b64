//! Text on its way in from a file, and on its way out in a message.
//!
//! Every reader starts here: [`decode`] turns bytes into text, and [`clean`] takes out whatever would be
//! unsafe to show in a terminal. [`wording`] keeps notes and errors short and alike.

mod error;
pub(crate) mod wording;

pub(crate) use error::MOST_ENTRIES;
pub use error::{ParseError, ReadError};

use std::{iter::Peekable, str::Chars};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// How formats start that are not plain text, though they may hold no NUL byte.
const DOCUMENTS: [&str; 6] = ["PK\x03\x04", "%PDF-", "{\\rtf", "<!doctype html", "<html", "<?xml"];

/// How many bytes are looked at to tell text from other formats.
const SNIFFED: usize = 4096;

pub(crate) struct Decoded {
    /// With `\n` for every kind of line end.
    pub(crate) text: String,
    /// Some of it was not UTF-8, and was taken as Windows-1252.
    pub(crate) guessed: bool,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, ReadError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    if is_document(&encoding.decode_without_bom_handling(&bytes[..bytes.len().min(SNIFFED)]).0) {
        return Err(ReadError::NotText);
    }
    let guessed = encoding == UTF_8 && str::from_utf8(bytes).is_err();
    let text = if guessed {
        // Line by line, since a list pasted together from two files can mix both.
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        lines
            .map(|line| {
                str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Into::into)
            })
            .collect::<String>()
            .into()
    } else {
        encoding.decode_without_bom_handling(bytes).0
    };
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    Ok(Decoded { text, guessed })
}

fn is_document(start: &str) -> bool {
    let begins = |magic: &&str| start.trim_start().get(..magic.len()).is_some_and(|s| s.eq_ignore_ascii_case(magic));
    let controls = start.chars().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1b').count();
    DOCUMENTS.iter().any(begins) || start.contains('\0') || controls > 8 + start.len() / 32
}

/// Composes accents, makes all spaces and line ends plain, and removes escape codes, control
/// characters and invisible marks.
pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\t' => cleaned.push('\t'),
            '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            '\x1b' => skip_escape_code(&mut characters),
            _ if character.is_control() || is_invisible(character) => {}
            _ if character.is_whitespace() => cleaned.push(' '),
            _ => cleaned.push(character),
        }
    }
    if cleaned.is_ascii() || is_nfc(&cleaned) { cleaned } else { cleaned.nfc().collect() }
}

/// [`clean`], on one line and with single spaces.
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

/// Whether a line is Excel's "sep=;" or Markdown's code fence, which only wrap the contents.
pub(crate) fn is_wrapper(line: &str) -> bool {
    (line.starts_with("sep=") && line.len() <= 5) || line.strip_prefix("```").is_some_and(|tag| !tag.contains('`'))
}

fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffc}' | '\u{fffe}' | '\u{ffff}')
}

/// Skips what follows an escape character, but never past the end of the line.
fn skip_escape_code(characters: &mut Peekable<Chars>) {
    if characters.next_if_eq(&'[').is_some() {
        while characters.next_if(|c| (' '..='?').contains(c)).is_some() {}
        characters.next_if(|c| ('@'..='~').contains(c));
    } else if characters.next_if_eq(&']').is_some() {
        while characters.next_if(|c| !c.is_control()).is_some() {}
    } else if characters.next_if_eq(&'(').is_some() {
        characters.next_if(char::is_ascii_alphanumeric);
    } else {
        characters.next_if_eq(&'\\');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> Result<String, ReadError> {
        decode(bytes).map(|decoded| decoded.text)
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        for bytes in [
            &b"\xef\xbb\xbfcaf\xc3\xa9\r\nx"[..],
            b"caf\xe9\rx",
            b"\xff\xfec\0a\0f\0\xe9\0\n\0x\0",
            b"\xfe\xff\0c\0a\0f\0\xe9\0\r\0\n\0x",
        ] {
            assert_eq!(text(bytes).unwrap(), "café\nx");
        }
        assert_eq!(text(b"caf\xe9\ncaf\xc3\xa9").unwrap(), "café\ncafé");
    }

    #[test]
    fn documents_are_refused() {
        for bytes in [&b"{\\rtf1\\ansi cat}"[..], b"%PDF-1.7", b"a\0b", b"\n<!DOCTYPE html>"] {
            assert_eq!(text(bytes), Err(ReadError::NotText));
        }
    }

    #[test]
    fn escape_codes_go_whole() {
        assert_eq!(clean("\x1b[1;31mred\x1b(B\x1b[m \x1b]0;title\x07a\u{9b}\u{202e}b"), "red ab");
        assert_eq!(clean("\x1b]8;;link\x1b\\cat\x1b]unended\ndog"), "cat\ndog");
    }
}
