//! The last layer of the word-list reader: an entry to the letters that go in a grid.

use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::{ParseError, named};

/// No real grapheme is longer, and an endless one would be copied all over the filler.
const LONGEST_CELL: usize = 48;

/// What happens to accented letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Accents {
    /// É is a letter of its own.
    #[default]
    Keep,
    /// É becomes E, Ł becomes L and Æ becomes AE.
    Fold,
}

impl FromStr for Accents {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        named(name)
    }
}

/// The letters and digits of `entry`, in capitals. Each grapheme of the result takes one cell.
pub(crate) fn letters(entry: &str, accents: Accents) -> String {
    if entry.is_ascii() {
        return entry.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect();
    }
    let capitals = capitals(entry, accents);
    let cells = split(&capitals).filter(|cell| takes_a_cell(cell));
    cells.map(|cell| &cell[..cell.floor_char_boundary(LONGEST_CELL)]).collect::<String>().nfc().collect()
}

pub(crate) fn split(letters: &str) -> impl Iterator<Item = &str> {
    letters.graphemes(true)
}

pub(crate) fn takes_a_cell(grapheme: &str) -> bool {
    // U+02BC is an apostrophe that Unicode counts as a letter.
    grapheme.starts_with(|c: char| c.is_alphanumeric() && c != '\u{2bc}' && !is_combining_mark(c))
}

pub(crate) fn capitals(text: &str, accents: Accents) -> String {
    let capitals = text.to_uppercase().replace('ẞ', "SS");
    match accents {
        Accents::Keep => capitals.nfc().collect(),
        Accents::Fold => without_accents(&capitals),
    }
}

fn without_accents(capitals: &str) -> String {
    let mut folded = String::with_capacity(capitals.len());
    let mut base = ' ';
    for character in capitals.nfd() {
        if is_combining_mark(character) {
            // In other scripts a mark makes a different letter: Й is no kind of И, though Ё is one of Е.
            if !matches!(base.script(), Script::Latin | Script::Greek) && base != 'Е' {
                folded.push(character);
            }
            continue;
        }
        base = character;
        match character {
            'Æ' => folded.push_str("AE"),
            'Œ' => folded.push_str("OE"),
            'Þ' => folded.push_str("TH"),
            'Đ' | 'Ð' => folded.push('D'),
            'Ħ' => folded.push('H'),
            'Ł' => folded.push('L'),
            'Ø' => folded.push('O'),
            _ => folded.push(character),
        }
    }
    folded.nfc().collect()
}

/// The letter count that follows a clue: "5" for "delta", "3,5" for "ice cream", "4-5" for "well-known".
pub(crate) fn enumeration(entry: &str, accents: Accents) -> String {
    let count = |part: &str| split(&letters(part, accents)).count();
    let word = |word: &str| {
        let counts = word.split(['-', '‐', '‑', '–']).map(count).filter(|&count| count > 0);
        counts.map(|count| count.to_string()).collect::<Vec<_>>().join("-")
    };
    entry.split(' ').map(word).filter(|counts| !counts.is_empty()).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_kept_or_folded() {
        for (entry, kept, folded) in [
            ("Łódź", "ŁÓDŹ", "LODZ"),
            ("Größe", "GRÖSSE", "GROSSE"),
            ("l’œuf", "LŒUF", "LOEUF"),
            ("ёжик, чай", "ЁЖИКЧАЙ", "ЕЖИКЧАЙ"),
            ("ﬁsh", "FISH", "FISH"),
            ("がっこう", "がっこう", "がっこう"),
        ] {
            assert_eq!(letters(entry, Accents::Keep), kept);
            assert_eq!(letters(entry, Accents::Fold), folded);
        }
    }

    #[test]
    fn letter_counts_follow_the_words_of_the_entry() {
        assert_eq!(enumeration("mother-in-law's tongue", Accents::Keep), "6-2-4,6");
    }
}
