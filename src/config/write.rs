//! Settings as text: all of them, or one changed in a file that keeps its comments.

use std::path::PathBuf;

use strum::VariantArray;
use toml_edit::{Array, DocumentMut, Item, TomlError, Value};

use super::{Settings, ThemeName};
use crate::{
    pool,
    search::{Level, SIDES, Size},
};

/// A commented file that shows every key. The copy at the top of the repository is there to be edited.
pub(crate) const TEMPLATE: &str = include_str!("../../assets/config.toml");

/// The settings that can be changed on screen.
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
        let (_, _, value) = self.entry(settings);
        value.as_str().map_or_else(|| value.to_string(), str::to_owned)
    }

    /// `file` with this one setting as it now is.
    pub(crate) fn written_into(self, file: &str, settings: &Settings) -> Result<String, TomlError> {
        let (table, key, mut value) = self.entry(settings);
        let mut document: DocumentMut = file.parse()?;
        let table = document.entry(table).or_insert_with(toml_edit::table);
        if let Some(old) = table.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        if table.is_table_like() {
            table[key] = Item::Value(value);
        }
        if let (Self::Level, Some(table)) = (self, table.as_table_like_mut()) {
            table.remove("directions");
        }
        Ok(document.to_string())
    }

    fn entry(self, settings: &Settings) -> (&'static str, &'static str, Value) {
        match self {
            Self::PoolSize => ("pool", "size", number(settings.pool.size)),
            Self::Trials => ("pool", "trials", number(settings.pool.trials)),
            Self::GridSize => match settings.search.size {
                Size::Fixed { width, height } if width == height => ("search", "size", number(width)),
                size => ("search", "size", text(size)),
            },
            Self::Level => ("search", "level", text(settings.search.level)),
            Self::Theme => ("ui", "theme", text(settings.ui.theme)),
        }
    }
}

impl Settings {
    /// Every setting that has a value, as a file that would give the same.
    pub(crate) fn to_toml(&self) -> String {
        let Self { pool, search, print, ui, offensive, keys } = self;
        let path = |path: &Option<PathBuf>| path.as_ref().map(|path| text(path.display()));
        let others = [
            ("pool", "draw", Some(text(pool.draw))),
            ("pool", "time", Some(number(pool.time))),
            ("pool", "plain", Some(pool.plain.into())),
            ("pool", "dictionary", path(&pool.dictionary)),
            ("search", "accents", Some(text(search.accents))),
            ("search", "clues", Some(search.clues.into())),
            ("search", "directions", (!search.directions.is_empty()).then(|| list(&search.directions))),
            ("search", "topic", search.topic.map(|topic| text(topic.name()))),
            ("search", "pick", search.pick.map(number)),
            ("search", "shape", path(&search.shape)),
            ("print", "paper", Some(text(print.paper))),
            ("print", "lowercase", Some(print.lowercase.into())),
            ("print", "no-key", Some(print.no_key.into())),
            ("print", "font", path(&print.font)),
            ("ui", "mouse", Some(ui.mouse.into())),
            ("words", "block", Some(list(offensive.blocked.iter()))),
            ("words", "allow", Some(list(offensive.allowed.iter()))),
        ];
        let others = others.into_iter().filter_map(|(table, key, value)| Some((table, key, value?)));
        let bindings = keys.bindings().iter().map(|binding| ("keys", binding.name, list(&binding.keys)));
        let mut document = DocumentMut::new();
        for (table, key, value) in
            Setting::ALL.map(|setting| setting.entry(self)).into_iter().chain(others).chain(bindings)
        {
            document.entry(table).or_insert_with(toml_edit::table)[key] = Item::Value(value);
        }
        document.to_string()
    }
}

fn number(number: usize) -> Value {
    (number as i64).into()
}

fn text(value: impl ToString) -> Value {
    value.to_string().into()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> Value {
    Array::from_iter(items.into_iter().map(text)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_level_replaces_the_directions() {
        let file = Setting::Level.written_into("[search]\ndirections = ['E']\n", &Settings::default());
        assert_eq!(file.unwrap(), "[search]\nlevel = \"hard\"\n");
    }

    #[test]
    fn a_change_keeps_comments_and_other_keys() {
        let mut settings = Settings::default();
        Setting::Trials.step(&mut settings, 1);
        let file = "# mine\n[pool]\nsize = 7\n# short games\ntrials = 3  # for now\n";
        assert_eq!(Setting::Trials.written_into(file, &settings).unwrap(), file.replace('3', "11"));
        assert_eq!(
            Setting::Theme.written_into(file, &settings).unwrap(),
            format!("{file}\n[ui]\ntheme = \"terminal\"\n")
        );
    }
}
