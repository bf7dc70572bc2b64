//! How long the seeded random tests run.

use proptest::test_runner::{Config, RngSeed};

/// In full where `WORDHOARD_LONG_TESTS` is set, as in CI, and otherwise a tenth.
pub(crate) fn test_length(in_full: usize) -> usize {
    if std::env::var_os("WORDHOARD_LONG_TESTS").is_some() { in_full } else { in_full / 10 }
}

/// For a property test that tries the same cases on every run.
pub(crate) fn seeded_cases(in_full: usize) -> Config {
    Config {
        cases: test_length(in_full) as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
