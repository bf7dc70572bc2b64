//! Indexes the dictionary, so that the program parses nothing when it starts.

use std::{cmp::Reverse, env, error::Error, fs, path::PathBuf};

#[path = "src/words/index.rs"]
#[expect(dead_code, reason = "the program uses more of it")]
mod index;

/// `make.py`, beside it, describes its lines.
const WORDS: &str = "assets/dictionary/words.txt";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let source = fs::read_to_string(WORDS)?.to_ascii_uppercase();
    let mut words = Vec::new();
    for line in source.lines() {
        let (word, marks) = line.split_once(' ').ok_or("a word has no tier")?;
        let is_dealt = marks.ends_with("DEAL");
        let kind = marks.split(' ').map(|mark| match mark {
            "2" => index::UNCOMMON,
            "3" => index::UNCOMMON | index::RARE,
            "US" => index::AMERICAN_ONLY,
            "GB" => index::BRITISH_ONLY,
            _ => 0,
        });
        words.push((word, kind.sum::<u32>() | if is_dealt { 0 } else { index::NOT_DEALT }));
    }
    // The file is in alphabetical order, which this sort keeps.
    words.sort_by_key(|&(word, _)| Reverse(word.len()));

    let mut index = index::Builder::new();
    for (word, kind) in words {
        index.push(word, kind);
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("words.txt"), index.text)?;
    fs::write(folder.join("masks.bin"), index.masks.as_flattened())?;
    fs::write(folder.join("counts.rs"), format!("{:?}", index.counts))?;
    Ok(())
}
