//! Seeded random numbers. This is the only file that knows which generator is used.
//!
//! A seed must give the same puzzle on every machine, so the generator is a named, portable one. Ranges and shuffles
//! are implemented here, because `rand` may change its own between versions.

use std::hash::{BuildHasher, RandomState};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Generated seeds stay below this, so that they are short enough to copy from a printed sheet.
const SEED_LIMIT: u64 = 1_000_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The same seed gives unrelated numbers for each `purpose`.
    pub(crate) fn new(seed: u64, purpose: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ purpose))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number in `0..limit`.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.bits()) * limit as u128) >> 64) as usize
    }

    /// Picks one item. Panics if `items` is empty.
    pub(crate) fn choose<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.bits() % SEED_LIMIT
    }
}

/// Returns an unpredictable seed, drawn afresh on every call.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0_u8) % SEED_LIMIT
}

/// A hash that is the same on every machine (FNV-1a). It turns a name into a `purpose`.
pub(crate) fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
