//! Holds the layers to the order that `src/lib.rs` lists them in.
#![cfg(test)]

use std::{collections::BTreeSet, fs, path::Path};

const OUTSIDE_WORLD: [&str; 13] = [
    "ratatui",
    "crossterm",
    "fs",
    "var_os",
    "process",
    "thread",
    "Instant",
    "SystemTime",
    "Timestamp",
    "ZonedDateTime",
    "stdin",
    "stdout",
    "stderr",
];

/// From the top down.
fn layers() -> Vec<&'static str> {
    include_str!("../src/lib.rs").lines().filter_map(|line| line.strip_prefix("mod ")?.split(';').next()).collect()
}

/// The code of a file or a folder, without its tests, comments and strings.
fn code(path: &Path) -> String {
    if path.ends_with("tests") || path.ends_with("tests.rs") {
        return String::new();
    } else if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
    lines.flat_map(|line| line.split("//").next().unwrap().split('"').step_by(2).chain(["\n"])).collect()
}

fn code_of(layer: &str) -> String {
    code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer))
}

fn names(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_').filter(|name| !name.is_empty())
}

/// The first name of each path that starts at `crate`, whether it stands alone or in braces.
fn imports(code: &str) -> BTreeSet<&str> {
    let mut imports = BTreeSet::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        imports.extend(names(rest).next());
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (..=0, _) => break,
                (1, ',') if !rest[at + 1..].trim_start().starts_with('}') => imports.extend(names(&rest[at..]).next()),
                _ => {}
            }
        }
    }
    imports
}

#[test]
fn imports_point_down() {
    assert_eq!(imports("use crate::{a::{x, y}, b::z,\n}; crate::c::f(d, e)"), ["a", "b", "c"].into());
    let layers = layers();
    assert!(layers.len() > 5);
    for (index, layer) in layers.iter().enumerate() {
        for import in imports(&code_of(layer)) {
            assert!(layers[index..].contains(&import), "{layer} imports {import}");
        }
    }
}

#[test]
fn the_core_knows_no_terminal_clock_or_file() {
    let outside =
        |layer| Vec::from_iter(names(&code_of(layer)).filter(|name| OUTSIDE_WORLD.contains(name)).map(str::to_owned));
    assert!(!outside("terminal").is_empty());
    for layer in layers().into_iter().skip_while(|&layer| layer != "app") {
        assert_eq!(outside(layer), [""; 0], "{layer}");
    }
}
