//! The [`Dictionary`] of words that score in the letter pool, either built in or read from the player's file. It finds
//! the words that some tiles make, and says how well known each is. `index.rs` describes its layout.

use std::{borrow::Cow, cmp::Reverse, collections::BTreeSet, fmt, ops::RangeInclusive};

use super::{
    Offensive,
    index::{self, AMERICAN_ONLY, BRITISH_ONLY, Builder, LETTERS, LONGEST, NOT_DEALT, RARE, UNCOMMON},
    word_file,
};
use crate::{
    random::Random,
    text::{self, ReadError},
    words::{Language, Lettering, cells},
};

/// A set of words, indexed to find those that some tiles make.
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
    text: Cow<'static, str>,
    masks: Cow<'static, [[u8; 4]]>,
    counts: [usize; LONGEST + 1],
    pub(crate) spelling: Spelling,
    pub(crate) language: Language,
    /// Its words are not English, whether or not their language was named.
    pub(crate) is_foreign: bool,
    /// These words score, but are never dealt or asked for.
    pub(crate) offensive: Offensive,
    /// Warnings for the player about how the file was read.
    pub(crate) notes: Vec<String>,
    /// The player's own words, in capitals. They are rare, unless the dictionary has them already.
    accepted: BTreeSet<String>,
}

/// The words of one length, in alphabetical order.
#[derive(Clone, Copy)]
struct Shelf<'a> {
    length: usize,
    text: &'a str,
    masks: &'a [[u8; 4]],
}

/// Which spellings of the built-in dictionary score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Spelling {
    #[default]
    Any,
    British,
    American,
}

/// How well a word is known, which decides whether it is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    /// These set par, hints and the deal.
    Common,
    /// These also appear in the key and the review.
    Ordinary,
    /// These score, but are never suggested.
    Rare,
    /// These would score if the player had not chosen the other spelling.
    OtherSpelling,
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) tier: Tier,
}

impl Dictionary {
    /// English, in both its British and its American spellings.
    pub fn built_in() -> Self {
        static MASKS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/masks.bin"));
        Self {
            text: Cow::Borrowed(include_str!(concat!(env!("OUT_DIR"), "/words.txt"))),
            masks: Cow::Borrowed(MASKS.as_chunks().0),
            counts: include!(concat!(env!("OUT_DIR"), "/counts.rs")),
            spelling: Spelling::Any,
            language: Language::default(),
            is_foreign: false,
            offensive: Offensive::default(),
            notes: Vec::new(),
            accepted: BTreeSet::new(),
        }
    }

