//! An empty home folder to run the program in, so that no test meets the user's own settings or games.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_wordhoard");

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

pub(crate) fn fixture_text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

/// Its name has a space and letters beyond ASCII. It is also the current folder,
/// and starts with the reference list in `words.txt`.
pub(crate) struct Home(TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::with_prefix("Zoë Ж ").unwrap()).with("words.txt", fixture("examples/search-words.txt"))
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn environment(&self) -> Vec<(&'static str, OsString)> {
        let folders = [("HOME", ""), ("XDG_CONFIG_HOME", "config"), ("XDG_DATA_HOME", "data"), ("APPDATA", "data")];
        let others = [("WORDHOARD_CONFIG", ""), ("NO_COLOR", ""), ("TERM", "xterm-256color")];
        let folders = folders.map(|(name, folder)| (name, self.path(folder).into()));
        folders.into_iter().chain(others.map(|(name, value)| (name, value.into()))).collect()
    }

    /// Arguments are split at spaces, and `+` stands for a space inside one.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace().map(|argument| argument.replace('+', " ")));
        command.envs(self.environment()).current_dir(self.path(""));
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub(crate) fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        let output = assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{arguments}: {err}");
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a command that must succeed.
    pub(crate) fn out(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "{arguments}: {ran:?}");
        ran.out
    }

    pub(crate) fn json(&self, arguments: &str) -> Vec<Value> {
        self.out(&format!("{arguments} --format json")).lines().map(|line| line.parse().unwrap()).collect()
    }

    /// Checks that a command ends with this status and no results, and that its error says all of `expected`.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, status: i32, expected: &[&str]) -> String {
        let ran = self.run(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}: {ran:?}");
        assert!(expected.iter().all(|text| ran.err.contains(text)), "{arguments}: {}", ran.err);
        ran.err
    }
}

/// The strings of a JSON array, or one field of each object in it.
pub(crate) fn strings<'a>(array: &'a Value, field: Option<&str>) -> Vec<&'a str> {
    array.as_array().unwrap().iter().filter_map(|item| field.map_or(item, |field| &item[field]).as_str()).collect()
}

/// The cells of each word of a puzzle's JSON, as rows and columns counted from 0.
pub(crate) fn word_cells(puzzle: &Value) -> Vec<Vec<(usize, usize)>> {
    let cells = |word: &Value| {
        let way = word["direction"].as_str().unwrap();
        let moved = |field: &str, back, on, steps: i64| {
            (word[field].as_i64().unwrap() - 1 + steps * (i64::from(way.contains(on)) - i64::from(way.contains(back))))
                as usize
        };
        let length = word["letters"].as_str().unwrap().chars().count() as i64;
        (0..length).map(|steps| (moved("row", 'N', 'S', steps), moved("column", 'W', 'E', steps))).collect()
    };
    puzzle["words"].as_array().unwrap().iter().map(cells).collect()
}
