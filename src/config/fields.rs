//! The fields of the settings that need a check of their own.

use std::ops::RangeInclusive;

use serde::Deserializer;

use crate::choice::value::{number_in, parsed};
use crate::games::pool;

/// Seconds for a timed pool. 0 is no limit.
pub(crate) const TIMES: RangeInclusive<usize> = 0..=86_400;

pub(super) fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(pool::SIZES, text))
}

pub(super) fn trials<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(pool::TRIALS, text))
}

pub(super) fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    parsed(from, |text| number_in(TIMES, text))
}
