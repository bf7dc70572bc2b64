//! Turns a word into the letters that go in a grid or on tiles: in capitals, without punctuation, and with its accents
//! kept or folded. Each cell holds one grapheme.

use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::Language;
use crate::text::{ParseError, named};

/// The most bytes in a cell. No real grapheme is longer, and an endless one would be copied all over the filler.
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

/// Everything that decides which letters a word has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lettering {
    pub(crate) language: Language,
    pub(crate) accents: Accents,
    /// The grid will be shown in small letters. Those that have no capital of their own, such as ß and ς, then
    /// stay as they are, so that the grid spells a word as the list does.
    pub(crate) is_lowercase: bool,
    /// The article that an entry starts with is listed, but not hidden in the grid.
    pub(crate) skips_articles: bool,
}

impl Lettering {
    /// The lettering of tiles, which have no accents but those of the language's own alphabet.
    pub(crate) fn folded(language: Language) -> Self {
        Self { language, ..Accents::Fold.into() }
    }
}

impl From<Accents> for Lettering {
    fn from(accents: Accents) -> Self {
        Self { accents, ..Self::default() }
    }
}

/// The letters and digits of `entry`, in capitals. Each grapheme of the result takes one cell.
pub(crate) fn letters(entry: &str, lettering: impl Into<Lettering>) -> String {
    let lettering = lettering.into();
    if entry.is_ascii() && lettering.language.may_be_english() {
        return entry.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect();
    }
    let capitals = capitals(entry, lettering);
    let cells = split(&capitals).filter(|cell| takes_a_cell(cell));
    cells.map(|cell| &cell[..cell.floor_char_boundary(LONGEST_CELL)]).collect::<String>().nfc().collect()
}

pub(crate) fn split(letters: &str) -> impl Iterator<Item = &str> {
    letters.graphemes(true)
}

pub(crate) fn takes_a_cell(grapheme: &str) -> bool {
    // Unicode counts as letters an apostrophe, U+02BC, and the stroke that stretches Arabic, U+0640.
    grapheme.starts_with(|c: char| c.is_alphanumeric() && !matches!(c, '\u{2bc}' | '\u{640}') && !is_combining_mark(c))
}

pub(crate) fn capitals(text: &str, lettering: impl Into<Lettering>) -> String {
    let lettering @ Lettering { language, accents, is_lowercase, .. } = lettering.into();
    if text.is_ascii() && language.may_be_english() {
        return text.to_ascii_uppercase();
    }
    let capitals = if is_lowercase {
        let capital_or_itself = |letter: &str| {
            Some(language.upper(letter).into_owned())
                .filter(|capital| language.lower(capital) == letter)
                .unwrap_or(letter.to_owned())
        };
        split(&language.lower(text)).map(capital_or_itself).collect()
    } else {
        language.upper(text).replace('ẞ', "SS")
    };
    match accents {
        Accents::Keep => capitals.nfc().collect(),
        // A small letter that lost its accent may now have a capital after all.
        Accents::Fold if is_lowercase => self::capitals(
            &without_accents(&capitals, language.alphabet()),
            Lettering { accents: Accents::Keep, ..lettering },
        ),
        Accents::Fold => without_accents(&capitals, language.alphabet()),
    }
}

/// Removes accents, except from the letters of the language's own `alphabet`.
fn without_accents(capitals: &str, alphabet: &str) -> String {
    let mut folded = String::with_capacity(capitals.len());
    let mut base = ' ';
    let decomposed = capitals.nfc().flat_map(|letter| match letter {
        _ if alphabet.contains(letter) => vec![letter],
        // This also parts a ligature, such as the Dutch Ĳ.
        _ if letter.is_uppercase() => letter.nfkd().collect(),
        _ => letter.nfd().collect(),
    });
    for character in decomposed {
        if is_combining_mark(character) {
            // In other scripts a mark makes a different letter: Й does not fold to И, though Ё does fold to Е.
            if !matches!(base.script(), Script::Latin | Script::Greek | Script::Hebrew) && base != 'Е' {
                folded.push(character);
            }
            continue;
        }
        base = character;
        match character {
            _ if alphabet.contains(character) => folded.push(character),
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
pub(crate) fn enumeration(entry: &str, lettering: Lettering) -> String {
    let count = |part: &str| split(&letters(part, lettering)).count();
    let word = |word: &str| {
        let counts = word.split(['-', '‐', '‑', '–']).map(count).filter(|&count| count > 0);
        counts.map(|count| count.to_string()).collect::<Vec<_>>().join("-")
    };
    entry.split(' ').map(word).filter(|counts| !counts.is_empty()).collect::<Vec<_>>().join(",")
}

/// Whether a word mixes scripts, as "学校 xuéxiào" does. "食べる" does not: the scripts of Japanese and Korean count as one,
/// since a word may use several.
pub(crate) fn has_two_scripts(word: &str) -> bool {
    if word.is_ascii() {
        return false;
    }
    let mut scripts = word.chars().filter_map(|letter| match letter.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana | Script::Hangul => Some(Script::Han),
        script => Some(script),
    });
    let first = scripts.next();
    scripts.any(|script| Some(script) != first)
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
            ("vrĳ", "VRĲ", "VRIJ"),
            ("がっこう", "がっこう", "がっこう"),
        ] {
            assert_eq!(letters(entry, Accents::Keep), kept);
            assert_eq!(letters(entry, Accents::Fold), folded);
        }
    }

    #[test]
    fn the_language_decides_the_capitals_and_what_never_folds() {
        for (tag, entry, folded) in [
            ("tr", "kedi kır", "KEDİKIR"),
            ("auto", "γάτα", "ΓΑΤΑ"),
            ("es", "cañón", "CAÑON"),
            ("sv", "räksmörgås café", "RÄKSMÖRGÅSCAFE"),
            ("da-DK", "æble", "ÆBLE"),
            ("uk", "їжак", "ЇЖАК"),
        ] {
            assert_eq!(letters(entry, Lettering::folded(tag.parse().unwrap())), folded);
        }
        assert_eq!(letters("ilk", Lettering { language: "az".parse().unwrap(), ..Lettering::default() }), "İLK");
    }

    #[test]
    fn letter_counts_follow_the_words_of_the_entry() {
        assert_eq!(enumeration("mother-in-law's tongue", Lettering::default()), "6-2-4,6");
    }
}
