//! The files of one `-o` are a set. Printing again replaces that set whole, and touches nothing else.

use std::{collections::BTreeMap, fs};

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::home::Home;

/// Small enough to print hundreds of times.
const MAKE: &str = "make list.txt --size 5 --paper a5";

fn home() -> Home {
    Home::new().with("list.txt", "cat\ndog")
}

fn contents(home: &Home) -> BTreeMap<String, Vec<u8>> {
    home.files_in("").into_iter().map(|name| (name.clone(), fs::read(home.path(&name)).unwrap())).collect()
}

#[test]
fn a_file_that_was_not_named_is_never_replaced() {
    let home = home().with("mine-key.pdf", "the key to my house");
    home.out(&format!("{MAKE} --seed 1 --no-key -o week-2.png"));
    home.out(&format!("{MAKE} --seed 1 --no-key -o week.png"));
    let before = contents(&home);
    home.refuses(&format!("{MAKE} --keys-apart -o mine.pdf"), 1, &["mine-key.pdf", "nothing was written"]);
    home.refuses(&format!("{MAKE} --seed 1 --count 2 -o week.png"), 1, &["week-2.png"]);
    assert!(contents(&home) == before);
    assert!(home.run(&format!("{MAKE} -o mine.pdf")).err.contains("mine-key.pdf is not the key of this mine.pdf"));
}

#[test]
fn what_the_new_set_lacks_is_removed_and_the_files_are_named() {
    let home = home();
    assert!(home.run(&format!("{MAKE} --keys-apart -o a.pdf")).err.contains("Wrote a.pdf, with a-key.pdf."));
    let many = home.run(&format!("{MAKE} --count 9 -o b.svg")).err;
    assert!(many.contains("Wrote b.svg, with 17 more files, from b-key.svg to b-9-key.svg."), "{many}");
    assert!(home.run(&format!("{MAKE} -o a.pdf")).err.contains("Removed with the old a.pdf: a-key.pdf."));
    home.out(&format!("{MAKE} --count 2 --no-key -o b.svg"));
    assert_eq!(home.files_in(""), ["a.pdf", "b-2.svg", "b.svg", "list.txt", "words.txt"]);
}

#[test]
fn the_bytes_depend_on_the_seed_and_not_on_the_name() {
    let home = home();
    for format in ["pdf", "png", "svg"] {
        let [one, other] = ["one", "other"].map(|name| {
            home.out(&format!("{MAKE} --seed 4 -o {name}.{format}"));
            fs::read(home.path(&format!("{name}.{format}"))).unwrap()
        });
        assert!(one == other, "{format}");
    }
}

const STEMS: [&str; 6] = ["a", "a-2", "a-key", "a-2-key", "a-3", "ab"];