    /// Reads one word a line. Accents are folded, and entries with anything but letters are skipped,
    /// as are capitalised ones where most are in lower case.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are not text, or hold no usable word.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read_in(bytes, Language::default())
    }

    pub(crate) fn read_in(bytes: &[u8], language: Language) -> Result<Self, ReadError> {
        let (shelves, notes) = word_file::read(&text::decode(bytes)?.text, language);
        let dictionary = Self { notes, ..Self::index(&shelves, language) };
        if dictionary.masks.is_empty() { Err(ReadError::NoUsableWords) } else { Ok(dictionary) }
    }

    /// Indexes words that are run together by length. A word is common if it is so in the built-in list.
    fn index(shelves: &[String], language: Language) -> Self {
        let built_in = Self::built_in();
        let mut index = Builder::new();
        let mut common = 0;
        for known in built_in.shelves() {
            let (length, text) = (known.length, &shelves[known.length]);
            // A file is mostly in order already, which this sort makes use of.
            let mut words: Vec<_> = (0..text.len()).step_by(length).map(|start| &text[start..start + length]).collect();
            words.sort();
            words.dedup();
            // Both are in order, so one pass over the built-in shelf finds every match.
            let mut known = known.words().peekable();
            for word in words {
                while known.next_if(|&(other, _)| other < word).is_some() {}
                let mask = known.peek().filter(|&&(other, _)| other == word).map_or(u32::MAX, |&(_, mask)| mask);
                common += usize::from(mask & UNCOMMON == 0);
                index.push(word, mask & (UNCOMMON | NOT_DEALT));
            }
        }
        // In another language, the English list says nothing about which words are common.
        let is_foreign = !language.may_be_english() || common * 20 < index.masks.len();
        if is_foreign {
            for mask in &mut index.masks {
                *mask = (u32::from_le_bytes(*mask) & LETTERS).to_le_bytes();
            }
        }
        Self {
            text: index.text.into(),
            masks: index.masks.into(),
            counts: index.counts,
            language,
            is_foreign,
            ..built_in.clone()
        }
    }

    pub(crate) fn accept(&mut self, words: &[String]) {
        self.accepted.extend(words.iter().map(|word| cells::capitals(word, Lettering::folded(self.language))));
    }

    /// Whether `word` is in the dictionary, in any letter case.
    pub fn contains(&self, word: &str) -> bool {
        let word = cells::capitals(word, Lettering::folded(self.language));
        self.shelves().any(|shelf| shelf.length == word.len() && shelf.contains(&word))
    }

    /// The words up to a tier that use each of `tiles` once at most: longest first, then alphabetically.
    pub(crate) fn made_from(&self, tiles: &str, last_tier: Tier) -> Vec<Word<'_>> {
        let unwanted = (LETTERS & !index::mask(tiles)) | self.bits_beyond(last_tier);
        let stock = TileIndex::of(tiles);
        let mut words = Vec::new();
        for shelf in self.shelves().filter(|shelf| shelf.length <= tiles.len()) {
            for (number, &mask) in shelf.masks.iter().enumerate() {
                let mask = u32::from_le_bytes(mask);
                if mask & unwanted == 0 && stock.makes(shelf.word(number)) {
                    words.push(Word { text: shelf.word(number), tier: self.tier_of(mask) });
                }
            }
        }
        for text in self.accepted.iter().filter(|word| last_tier >= Tier::Rare && stock.makes(word)) {
            match words.iter_mut().find(|word| word.text == text) {
                Some(word) => word.tier = word.tier.min(Tier::Rare),
                None => words.push(Word { text, tier: Tier::Rare }),
            }
        }
        // Shelves are ordered by bytes, which match letters only in ASCII, and the player's own words are on no shelf.
        if !tiles.is_ascii() || !self.accepted.is_empty() {
            words.sort_by_key(|word| (Reverse(word.text.chars().count()), word.text));
        }
        words
    }

    /// The letters that a uniform draw picks from: the language's, or else those that the words have.
    pub(crate) fn alphabet(&self) -> Vec<char> {
        match self.language.alphabet() {
            "" if self.text.is_ascii() => ('A'..='Z').collect(),
            "" => self.text.chars().collect::<BTreeSet<_>>().into_iter().collect(),
            alphabet => alphabet.chars().collect(),
        }
    }

    /// The words that a pool may be built on, which anyone would know.
    pub(crate) fn words_to_deal(&self) -> impl Iterator<Item = &str> {
        let unwanted = self.bits_beyond(Tier::Common) | NOT_DEALT;
        self.shelves()
            .flat_map(|shelf| shelf.words())
            .filter(move |(_, mask)| mask & unwanted == 0)
            .map(|(word, _)| word)
    }

    /// The common words, in capitals, with one of these numbers of letters.
    pub(super) fn common_words(&self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = &str> {
        let shelves = self.shelves().filter(move |shelf| lengths.contains(&shelf.length));
        shelves.flat_map(|shelf| shelf.words()).filter(|(_, mask)| mask & UNCOMMON == 0).map(|(word, _)| word)
    }

    /// A letter drawn about as often as the common words use it.
    pub(crate) fn weighted_letter(&self, random: &mut Random) -> char {
        // At least one word in twenty is common, so this does not go on for long.
        let mut number = random.below(self.masks.len());
        while u32::from_le_bytes(self.masks[number]) & self.bits_beyond(Tier::Common) != 0 {
            number = random.below(self.masks.len());
        }
        for shelf in self.shelves() {
            if number < shelf.masks.len() {
                return *random.choose(&shelf.word(number).chars().collect::<Vec<_>>());
            }
            number -= shelf.masks.len();
        }
        unreachable!("every word is on a shelf")
    }

    /// The bits of a mask that put a word in a later tier than this.
    fn bits_beyond(&self, tier: Tier) -> u32 {
        let other_spelling = match self.spelling {
            Spelling::Any => 0,
            Spelling::British => AMERICAN_ONLY,
            Spelling::American => BRITISH_ONLY,
        };
        match tier {
            Tier::Common => other_spelling | UNCOMMON,
            Tier::Ordinary => other_spelling | RARE,
            Tier::Rare => other_spelling,
            Tier::OtherSpelling => 0,
        }
    }

    fn tier_of(&self, mask: u32) -> Tier {
        let tier =
            [Tier::Common, Tier::Ordinary, Tier::Rare].into_iter().find(|&tier| mask & self.bits_beyond(tier) == 0);
        tier.unwrap_or(Tier::OtherSpelling)
    }

    fn shelves(&self) -> impl Iterator<Item = Shelf<'_>> {
        let (mut text, mut masks) = (&*self.text, &*self.masks);
        (1..=LONGEST).rev().map(move |length| {
            let count = self.counts[length];
            let shelf = Shelf { length, text: &text[..count * length], masks: &masks[..count] };
            text = &text[count * length..];
            masks = &masks[count..];
            shelf
        })
    }
}

