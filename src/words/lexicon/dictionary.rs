//! The words that score in the letter pool.

use std::{borrow::Cow, fmt};

use super::index::{self, Builder, COMMON, LONGEST};
use crate::{
    text::{self, ReadError},
    words::{Accents, cells},
};

/// A set of words in the letters A to Z, indexed to find those that some tiles make.
///
/// ```
/// use wordhoard::Dictionary;
///
/// assert!(Dictionary::built_in().contains("colour"));
///
/// let own = Dictionary::read("café\ntea\ntea's\nLondon\n".as_bytes())?;
/// assert!(own.contains("CAFE") && !own.contains("LONDON"));
/// # Ok::<(), wordhoard::ReadError>(())
/// ```
#[derive(Clone)]
pub struct Dictionary {
    letters: Cow<'static, [u8]>,
    masks: Cow<'static, [[u8; 4]]>,
    counts: [usize; LONGEST + 1],
}

/// The words of one length, in alphabetical order.
struct Shelf<'a> {
    length: usize,
    letters: &'a [u8],
    masks: &'a [[u8; 4]],
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) common: bool,
}

impl Dictionary {
    /// British English, with both -ise and -ize spellings.
    pub fn built_in() -> Self {
        static LETTERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/letters.bin"));
        static MASKS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/masks.bin"));
        Self {
            letters: Cow::Borrowed(LETTERS),
            masks: Cow::Borrowed(MASKS.as_chunks().0),
            counts: include!(concat!(env!("OUT_DIR"), "/counts.rs")),
        }
    }

    /// Reads one word a line. Accents are folded, and entries with anything but letters are skipped,
    /// as are capitalised ones where most are in lower case.
    ///
    /// # Errors
    ///
    /// If the bytes are not text, or leave no usable word.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = text::clean(&text::decode(bytes)?.text);
        // A spreadsheet's export of one column may quote it, or leave separators behind it.
        let entries = || text.lines().map(|line| line.trim_matches([' ', '\t', '"', ',', ';']));
        let starting = |case: fn(char) -> bool| entries().filter(|entry| entry.starts_with(case)).count();
        let skip_names = starting(char::is_lowercase) > starting(char::is_uppercase);