#[derive(Clone, Debug)]
enum Step {
    Print {
        stem: &'static str,
        count: usize,
        keys: &'static str,
    },
    /// The user saves a file of their own, deletes one, or copies one to another name.
    Write(&'static str),
    Delete(&'static str),
    Copy(&'static str, &'static str),
}

fn step() -> impl Strategy<Value = Step> {
    let stem = || select(&STEMS[..]);
    let printed = select(&["a", "a", "a", "a-2", "a-key", "ab"][..]);
    let keys = select(&["", "--no-key", "--keys-apart"][..]);
    prop_oneof![
        6 => (printed, 1..=3_usize, keys).prop_map(|(stem, count, keys)| Step::Print { stem, count, keys }),
        1 => stem().prop_map(Step::Write),
        1 => stem().prop_map(Step::Delete),
        1 => (stem(), stem()).prop_map(|(from, to)| Step::Copy(from, to)),
    ]
}

/// What the name of each file adds to the one that is given, as the manual describes it.
fn suffixes(format: &str, count: usize, keys: &str) -> Vec<String> {
    let sheets = if format == "pdf" { 1 } else { count };
    let has_key_files = if format == "pdf" { keys == "--keys-apart" } else { keys != "--no-key" };
    let sides = if has_key_files { &["", "-key"][..] } else { &[""] };
    let number = |sheet: usize| if sheet == 1 { String::new() } else { format!("-{sheet}") };
    (1..=sheets).flat_map(|sheet| sides.iter().map(move |side| number(sheet) + side)).collect()
}

fn cases() -> Config {
    let cases = if std::env::var_os("WORDHOARD_LONG_TESTS").is_some() { 150 } else { 15 };
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(cases())]

    /// The test keeps its own record of which print wrote each file and under which suffix, and never reads a mark.
    #[test]
    fn nothing_outside_the_set_changes_and_nothing_stale_stays(
        format in select(&["pdf", "png", "svg"][..]),
        steps in prop::collection::vec(step(), 2..8),
    ) {
        let (home, name) = (home(), |stem: &str| format!("{stem}.{format}"));
        let mut origins = BTreeMap::<String, (usize, String)>::new();
        for (seed, step) in steps.into_iter().enumerate() {
            let (stem, count, keys) = match step {
                Step::Print { stem, count, keys } => (stem, count, keys),
                Step::Write(stem) => {
                    fs::write(home.path(&name(stem)), "my own").unwrap();
                    origins.remove(&name(stem));
                    continue;
                }
                Step::Delete(stem) => {
                    _ = fs::remove_file(home.path(&name(stem)));
                    origins.remove(&name(stem));
                    continue;
                }
                Step::Copy(from, to) => {
                    if let Ok(bytes) = fs::read(home.path(&name(from))) {
                        fs::write(home.path(&name(to)), bytes).unwrap();
                        match origins.get(&name(from)).cloned() {
                            Some(origin) => origins.insert(name(to), origin),
                            None => origins.remove(&name(to)),
                        };
                    }
                    continue;
                }
            };
            let is_in_old_set = |file: &str| {
                let suffix = file.strip_prefix(stem).and_then(|rest| rest.strip_suffix(&name("")));
                match (origins.get(&name(stem)), origins.get(file), suffix) {
                    (_, _, Some("")) => true,
                    (Some((print, place)), Some(own), Some(suffix)) => *own == (*print, format!("{place}{suffix}")),
                    _ => false,
                }
            };
            let before = contents(&home);
            let mut outside = before.clone();
            outside.retain(|file, _| !is_in_old_set(file));
            let new: BTreeMap<String, String> =
                suffixes(format, count, keys).into_iter().map(|suffix| (name(&format!("{stem}{suffix}")), suffix)).collect();

            let dpi = if format == "png" { "--dpi 50" } else { "" };
            let ran = home.run(&format!("{MAKE} {dpi} {keys} --count {count} --seed {seed}00 -o {}", name(stem)));
            let mut after = contents(&home);
            if new.keys().any(|file| outside.contains_key(file)) {
                prop_assert!(ran.status == 1 && after == before, "{ran:?}");
                continue;
            }
            prop_assert_eq!(ran.status, 0, "{:?}", ran);
            for file in new.keys() {
                let bytes = after.remove(file);
                prop_assert!(bytes.is_some() && bytes.as_ref() != before.get(file), "{file} is not new");
            }
            prop_assert!(after == outside, "{:?} should be {:?}", after.keys(), outside.keys());
            origins.retain(|file, _| outside.contains_key(file));
            origins.extend(new.into_iter().map(|(file, suffix)| (file, (seed, suffix))));
        }
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_or_a_link_under_a_derived_name_is_refused_at_once() {
    let home = home();
    assert!(std::process::Command::new("mkfifo").arg(home.path("a-key.svg")).status().unwrap().success());
    home.refuses(&format!("{MAKE} -o a.svg"), 1, &["a-key.svg", "pipe"]);
    std::os::unix::fs::symlink("nowhere", home.path("b-key.svg")).unwrap();
    home.refuses(&format!("{MAKE} -o b.svg"), 1, &["b-key.svg"]);
    assert_eq!(home.files_in(""), ["a-key.svg", "b-key.svg", "list.txt", "words.txt"]);
}

#[test]
#[cfg(unix)]
fn the_screen_asks_by_name_about_a_file_that_is_not_of_the_set() {
    let home = home().with("x-key.png", "my own");
    let mut pty = crate::pty::Pty::run(&home, "edit list.txt");
    let print = "\x10\x1b[A\x15x.png\r";
    pty.shows("fits").keys(print).shows("Replace x-key.png?");
    assert_eq!(home.text("x-key.png"), "my own");
    pty.keys("y").shows("Saved as").keys(print).shows("Replace x.png, and the 1 file");
}

#[test]
#[cfg(unix)]
fn a_list_that_was_opened_on_screen_is_not_printed_over() {
    for (arguments, keys) in [("edit list.html", ""), ("edit", "./list.html\r")] {
        let home = Home::new().with("list.html", "cat\ndog");
        let mut pty = crate::pty::Pty::run(&home, arguments);
        pty.shows("Make a puzzle").keys(keys).shows("2 words · fits");
        pty.keys("\x10\x1b[A\x15list.html\r").shows("Nothing was saved");
        assert_eq!(home.text("list.html"), "cat\ndog");
    }
}
