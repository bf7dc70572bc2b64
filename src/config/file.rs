//! Converts between [`Settings`] and the text of a settings file. It can parse a file, print all the settings, or
//! change one key while keeping the user's comments.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    path::Path,
};

use toml::de::DeTable;
use toml_edit::{Document, DocumentMut, Item, TomlError};

use super::Settings;
use crate::{
    puzzle::{SearchSettings, Shape},
    text,
    text::{
        ReadError,
        wording::{nearest, quoted, shortened},
    },
};

/// A commented file that shows every key.
pub(crate) const TEMPLATE: &str = include_str!("../../assets/config.toml");

/// Whether a `config.toml` in the current folder belongs to this program. A `[pool]` or `[search]` header is enough
/// even if the file does not parse, so that a mistake in it is reported rather than ignored.
pub(crate) fn is_ours(text: &str) -> bool {
    let mut bare_lines =
        text.lines().map(|line| line.split('#').next().unwrap_or_default().replace([' ', '\t', '"', '\''], ""));
    bare_lines.any(|line| line == "[pool]" || line == "[search]")
        || DeTable::parse(text).is_ok_and(|file| {
            file.get_ref()
                .iter()
                .any(|(name, value)| ["pool", "search"].contains(&&**name.get_ref()) && value.get_ref().is_table())
        })
}

/// Parses a settings file, whose paths are relative to `folder`. `migrate` runs before the key bindings are checked.
pub(crate) fn parse(text: &str, folder: &Path, migrate: fn(&mut Settings)) -> Result<Settings, ReadError> {
    let error_at = |offset: usize, cause: &str| {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let written = shortened(text.lines().nth(line).unwrap_or_default().trim(), 40);
        ReadError::Line { line: line + 1, cause: text::one_line(&format!("`{written}`: {cause}.")) }
    };
    let mut settings: Settings = toml::from_str(text)
        .map_err(|error| error_at(error.span().unwrap_or_default().start, &reworded(error.message())))?;
    migrate(&mut settings);
    if let Some((offset, cause)) = settings.keys.clash() {
        return Err(error_at(offset, &cause));
    }
    let drawing = if let Some(Shape::Drawn(path, _)) = &mut settings.search.shape { Some(path) } else { None };
    for path in [settings.pool.dictionary.as_mut(), settings.print.font.as_mut(), drawing].into_iter().flatten() {
        *path = folder.join(&path);
    }
    Ok(settings)
}

/// Rewords serde's message for a user, with a guess at what a misspelt key was meant to be.
fn reworded(message: &str) -> String {
    let Some(names) = message.strip_prefix("unknown field") else {
        return shortened(&message.replace("a boolean", "true or false"), 400);
    };
    let mut names = names.split('`').skip(1).step_by(2);
    let written = names.next().unwrap_or_default();
    let known: Vec<_> = names.filter(|name| !name.contains('_')).collect();
    let guess =
        nearest(written, known.iter().copied()).map_or(".".to_owned(), |near| format!("; did you mean {near}?"));
    format!("there is no {} here{guess} Use one of {}", quoted(written), known.join(", "))
}

impl Settings {
    /// Returns every setting that has a value, as the text of an equivalent settings file.
    pub(crate) fn to_toml(&self) -> String {
        let search = SearchSettings { plain: self.search.plain, ..SearchSettings::from(&self.search.options()) };
        toml::to_string(&Self { search, ..self.clone() }).unwrap_or_else(|error| format!("# {error}\n"))
    }

    /// The table and the key of each setting whose value is not what it was `before`.
    pub(crate) fn keys_changed_from(&self, before: &Self) -> Vec<(String, String)> {
        let values = |settings: &Self| -> BTreeMap<(String, String), toml::Value> {
            let tables: BTreeMap<String, toml::Table> = toml::from_str(&settings.to_toml()).unwrap_or_default();
            let with_table = |(table, keys): (String, toml::Table)| {
                keys.into_iter().map(move |(key, value)| ((table.clone(), key), value))
            };
            tables.into_iter().flat_map(with_table).collect()
        };
        let (old, new) = (values(before), values(self));
        let keys: BTreeSet<_> = old.keys().chain(new.keys()).collect();
        keys.into_iter().filter(|key| old.get(key) != new.get(key)).cloned().collect()
    }

