//! Timing whole processes, in a scratch folder with no settings.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_wordhoard");
pub(crate) const WORDS: &str = include_str!("../../tests/fixtures/examples/search-words.txt");

pub(crate) struct Bench {
    folder: TempDir,
    /// The build of wordhoard that is measured.
    pub(crate) program: String,
}

impl Bench {
    pub(crate) fn new(program: &str) -> Self {
        let bench = Self { folder: TempDir::new().unwrap(), program: program.to_owned() };
        bench.write("words.txt", WORDS);
        bench.write("config.toml", "[pool]");
        bench
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn command<'a>(&self, program: &str, arguments: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.path("")).env("LC_ALL", "C").env_remove("WORDHOARD_CONFIG");
        // Cargo's library path would slow every start.
        command.env_remove("LD_LIBRARY_PATH").stdin(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub(crate) fn wordhoard(&self, arguments: &str) -> Command {
        self.command(&self.program, arguments.split(' '))
    }
}

/// The built-in dictionary's words in lower case, each with its tier: 1 for common, to 3 for rare.
pub(crate) fn dictionary() -> impl Iterator<Item = (String, u8)> {
    let lines = include_str!("../../assets/dictionary/words.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(word, marks)| (word.to_lowercase(), marks[..1].parse().unwrap()))
}

/// `None` if the command fails or is not installed. Output goes to a pipe, since grep stops early on /dev/null.
pub(crate) fn time(command: &mut Command) -> Option<Duration> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().ok()?;
    std::io::copy(&mut child.stdout.take()?, &mut std::io::sink()).ok()?;
    child.wait().ok()?.success().then(|| start.elapsed())
}

pub(crate) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Runs two commands in turn, so that both meet the same noise, and prints their medians.
pub(crate) fn compare(what: &str, runs: usize, mut first: Command, mut second: Command) {
    // A run in which the second fails is left out.
    let pairs = (0..runs).filter_map(|_| Some((time(&mut first).expect("wordhoard failed"), time(&mut second)?)));
    let (first, second): (Vec<_>, Vec<_>) = pairs.unzip();
    if first.len() < runs / 2 {
        return println!("  {what}: NOT MEASURED, as the second command failed or is not installed");
    }
    let (first, second) = (median(first), median(second));
    println!("  {what}: {first:.2?} against {second:.2?}, {:.2}×", second.div_duration_f64(first));
}
