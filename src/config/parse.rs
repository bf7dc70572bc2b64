//! From the text of a settings file to [`Settings`], or to an error with its line.

use std::{
    fmt,
    ops::{Range, RangeInclusive},
    path::{Path, PathBuf},
    str::FromStr,
};

use strum::VariantArray;
use toml::de::{DeTable, DeValue};

use super::{Keymap, PICKS, Settings, TIMES, number_in};
use crate::{
    pool,
    search::{Shape, parse_directions},
    text::{
        self, ReadError, named,
        wording::{nearest, quoted, shortened},
    },
};

const TABLES: [&str; 6] = ["pool", "search", "print", "ui", "words", "keys"];

type Setter = fn(&mut Settings, Value) -> Result<(), String>;

/// Every key outside `[keys]`: its table, its name, and how its value is taken.
#[rustfmt::skip]
const KEYS: [(&str, &str, Setter); 22] = [
    ("pool",   "size",       |to, value| value.number(pool::SIZES).map(|it| to.pool.size = it)),
    ("pool",   "trials",     |to, value| value.number(pool::TRIALS).map(|it| to.pool.trials = it)),
    ("pool",   "draw",       |to, value| value.named().map(|it| to.pool.draw = it)),
    ("pool",   "time",       |to, value| value.number(TIMES).map(|it| to.pool.time = it)),
    ("pool",   "plain",      |to, value| value.switch().map(|it| to.pool.plain = it)),
    ("pool",   "dictionary", |to, value| value.path().map(|it| to.pool.dictionary = Some(it))),
    ("search", "size",       |to, value| value.parsed().map(|it| to.search.size = it)),
    ("search", "level",      |to, value| value.parsed().map(|it| to.search.level = it)),
    ("search", "accents",    |to, value| value.parsed().map(|it| to.search.accents = it)),
    ("search", "clues",      |to, value| value.switch().map(|it| to.search.clues = it)),
    ("search", "directions", |to, value| parse_directions(&value.texts()?.join(",")).map(|it| to.search.directions = it)),
    ("search", "topic",      |to, value| value.parsed().map(|it| to.search.topic = Some(it))),
    ("search", "pick",       |to, value| value.number(PICKS).map(|it| to.search.pick = Some(it))),
    ("search", "shape",      |to, value| value.shape().map(|it| to.search.shape = Some(it))),
    ("print",  "paper",      |to, value| value.named().map(|it| to.print.paper = it)),
    ("print",  "lowercase",  |to, value| value.switch().map(|it| to.print.lowercase = it)),
    ("print",  "no-key",     |to, value| value.switch().map(|it| to.print.no_key = it)),
    ("print",  "font",       |to, value| value.path().map(|it| to.print.font = Some(it))),
    ("ui",     "theme",      |to, value| value.named().map(|it| to.ui.theme = it)),
    ("ui",     "mouse",      |to, value| value.switch().map(|it| to.ui.mouse = it)),
    ("words",  "block",      |to, value| value.words().map(|it| it.iter().for_each(|word| to.offensive.block(word)))),
    ("words",  "allow",      |to, value| value.words().map(|it| it.iter().for_each(|word| to.offensive.allow(word)))),
];

/// Whether a `config.toml` that was merely found is this program's. It is told without parsing,
/// so that a slip in it gets an error and is not passed over.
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

