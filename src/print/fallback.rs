//! Works out which letters the built-in font lacks, and which of the system's fonts can print them. The caller reads
//! the font files.

use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};

use super::{Design, FontError, font::Font};
use crate::{puzzle::Puzzle, words::Language};

/// Parts of the names of fonts that draw Chinese characters as each language writes them.
const JAPANESE: &[&str] = &[" JP", "Gothic", "Hiragino", "Meiryo"];
const KOREAN: &[&str] = &[" KR", "Malgun", "Apple SD", "Nanum"];
const CHINESE: &[&str] = &[" SC", "YaHei", "PingFang SC", "Hei"];
const TRADITIONAL_CHINESE: &[&str] = &[" TC", " HK", " TW", "JhengHei", "MingLiU"];

/// One face of a font file.
pub(crate) struct FoundFont {
    pub(crate) data: Vec<u8>,
    pub(crate) face: u32,
}

/// The letters of a printout that no font covers yet.
pub(crate) struct MissingLetters {
    letters: BTreeSet<char>,
    language: Language,
}

impl MissingLetters {
    pub(crate) fn count(&self) -> usize {
        self.letters.len()
    }

    /// Returns the wanted letters that a face can print. If it `must_embed` and a PDF cannot take it, there are none.
    pub(crate) fn in_face(&self, data: &[u8], face: u32, must_embed: bool) -> Vec<char> {
        let is_usable = |font: &Font| !must_embed || font.check_can_be_embedded().is_ok();
        let Some(font) = Font::new(data, face).ok().filter(is_usable) else { return Vec::new() };
        let letters: Vec<_> = self.letters.iter().copied().filter(|&letter| font.has(letter)).collect();
        if letters.iter().any(|&letter| font.draws(letter)) { letters } else { Vec::new() }
    }

    pub(crate) fn remove_found(&mut self, letters: &[char]) {
        self.letters.retain(|letter| !letters.contains(letter));
    }

    /// Whether a font family is made for the language. Kana or hangul among the letters also tell which that is.
    pub(crate) fn is_at_home_in(&self, family: &str) -> bool {
        let has = |script: Script| self.letters.iter().any(|letter| letter.script() == script);
        let names = match self.language.code() {
            _ if self.language.is_traditional_chinese() => TRADITIONAL_CHINESE,
            "ja" => JAPANESE,
            "ko" => KOREAN,
            _ if has(Script::Hiragana) || has(Script::Katakana) => JAPANESE,
            _ if has(Script::Hangul) => KOREAN,
            _ if has(Script::Han) => CHINESE,
            _ => &[],
        };
        names.iter().any(|name| family.contains(name))
    }
}

impl<'a> Design<'a> {
    /// Finds the letters that still need a font, in all the text that these puzzles may print.
    pub(crate) fn missing_letters(&self, puzzles: &[Puzzle]) -> MissingLetters {
        let mut letters = BTreeSet::new();
        let mut add = |text: &str| {
            letters.extend(text.chars().filter(|&letter| !letter.is_ascii() && self.fonts.wants_a_font_for(letter)));
        };
        self.title.as_deref().into_iter().chain(self.author()).for_each(&mut add);
        for puzzle in puzzles {
            puzzle.title.iter().chain(&puzzle.message).for_each(|text| add(text));
            puzzle.graphemes().iter().for_each(|letter| add(&self.style.cased(letter, puzzle.language())));
            for entry in puzzle.entries.iter() {
                add(&entry.text);
                add(&entry.label(puzzle.listing));
            }
        }
        let language = puzzles.first().map(Puzzle::language).unwrap_or_default();
        language.printed_labels().for_each(add);
        MissingLetters { letters, language }
    }

    pub(crate) fn add_fonts(&mut self, found: &'a [FoundFont]) -> Result<(), FontError> {
        for FoundFont { data, face } in found {
            self.fonts.all.push(Font::new(data, *face)?);
        }
        Ok(())
    }
}
