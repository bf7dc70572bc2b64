//! The day's letter pool, in which one word uses every tile.

use super::PoolPlay;
use crate::{
    config::PoolSettings,
    pool::{Draw, PoolError},
    stop::Stop,
    words::{Dictionary, Offensive},
};

pub(crate) const SUBJECT: &str = "an anagram";

pub(crate) fn deal(seed: u64) -> Result<PoolPlay, PoolError> {
    let settings = PoolSettings { draw: Draw::Anagram, ..PoolSettings::default() };
    PoolPlay::deal(&settings, None, &Dictionary::built_in(), &Offensive::default(), seed, &Stop::default())
}