impl<'a> Shelf<'a> {
    fn word(self, number: usize) -> &'a str {
        &self.text[number * self.length..][..self.length]
    }

    /// Each word, with its mask.
    fn words(self) -> impl Iterator<Item = (&'a str, u32)> {
        self.masks.iter().enumerate().map(move |(number, &mask)| (self.word(number), u32::from_le_bytes(mask)))
    }

    fn contains(self, word: &str) -> bool {
        let (mut low, mut high) = (0, self.masks.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.word(middle).cmp(word) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return true,
            }
        }
        false
    }
}

/// Some tiles, arranged to tell quickly whether they make a word.
struct TileIndex {
    /// For each letter, a bit for every tile that shows it. The table is indexed by a letter's low byte.
    tiles: [Vec<(char, u32)>; 256],
}

impl TileIndex {
    fn of(tiles: &str) -> Self {
        let mut stock = Self { tiles: [const { Vec::new() }; 256] };
        for (tile, letter) in tiles.chars().enumerate() {
            let alike = &mut stock.tiles[usize::from(letter as u8)];
            match alike.iter_mut().find(|(other, _)| *other == letter) {
                Some((_, bits)) => *bits |= 1 << tile,
                None => alike.push((letter, 1 << tile)),
            }
        }
        stock
    }

    fn makes(&self, word: &str) -> bool {
        let mut used = 0;
        word.chars().all(|letter| {
            let showing = self.tiles[usize::from(letter as u8)].iter().find(|(other, _)| *other == letter);
            let free = showing.map_or(0, |(_, bits)| bits & !used);
            // This takes the lowest free tile.
            used |= free & free.wrapping_neg();
            free != 0
        })
    }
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
    fn the_built_in_list_is_generous_but_has_only_words() {
        let dictionary = Dictionary::built_in();
        let words = "a I colour color organise organize fen café mom math maths whiskey advisor offline rainforest orca \
                     app apps admin wifi vlog vlogged leant umami zen mojito merlot prosecco panko frisbee biro";
        for word in words.split(' ') {
            assert!(dictionary.contains(word), "{word}");
        }
        for word in ["", "b", "cs", "gs", "ks", "ann", "kW", "cat's", "xiv", "dvd", "london"] {
            assert!(!dictionary.contains(word), "{word}");
        }
    }

