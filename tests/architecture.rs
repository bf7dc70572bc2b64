//! Holds the code to its shape: layers in the order that `src/lib.rs` lists them, a core that knows
//! nothing of the outside world, and no files in a folder that import each other in a circle.
#![cfg(test)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

#[rustfmt::skip]
const OUTSIDE_WORLD: [&str; 13] = [
    "ratatui", "crossterm", "fs", "var_os", "process", "thread", "Instant", "SystemTime", "Timestamp", "ZonedDateTime",
    "stdin", "stdout", "stderr",
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// From the top down.
fn layers() -> Vec<&'static str> {
    include_str!("../src/lib.rs").lines().filter_map(|line| line.strip_prefix("mod ")?.split(';').next()).collect()
}

/// The files and folders in a folder, without its tests.
fn children(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| !["tests", "script"].contains(&stem(path))).collect()
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// Every file of a module, which may be one file or a folder.
fn files(module: &Path) -> Vec<PathBuf> {
    if module.is_dir() {
        children(module).iter().flat_map(|child| files(child)).collect()
    } else {
        vec![module.with_extension("rs")]
    }
}

/// The code of a file, without its tests, comments and strings.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
    lines.flat_map(|line| line.split("//").next().unwrap().split('"').step_by(2).chain(["\n"])).collect()
}

fn names(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_').filter(|name| !name.is_empty())
}

/// The paths that a piece of code names, with their braces multiplied out: `a::{b, c}` is `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let code = code.replace("::{", "::«");
    let (mut paths, mut open, mut path) = (Vec::new(), Vec::<String>::new(), String::new());
    for character in code.chars() {
        if character.is_alphanumeric() || "_:".contains(character) {
            path.push(character);
            continue;
        }
        let whole = open.last().cloned().unwrap_or_default() + &path;
        if character == '«' {
            open.push(whole);
        } else if !path.is_empty() {
            paths.push(whole);
        }
        if character == '}' {
            open.pop();
        }
        path.clear();
    }
    paths
}

/// What a file takes from this crate, each as its steps from the root.
fn imports(file: &Path) -> Vec<Vec<String>> {
    let own = file.strip_prefix(src()).unwrap().with_extension("");
    let own: Vec<_> = own.iter().map(|step| step.to_str().unwrap().to_owned()).filter(|step| step != "mod").collect();
    let from_root = |path: &String| {
        let ups = path.matches("super::").count();
        let start = if path.starts_with("crate::") { 0 } else { (ups > 0).then(|| own.len() - ups)? };
        let rest = path.split("::").filter(|step| !["crate", "super"].contains(step)).map(str::to_owned);
        Some(own[..start].iter().cloned().chain(rest).collect())
    };
    paths(&code(file)).iter().filter_map(from_root).collect()
}

/// For each module in a folder, the others there that it imports, directly or by way of a `pub use`.
fn sibling_imports(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let steps: Vec<_> =
        folder.strip_prefix(src()).unwrap().iter().map(|step| step.to_str().unwrap().to_owned()).collect();
    let modules: Vec<_> = children(folder).into_iter().filter(|child| stem(child) != "mod").collect();
    let mut homes: BTreeMap<_, _> =
        modules.iter().map(|module| (stem(module).to_owned(), stem(module).to_owned())).collect();
    for path in paths(&code(&folder.join("mod.rs"))) {
        let path = path.trim_start_matches("self::");
        if let Some((module, _)) = path.split_once("::").filter(|(module, _)| homes.contains_key(*module)) {
            homes.entry(path.rsplit("::").next().unwrap().to_owned()).or_insert(module.to_owned());
        }
    }
    let siblings = |module: &PathBuf| {
        let all = files(module).into_iter().flat_map(|file| imports(&file));
        let siblings = all.filter_map(|path| homes.get(path.strip_prefix(&steps[..])?.first()?).cloned());
        (stem(module).to_owned(), siblings.filter(|sibling| sibling != stem(module)).collect())
    };
    modules.iter().map(siblings).collect()
}

/// What is left after taking away, again and again, each module that imports none of those left.
fn tangled(mut imports: BTreeMap<String, BTreeSet<String>>) -> BTreeMap<String, BTreeSet<String>> {
    while let Some(leaf) = imports.iter().find(|(_, used)| used.is_empty()).map(|(module, _)| module.clone()) {
        imports.remove(&leaf);
        for used in imports.values_mut() {
            used.remove(&leaf);
        }
    }
    imports
}

#[test]
fn imports_point_down() {
    assert_eq!(paths("use crate::{a::{x, y}, b,\n};"), ["use", "crate::a::x", "crate::a::y", "crate::b"]);
    let layers = layers();
    assert!(layers.len() > 5);
    for (index, layer) in layers.iter().enumerate() {
        for file in files(&src().join(layer)) {
            for import in imports(&file) {
                assert!(layers[index..].contains(&import[0].as_str()), "{} imports {import:?}", file.display());
            }
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut print = sibling_imports(&src().join("print"));
    assert!(print["pdf"].contains("page") && print["sheet"].contains("style"), "{print:?}");
    print.get_mut("page").unwrap().insert("pdf".to_owned());
    assert!(tangled(print).contains_key("page"), "a circle must be noticed");

    let roots = files(&src()).into_iter().filter(|file| stem(file) == "mod");
    for folder in roots.map(|file| file.parent().unwrap().to_owned()) {
        assert_eq!(tangled(sibling_imports(&folder)), BTreeMap::new(), "in {}", folder.display());
    }
}

#[test]
fn the_core_knows_no_terminal_clock_or_file() {
    let outside = |layer: &str| {
        // Its threads all end within one call, and give what one thread would, so tests can drive it like the rest.
        let parallel = src().join("print/parallel.rs");
        let code_of = |file: &PathBuf| if *file == parallel { code(file).replace("thread", "") } else { code(file) };
        let code: String = files(&src().join(layer)).iter().map(code_of).collect();
        names(&code).filter(|name| OUTSIDE_WORLD.contains(name)).map(str::to_owned).collect::<Vec<_>>()
    };
    assert!(!outside("terminal").is_empty());
    for layer in layers().into_iter().skip_while(|&layer| layer != "app") {
        assert_eq!(outside(layer), [""; 0], "{layer}");
    }
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for file in files(&src()) {
        for line in code(&file).lines() {
            // An indented `type` is an associated one, whose name the trait chooses.
            let keywords =
                if line.starts_with(' ') { &["struct", "enum"][..] } else { &["struct", "enum", "trait", "type"] };
            if let Some(name) = names(line).skip_while(|word| !keywords.contains(word)).nth(1) {
                assert_eq!(homes.insert(name.to_owned(), file.clone()), None, "{name} is also in {}", file.display());
            }
        }
    }
    assert!(homes.contains_key("App"));
}