        let mut shelves = vec![Vec::new(); LONGEST + 1];
        for entry in entries().filter(|entry| !(skip_names && entry.starts_with(char::is_uppercase))) {
            let word =
                if entry.is_ascii() { entry.to_ascii_uppercase() } else { cells::capitals(entry, Accents::Fold) };
            if let Some(shelf) = shelves.get_mut(word.len())
                && word.bytes().all(|letter| letter.is_ascii_uppercase())
            {
                shelf.extend(word.bytes());
            }
        }
        drop(text);
        let dictionary = Self::index(&shelves);
        if dictionary.masks.is_empty() { Err(ReadError::NoUsableWords) } else { Ok(dictionary) }
    }

    /// Indexes words that are run together by length. A word is common if it is so in the built-in list.
    fn index(shelves: &[Vec<u8>]) -> Self {
        let built_in = Self::built_in();
        let mut index = Builder::default();
        let mut common = 0;
        for known in built_in.shelves() {
            let (length, letters) = (known.length, &shelves[known.length]);
            let word = |number: u32| &letters[number as usize * length..][..length];
            let mut order: Vec<u32> = (0..(letters.len() / length) as u32).collect();
            order.sort_unstable_by_key(|&number| word(number));
            order.dedup_by_key(|number| word(*number));
            for word in order.into_iter().map(word) {
                let is_common = known.find(word).is_some_and(|found| found.common);
                common += usize::from(is_common);
                index.push(word, is_common);
            }
        }
        // In another language, the English list says nothing about which words are common.
        if common * 20 < index.masks.len() {
            for mask in &mut index.masks {
                *mask = (u32::from_le_bytes(*mask) | COMMON).to_le_bytes();
            }
        }
        Self { letters: index.letters.into(), masks: index.masks.into(), counts: index.counts }
    }

    /// Whether `word` is in the dictionary, in any letter case.
    pub fn contains(&self, word: &str) -> bool {
        let word = cells::capitals(word, Accents::Fold);
        self.shelves().any(|shelf| shelf.length == word.len() && shelf.find(word.as_bytes()).is_some())
    }

    /// The words that use each of `tiles` (capitals A–Z) once at most: longest first, then alphabetically.
    pub(crate) fn made_from(&self, tiles: &str) -> Vec<Word<'_>> {
        let lacking = !(index::mask(tiles.as_bytes()) | COMMON);
        let stock = tally(tiles.as_bytes());
        let mut words = Vec::new();
        for shelf in self.shelves().filter(|shelf| shelf.length <= tiles.len()) {
            for (number, &mask) in shelf.masks.iter().enumerate() {
                if u32::from_le_bytes(mask) & lacking == 0 {
                    let word = shelf.word(number);
                    if tally(word.text.as_bytes()).iter().zip(&stock).all(|(needed, held)| needed <= held) {
                        words.push(word);
                    }
                }
            }
        }
        words
    }

    /// A letter drawn as often as the dictionary uses it; `below(n)` draws from `0..n`.
    pub(crate) fn weighted_letter(&self, below: impl FnOnce(usize) -> usize) -> char {
        char::from(self.letters[below(self.letters.len())])
    }

    fn shelves(&self) -> impl Iterator<Item = Shelf<'_>> {
        let (mut letters, mut masks) = (&*self.letters, &*self.masks);
        (1..=LONGEST).rev().map(move |length| {
            let count = self.counts[length];
            let shelf = Shelf { length, letters: &letters[..count * length], masks: &masks[..count] };
            (letters, masks) = (&letters[count * length..], &masks[count..]);
            shelf
        })
    }
}

impl<'a> Shelf<'a> {
    fn word(&self, number: usize) -> Word<'a> {
        Word {
            text: str::from_utf8(&self.letters[number * self.length..][..self.length]).unwrap_or_default(),
            common: u32::from_le_bytes(self.masks[number]) & COMMON != 0,
        }
    }

    fn find(&self, word: &[u8]) -> Option<Word<'a>> {
        let (mut low, mut high) = (0, self.masks.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.letters[middle * self.length..][..self.length].cmp(word) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return Some(self.word(middle)),
            }
        }
        None
    }
}

fn tally(letters: &[u8]) -> [u8; 26] {
    let mut counts = [0; 26];
    for letter in letters {
        counts[usize::from(letter - b'A')] += 1;
    }
    counts
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Dictionary({} words)", self.masks.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_list_is_british_and_has_only_words() {
        let dictionary = Dictionary::built_in();
        for word in ["a", "I", "colour", "organise", "organize", "fen", "café"] {
            assert!(dictionary.contains(word), "{word}");
        }
        for word in ["", "b", "cs", "gs", "ks", "ann", "color", "kW", "cat's"] {
            assert!(!dictionary.contains(word), "{word}");
        }
    }

    #[test]
    fn a_file_keeps_only_plain_words() {
        let dictionary = Dictionary::read(b"  tea\r\ncaf\xe9\r\ntea's\nice-cream\nb2b\nAnn\ntea\n\"eat\",\n").unwrap();
        let words: Vec<_> = dictionary.made_from("ABBCEFINNST").iter().map(|word| word.text).collect();
        assert_eq!(words, ["CAFE", "EAT", "TEA"]);
    }

    #[test]
    fn capitals_are_names_only_in_a_lower_case_file() {
        assert!(Dictionary::read(b"ANN\nCAT\ndog").unwrap().contains("ann"));
        assert_eq!(Dictionary::read(b"it's\n123\n").unwrap_err(), ReadError::NoUsableWords);
    }
}