    /// Returns `file` with one key updated to its value in these settings. A key that has no value is commented out.
    pub(crate) fn written_into(&self, file: &str, table: &str, key: &str) -> Result<String, TomlError> {
        let current: DocumentMut = self.to_toml().parse()?;
        let value = current.get(table).and_then(|table| table.get(key)?.as_value()).cloned();
        if value.is_none()
            && let Some(lines) = lines_of(&Document::parse(file)?, table, key)
        {
            let commented: String = file[lines.clone()].split_inclusive('\n').map(|line| format!("# {line}")).collect();
            return Ok([&file[..lines.start], &commented, &file[lines.end..]].concat());
        }
        let mut document: DocumentMut = file.parse()?;
        if let Some(stored) = document.entry(table).or_insert_with(toml_edit::table).as_table_like_mut() {
            match value {
                Some(mut value) => {
                    let old = stored.entry(key).or_insert(Item::None);
                    *value.decor_mut() = old.as_value().map(|old| old.decor().clone()).unwrap_or_default();
                    *old = Item::Value(value);
                }
                None => _ = stored.remove(key),
            }
        }
        Ok(document.to_string())
    }
}

/// Returns the span from the start of a key's line to the end of its value, or `None` for a key in an inline table.
fn lines_of(file: &Document<&str>, table: &str, key: &str) -> Option<Range<usize>> {
    let value = file.get(table)?.as_table()?.get(key)?.span()?;
    Some(file.raw()[..value.start].rfind('\n').map_or(0, |end| end + 1)..value.end)
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, path::Path};

    use super::*;
    use crate::config::{Action, Context, Key, TEMPLATE};

    fn read(text: &str) -> Result<Settings, String> {
        parse(text, Path::new("folder"), |_| {}).map_err(|error| error.to_string())
    }

    #[test]
    fn the_template_shows_every_key_and_changes_no_default() {
        assert_eq!(read(TEMPLATE).unwrap().to_toml(), Settings::default().to_toml());
        let uncommented =
            TEMPLATE.lines().map(|line| line.strip_prefix("# ").filter(|line| line.contains(" = ")).unwrap_or(line));
        let uncommented = uncommented.into_iter().collect::<Vec<_>>().join("\n");
        let shown = read(&uncommented).unwrap().to_toml();
        let keys = |file: &str| {
            let tables: BTreeMap<String, toml::Table> = toml::from_str(file).unwrap();
            tables.into_values().flat_map(|table| table.into_iter().map(|(key, _)| key)).collect::<Vec<_>>()
        };
        assert_eq!(keys(&uncommented), keys(&shown));
        for (listed, usual) in read(&uncommented).unwrap().keys.0.iter().zip(Settings::default().keys.0) {
            assert!(listed.rebound_at.is_some() && (listed.keys == usual.keys || usual.keys.is_empty()), "{listed:?}");
        }
        assert_eq!(read(&Settings::default().to_toml()).unwrap().keys.letters_bound_in_a_search(), []);
        assert_eq!(parse(&shown, Path::new(""), |_| {}).unwrap().to_toml(), shown);
    }

    #[test]
    fn errors_name_the_line_and_what_is_allowed() {
        for (text, error) in [
            (
                "[pool]\n\ntrails = 3",
                "line 3: `trails = 3`: there is no \"trails\" here; did you mean trials? Use one of mode, size,",
            ),
            ("[pool]\nsize = 40", "line 2: `size = 40`: use a whole number from 3 to 26."),
            ("[search]\nlevel = 3.5", "line 2: `level = 3.5`: use one of easy, medium, hard, expert."),
            ("[serch]", "line 1: `[serch]`: there is no \"serch\" here; did you mean search?"),
            ("[ui]\nmouse = 1", "line 2: `mouse = 1`: invalid type: integer `1`, expected true or false."),
            ("[pool]\nsize = ", "line 2: `size =`: "),
            ("[keys]\n\nhnt = 'F2'", "line 3: `hnt = 'F2'`: use one of up, down,"),
            ("[keys]\n\nhint = 'F99'", "line 3: `hint = 'F99'`: use one character"),
            ("[keys]\nhint = 'tab'\nanswers = 'tab'", "line 2: `hint = 'tab'`: Tab is bound to both hint and answers."),
            ("[keys]\nopen = 'Ctrl-C'", "line 2: `open = 'Ctrl-C'`: Ctrl-C is bound to both open and quit."),
            ("[keys]\nanswers = 'a'", "line 2: `answers = 'a'`: the key for answers clashes with typing"),
        ] {
            let found = read(text).unwrap_err();
            assert!(found.starts_with(error), "{found}");
        }
    }

    #[test]
    fn two_actions_can_swap_keys() {
        let keys = read("[keys]\nhint = \"tab\"\nanswers = [\"ctrl+t\", \"F2\"]").unwrap().keys;
        assert_eq!(keys.action(Context::Pool, Key::Tab), Some(Action::Hint));
        assert_eq!(keys.action(Context::Search, Key::Function(2)), Some(Action::Answers));
    }

    #[test]
    fn a_users_key_beats_any_default_where_the_two_meet() {
        let settings = read("[keys]\nhint = ['Tab', '?']").unwrap();
        for keys in [read(&settings.to_toml()).unwrap().keys, settings.keys] {
            assert_eq!(keys.keys_of(Context::Pool, Action::Hint), [Key::Tab, Key::Char('?')]);
            assert_eq!(keys.keys_of(Context::Pool, Action::Help), [Key::Function(1)]);
            assert_eq!(keys.action(Context::Menu, Key::Char('?')), Some(Action::Help));
        }
        let keys = read("[keys]\nhint = 'Ctrl-U'").unwrap().keys;
        assert_eq!(keys.action(Context::Pool, Key::Ctrl('u')), Some(Action::Hint));
        assert_eq!(keys.action(Context::Pool, Key::Ctrl('w')), Some(Action::Clear));
        let keys = read("[keys]\nquit = 'Ctrl-O'\nchoose = 'Ctrl-P'").unwrap().keys;
        assert_eq!(keys.action(Context::Make, Key::Ctrl('o')), Some(Action::Quit));
        assert_eq!(keys.action(Context::Make, Key::Ctrl('p')), Some(Action::Choose));
    }

    #[test]
    fn paths_are_relative_to_the_file() {
        let settings = read("[pool]\ndictionary = \"w.txt\"\n[search]\nshape = \"heart\"").unwrap();
        assert_eq!(settings.pool.dictionary.unwrap(), Path::new("folder/w.txt"));
        assert_eq!(settings.search.shape, Some(Shape::Heart));
        assert_eq!(
            read("search.shape = 'tree.txt'").unwrap().search.options().shape.file(),
            Some(Path::new("folder/tree.txt"))
        );
    }

    #[test]
    fn another_programs_file_is_not_ours() {
        assert!(is_ours("[ pool ] # tiles\nsize = ") && is_ours("search.size = 9"));
        assert!(!is_ours("[build]\npool = 4") && !is_ours("search = true"));
    }

    #[test]
    fn values_may_be_written_as_their_flags_take_them() {
        let loose = "[pool]\nsize = '7'\ndraw = 'Uniform'\n[search]\ndirections = 'e, s'\n[print]\nno_key = true\n\
                     [words]\nblock = 'sprout'\n[keys]\nend_game = 'F9'";
        let strict = "[pool]\nsize = 7\ndraw = 'uniform'\n[search]\ndirections = ['E', 'S']\n[print]\nno-key = true\n\
                      [words]\nblock = ['sprout']\n[keys]\nend-game = ['F9']";
        assert_eq!(read(loose).unwrap().to_toml(), read(strict).unwrap().to_toml());
    }

    #[test]
    fn a_change_keeps_comments_and_other_keys() {
        let settings = read("pool.trials = 11").unwrap();
        let file = "# mine\n[pool]\nsize = 7\n# short games\ntrials = 3  # for now\n";
        assert_eq!(settings.written_into(file, "pool", "trials").unwrap(), file.replace('3', "11"));
        assert_eq!(settings.written_into(file, "ui", "mouse").unwrap(), format!("{file}\n[ui]\nmouse = true\n"));
    }

    #[test]
    fn a_key_that_loses_its_value_is_commented_out_with_its_comments() {
        for (before, after) in [
            ("[search]\n# mine\ndirections = 'E' # why\n", "[search]\n# mine\n# directions = 'E' # why\n"),
            ("search.directions = [\n  'E', # across\n]\n", "# search.directions = [\n#   'E', # across\n# ]\n"),
            ("search = { directions = 'E', size = 9 }\n", "search = { size = 9 }\n"),
        ] {
            assert_eq!(Settings::default().written_into(before, "search", "directions").unwrap(), after);
        }
    }
}
