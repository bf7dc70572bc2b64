//! The tiles of a letter pool, as [`Letters`]: parsing them, shuffling them and matching a word to them.

use std::{fmt, str::FromStr};

use super::{SIZES, TRIALS, length};
use crate::{
    random::Random,
    words::{Dictionary, Language, Lettering, Offensive, Tier, cells},
};

/// Why a pool or a game of it cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PoolError {
    /// A tile is not a letter.
    #[error("a pool takes letters, such as A to Z, and {0:?} is not one")]
    NotALetter(char),
    /// There are too few or too many tiles.
    #[error("a pool has {} to {} letters, not {size}", SIZES.start(), SIZES.end(), size = .0)]
    Size(usize),
    /// There are too few or too many trials.
    #[error("a game has {} to {} trials, not {trials}", TRIALS.start(), TRIALS.end(), trials = .0)]
    Trials(usize),
    /// The tiles make no common word of at least this many letters, so there is nothing to find.
    #[error("these tiles make no common word of {0} letters or more")]
    NoWords(usize),
}

/// The tiles of a pool, in the order that they lie.
///
/// ```
/// use wordhoard::{Dictionary, Letters};
///
/// let letters: Letters = "tac".parse()?;
/// assert_eq!(letters.solve(&Dictionary::built_in()), ["ACT", "CAT", "AT", "TA", "A"]);
/// # Ok::<(), wordhoard::PoolError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters(pub(super) String);

impl Letters {
    pub(crate) fn read(text: &str, language: Language) -> Result<Self, PoolError> {
        let letters = cells::capitals(text, Lettering::folded(language)).replace([' ', ','], "");
        match letters.chars().find(|letter| !letter.is_alphabetic()) {
            Some(other) => Err(PoolError::NotALetter(other)),
            None if SIZES.contains(&length(&letters)) => Ok(Self(letters)),
            None => Err(PoolError::Size(length(&letters))),
        }
    }

    /// The tiles, in capitals.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Every word that the tiles make, in capitals: longest first, then alphabetically.
    pub fn solve<'a>(&self, dictionary: &'a Dictionary) -> Vec<&'a str> {
        dictionary.made_from(&self.0, Tier::Rare).iter().map(|word| word.text).collect()
    }

    pub(crate) fn count(&self) -> usize {
        length(&self.0)
    }

    /// A sentence about the first letter of `entry` that has no tile.
    pub(super) fn shortfall(&self, entry: &str) -> Option<String> {
        let (letter, _) = entry.chars().zip(self.tiles_for(entry)).find(|(_, tile)| tile.is_none())?;
        Some(match self.0.matches(letter).count() {
            0 => format!("There is no {letter}."),
            1 => format!("There is only one {letter}."),
            2 => format!("There are only two {letter}s."),
            count => format!("There are only {count} {letter}s."),
        })
    }

    /// The tile that each letter of `entry` takes, or `None` where the pool has no more of it.
    pub(crate) fn tiles_for(&self, entry: &str) -> Vec<Option<usize>> {
        let mut free: Vec<Option<char>> = self.0.chars().map(Some).collect();
        let take = |letter| {
            let tile = free.iter().position(|&tile| tile == Some(letter))?;
            free[tile] = None;
            Some(tile)
        };
        entry.chars().map(take).collect()
    }

    /// Lays the tiles in a new order that spells nothing offensive, and says whether it found one.
    pub(crate) fn shuffle(&mut self, random: &mut Random, offensive: &Offensive) -> bool {
        const TRIES: usize = 50;
        let mut tiles: Vec<char> = self.0.chars().collect();
        for _ in 0..TRIES {
            random.shuffle(&mut tiles);
            let order: String = tiles.iter().collect();
            if order != self.0 && !offensive.is_spelt_in(&order) {
                self.0 = order;
                return true;
            }
        }
        false
    }
}

/// Case and accents do not matter, and spaces or commas may stand between the letters.
impl FromStr for Letters {
    type Err = PoolError;

    fn from_str(text: &str) -> Result<Self, PoolError> {
        Self::read(text, Language::default())
    }
}

/// The tiles with a space between them.
impl fmt::Display for Letters {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.chars().map(String::from).collect::<Vec<_>>().join(" "))
    }
}