/// `folder` is where the file is, for the paths in it.
pub(crate) fn parse(text: &str, folder: &Path) -> Result<Settings, ReadError> {
    let error = |span: Range<usize>, cause: String| {
        let line = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        ReadError::Line { line, cause: text::one_line(&format!("{cause}.")) }
    };
    let file = DeTable::parse(text).map_err(|fault| {
        error(fault.span().unwrap_or_default(), format!("this is not valid TOML: {}", shortened(fault.message(), 200)))
    })?;
    let mut settings = Settings::default();
    let mut rebound = Vec::new();
    for (name, table) in file.get_ref() {
        let (table_name, table) = match (&**name.get_ref(), table.get_ref().as_table()) {
            (known, Some(table)) if TABLES.contains(&known) => (known, table),
            (other, Some(_)) => {
                return Err(error(
                    name.span(),
                    unknown(format!("there is no table {}", quoted(other)), other, &TABLES),
                ));
            }
            (other, None) => {
                return Err(error(
                    name.span(),
                    misplaced(other)
                        .unwrap_or_else(|| format!("{} must stand in a table such as [pool]", quoted(other))),
                ));
            }
        };
        for (key, value) in table {
            let key_name = key.get_ref().replace('_', "-");
            let names = names_in(table_name);
            if !names.contains(&key_name.as_str()) {
                let cause = unknown(format!("[{table_name}] has no key {}", quoted(key.get_ref())), &key_name, &names);
                return Err(error(key.span(), misplaced(&key_name).unwrap_or(cause)));
            }
            let taken = Value { value: value.get_ref(), folder };
            match KEYS.iter().find(|&&(table, name, _)| table == table_name && name == key_name) {
                Some((_, _, set)) => set(&mut settings, taken),
                None => taken.keys().map(|keys| settings.keys.rebind(&key_name, keys)),
            }
            .map_err(|allowed| {
                let written = shortened(text.get(value.span()).unwrap_or_default(), 40);
                error(key.span(), format!("{key_name} cannot be {written}: {allowed}"))
            })?;
            if table_name == "keys" {
                rebound.push((key_name, key.span()));
            }
        }
    }
    match rebound.into_iter().find_map(|(name, span)| Some((span, settings.keys.clash(&name)?))) {
        Some((span, cause)) => Err(error(span, cause)),
        None => Ok(settings),
    }
}

fn names_in(table: &str) -> Vec<&'static str> {
    match table {
        "keys" => Keymap::default().bindings().iter().map(|binding| binding.name).collect(),
        _ => KEYS.iter().filter(|key| key.0 == table).map(|key| key.1).collect(),
    }
}

fn unknown(what: String, name: &str, known: &[&str]) -> String {
    let guess = nearest(name, known.iter().copied()).map_or(".".to_owned(), |near| format!("; did you mean {near}?"));
    format!("{what}{guess} Use one of {}", known.join(", "))
}

fn misplaced(name: &str) -> Option<String> {
    let tables: Vec<String> = KEYS.iter().filter(|key| key.1 == name).map(|key| format!("[{}]", key.0)).collect();
    (!tables.is_empty()).then(|| format!("{name} belongs under {}. Move it there", tables.join(" or ")))
}

/// A value on its way into a setting. Errors say what is allowed.
#[derive(Clone, Copy)]
struct Value<'a> {
    value: &'a DeValue<'a>,
    folder: &'a Path,
}

