//! The settings that can be changed on screen.

use strum::VariantArray;

use super::{Settings, ThemeName};
use crate::{
    pool,
    search::{Level, SIDES, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    PoolSize,
    Trials,
    GridSize,
    Level,
    Theme,
}

impl Setting {
    pub(crate) const ALL: [Self; 5] = [Self::PoolSize, Self::Trials, Self::GridSize, Self::Level, Self::Theme];
    /// The built-in topics need this much room.
    const SMALLEST_GRID: usize = 6;

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::PoolSize => "Pool size",
            Self::Trials => "Trials",
            Self::GridSize => "Grid size",
            Self::Level => "Level",
            Self::Theme => "Theme",
        }
    }

    /// Moves to the next value, or the one before. Numbers stop at their limits, and names go round.
    pub(crate) fn step(self, settings: &mut Settings, by: isize) {
        fn cycled<T: Copy + PartialEq>(names: &[T], value: T, by: isize) -> T {
            let at = names.iter().position(|&other| other == value).unwrap_or(0);
            names[(at + names.len()).saturating_add_signed(by) % names.len()]
        }
        let moved = |value: usize, least: &usize, most: &usize| value.saturating_add_signed(by).clamp(*least, *most);
        let Settings { pool, search, ui, .. } = settings;
        match self {
            Self::PoolSize => pool.size = moved(pool.size, pool::SIZES.start(), pool::SIZES.end()),
            Self::Trials => pool.trials = moved(pool.trials, pool::TRIALS.start(), pool::TRIALS.end()),
            Self::GridSize => {
                search.size = match search.size {
                    Size::Fixed { width, height } => {
                        Size::square(moved(width.max(height), &Self::SMALLEST_GRID, SIDES.end()))
                    }
                    Size::Auto => Size::default(),
                }
            }
            // Directions replace a level's own, so it would seem to do nothing while they stayed.
            Self::Level => (search.level, search.directions) = (cycled(Level::VARIANTS, search.level, by), Vec::new()),
            Self::Theme => ui.theme = cycled(ThemeName::VARIANTS, ui.theme, by),
        }
    }

    pub(crate) fn shown(self, settings: &Settings) -> String {
        match self {
            Self::PoolSize => settings.pool.size.to_string(),
            Self::Trials => settings.pool.trials.to_string(),
            Self::GridSize => settings.search.size.to_string(),
            Self::Level => settings.search.level.to_string(),
            Self::Theme => settings.ui.theme.to_string(),
        }
    }

    /// Its table in the file, and the keys there that it changes.
    pub(crate) fn keys(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::PoolSize => ("pool", &["size"]),
            Self::Trials => ("pool", &["trials"]),
            Self::GridSize => ("search", &["size"]),
            Self::Level => ("search", &["level", "directions"]),
            Self::Theme => ("ui", &["theme"]),
        }
    }
}