    #[test]
    fn a_word_has_a_tier_which_may_depend_on_the_spelling() {
        for (word, spelling, tier) in [
            ("COLOR", Spelling::Any, Tier::Common),
            ("COLOR", Spelling::British, Tier::OtherSpelling),
            ("COLOUR", Spelling::American, Tier::OtherSpelling),
            ("ORGANIZE", Spelling::British, Tier::Common),
            ("BANI", Spelling::Any, Tier::Ordinary),
            ("SATELLITED", Spelling::Any, Tier::Ordinary),
            ("PREEN", Spelling::Any, Tier::Common),
            ("PENG", Spelling::Any, Tier::Ordinary),
            ("TIMIDER", Spelling::Any, Tier::Rare),
            ("CALYCINE", Spelling::Any, Tier::Rare),
        ] {
            let dictionary = Dictionary { spelling, ..Dictionary::built_in() };
            let found = dictionary.made_from(word, Tier::OtherSpelling).into_iter().find(|found| found.text == word);
            assert_eq!(found.map(|found| found.tier), Some(tier), "{word}");
        }
    }

    #[test]
    fn a_pool_is_built_only_on_a_base_word_or_a_plain_plural() {
        let dictionary = Dictionary::built_in();
        let dealt: BTreeSet<_> = dictionary.words_to_deal().collect();
        assert!(["PHOTOGRAPH", "FIREPLACES"].iter().all(|word| dealt.contains(word)));
        for word in ["SATELLITED", "HEREAFTERS", "MINDEDNESS", "COLLECTING", "DISCOVERED", "APPRECIATES", "GENOCIDE"] {
            assert!(!dealt.contains(word), "{word}");
        }
    }

    #[test]
    fn a_file_keeps_only_plain_words() {
        let dictionary = Dictionary::read(b"  tea\r\ncaf\xe9\r\ntea's\nice-cream\nb2b\nAnn\ntea\n\"eat\",\n").unwrap();
        let words: Vec<_> = dictionary.made_from("ABBCEFINNST", Tier::Rare).iter().map(|word| word.text).collect();
        assert_eq!(words, ["CAFE", "EAT", "TEA"]);
    }

    #[test]
    fn a_language_keeps_its_own_letters_and_its_nouns() {
        let read = |text: &str, tag: &str| Dictionary::read_in(text.as_bytes(), tag.parse().unwrap()).unwrap();
        assert!(read("año", "es").contains("AÑO") && !read("año", "es").contains("ANO"));
        assert_eq!(read("кіт\nїжак", "uk").made_from("ЖАКЇТІ", Tier::Common).len(), 2);
        let german = "Haus\nBäume\nlaufen\ngehen\nlesen\nschön\nADAC";
        assert!(
            read(german, "de").contains("haus")
                && !read(german, "de").contains("adac")
                && read(german, "de").notes.is_empty()
        );
        assert!(
            !read(german, "auto").contains("haus") && read(german, "auto").notes.concat().contains("--language de")
        );
    }

    #[test]
    fn a_hunspell_file_gives_its_stems_and_a_file_that_is_mostly_skipped_says_why() {
        let stems = Dictionary::read(b"3\nhouse/SM\nthe/JG\tpo:det\nzoo").unwrap();
        assert!(stems.contains("house") && stems.contains("the") && stems.notes.concat().contains("inflections"));
        assert!(Dictionary::read(b"cat\nit's\nb2b\nx y").unwrap().notes.concat().contains("3 of its 4 entries"));
    }

    #[test]
    fn capitals_are_names_only_in_a_lower_case_file() {
        assert!(Dictionary::read(b"ANN\nCAT\ndog").unwrap().contains("ann"));
        assert_eq!(Dictionary::read(b"it's\n123\n").unwrap_err(), ReadError::NoUsableWords);
    }
}
