//! Numbers the letters of a grid, so that the generator is as quick in any script as in A–Z.

use rustc_hash::FxHashMap;
use unicode_script::UnicodeScript;
use unicode_width::UnicodeWidthChar;

use crate::words::{Accents, cells};

pub(super) type Letter = u16;

pub(super) const EMPTY: Letter = 0;
/// Marks the cells around the grid and outside its shape. The matcher sees only its low bits, which are `EMPTY`'s.
pub(super) const WALL: Letter = 0xffe0;
pub(super) const A_TO_Z: std::ops::RangeInclusive<Letter> = 1..=26;

#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    /// The text of each letter, indexed by its number. That of `EMPTY` is "".
    graphemes: Vec<String>,
    beyond_z: FxHashMap<String, Letter>,
}

impl Default for Alphabet {
    fn default() -> Self {
        let graphemes = [String::new()].into_iter().chain(('A'..='Z').map(String::from)).collect();
        Self { graphemes, beyond_z: FxHashMap::default() }
    }
}

impl Alphabet {
    pub(super) fn find(&self, grapheme: &str) -> Option<Letter> {
        match grapheme.as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(Letter::from(letter - b'A' + 1)),
            _ => self.beyond_z.get(grapheme).copied(),
        }
    }

    /// Returns a grapheme's number, adding it if it is new. Fails only with more letters than any grid has cells.
    pub(super) fn add(&mut self, grapheme: &str) -> Option<Letter> {
        self.find(grapheme).or_else(|| {
            let letter = Letter::try_from(self.graphemes.len()).ok().filter(|&letter| letter < WALL)?;
            self.graphemes.push(grapheme.to_owned());
            self.beyond_z.insert(grapheme.to_owned(), letter);
            Some(letter)
        })
    }

    pub(super) fn add_word(&mut self, letters: &str) -> Option<Vec<Letter>> {
        cells::split(letters).map(|grapheme| self.add(grapheme)).collect()
    }

    /// Converts a word to numbers, if the alphabet has all its letters.
    pub(super) fn find_word(&self, letters: &str) -> Option<Vec<Letter>> {
        match letters.is_ascii() {
            true => (0..letters.len()).map(|at| self.find(&letters[at..=at])).collect(),
            false => cells::split(letters).map(|grapheme| self.find(grapheme)).collect(),
        }
    }

    /// Adds capitals that stand near `letter` in Unicode, and so look at home beside it.
    pub(super) fn add_neighbours(&mut self, letter: Letter, count: usize) -> Vec<Letter> {
        let centre = self.graphemes[usize::from(letter)].chars().next().unwrap_or('A');
        let near = (1..128).flat_map(|distance| [(centre as u32).wrapping_sub(distance), centre as u32 + distance]);
        let kind = |letter: char| (letter.script(), letter.width(), letter.is_uppercase());
        let alike = near.filter_map(char::from_u32).filter(|&other| kind(other) == kind(centre));
        let capitals = alike.map(String::from).filter(|text| cells::letters(text, Accents::Fold) == *text);
        capitals.take(count).filter_map(|text| self.add(&text)).collect()
    }

    pub(super) fn graphemes(&self) -> &[String] {
        &self.graphemes
    }
}