impl Value<'_> {
    /// A number or a string as a flag would give it. Anything else is no valid text, either.
    fn text(self) -> String {
        match self.value {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => {
                i64::from_str_radix(number.as_str(), number.radix()).map_or(String::new(), |n| n.to_string())
            }
            _ => String::new(),
        }
    }

    fn parsed<T: FromStr<Err: ToString>>(self) -> Result<T, String> {
        self.text().parse().map_err(|allowed: T::Err| allowed.to_string())
    }

    fn named<T: VariantArray + fmt::Display + Copy>(self) -> Result<T, String> {
        named(&self.text()).map_err(|allowed| allowed.to_string())
    }

    fn number(self, range: RangeInclusive<usize>) -> Result<usize, String> {
        number_in(range, self.text())
    }

    fn switch(self) -> Result<bool, String> {
        self.value.as_bool().ok_or_else(|| "use true or false".to_owned())
    }

    fn path(self) -> Result<PathBuf, String> {
        let path = self.value.as_str().filter(|path| !path.is_empty());
        path.map(|path| self.folder.join(path)).ok_or_else(|| "use the path of a file, in quotes".to_owned())
    }

    fn shape(self) -> Result<PathBuf, String> {
        match self.text() {
            name if Shape::named(&name).is_some() => Ok(name.into()),
            _ => self.path().map_err(|_| "use circle, diamond, heart, star or the path of a file".to_owned()),
        }
    }

    /// One string, or a list of them.
    fn texts(self) -> Result<Vec<String>, String> {
        let texts: Option<Vec<&str>> = match self.value {
            DeValue::Array(items) => items.iter().map(|item| item.get_ref().as_str()).collect(),
            other => other.as_str().map(|text| vec![text]),
        };
        Ok(texts.ok_or("use text in quotes, or a list of it")?.into_iter().map(str::to_owned).collect())
    }

    fn words(self) -> Result<Vec<String>, String> {
        let words = self.texts()?;
        let has_two_letters = |word: &String| word.chars().filter(|c| c.is_alphanumeric()).nth(1).is_some();
        if words.iter().all(has_two_letters) { Ok(words) } else { Err("use words of two letters or more".to_owned()) }
    }

    fn keys(self) -> Result<Vec<super::Key>, String> {
        match self.texts()? {
            texts if texts.is_empty() => Err("name at least one key".to_owned()),
            texts => texts.iter().map(|text| text.parse()).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Action, Context, Key, TEMPLATE};

    fn read(text: &str) -> Result<Settings, String> {
        parse(text, Path::new("folder")).map_err(|error| error.to_string())
    }

    #[test]
    fn the_template_shows_every_key_and_changes_no_default() {
        assert_eq!(read(TEMPLATE).unwrap().to_toml(), Settings::default().to_toml());
        let uncommented =
            TEMPLATE.lines().map(|line| line.strip_prefix("# ").filter(|line| line.contains(" = ")).unwrap_or(line));
        let uncommented = Vec::from_iter(uncommented).join("\n");
        let tables: toml::Table = uncommented.parse().unwrap();
        for table in TABLES {
            assert_eq!(tables[table].as_table().unwrap().len(), names_in(table).len(), "[{table}]");
        }
        let shown = read(&uncommented).unwrap().to_toml();
        assert_eq!(shown.split("[keys]").last(), Settings::default().to_toml().split("[keys]").last());
        assert_eq!(parse(&shown, Path::new("")).unwrap().to_toml(), shown);
    }

    #[test]
    fn errors_name_the_line_and_what_is_allowed() {
        for (text, error) in [
            ("[pool]\n\ntrails = 3", "line 3: [pool] has no key \"trails\"; did you mean trials?"),
            ("[pool]\nsize = 40", "line 2: size cannot be 40: use a whole number from 3 to 26."),
            ("[search]\nlevel = 3.5", "line 2: level cannot be 3.5: use one of easy, medium, hard, expert."),
            ("[serch]", "line 1: there is no table \"serch\"; did you mean search?"),
            ("[ui]\ntrials = 3", "line 2: trials belongs under [pool]."),
            ("[pool]\nsize = ", "line 2: this is not valid TOML"),
            ("[keys]\nhint = \"tab\"", "line 2: Tab is bound to both hint and answers."),
            ("[keys]\nanswers = \"a\"", "line 2: the key for answers clashes with typing"),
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
    fn paths_are_relative_to_the_file() {
        let settings = read("[pool]\ndictionary = \"w.txt\"\n[search]\nshape = \"heart\"").unwrap();
        assert_eq!(settings.pool.dictionary.unwrap(), Path::new("folder/w.txt"));
        assert_eq!(settings.search.shape.unwrap(), Path::new("heart"));
    }

    #[test]
    fn another_programs_file_is_not_ours() {
        assert!(is_ours("[ pool ] # tiles\nsize = ") && is_ours("search.size = 9"));
        assert!(!is_ours("[build]\npool = 4") && !is_ours("search = true"));
    }
}
