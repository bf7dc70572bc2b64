//! Indexes the dictionary, so that the program parses nothing when it starts.

use std::{env, error::Error, fs, path::PathBuf};

#[path = "src/words/lexicon/index.rs"]
mod index;

const WORDS: &str = "assets/dictionary/words.txt";
/// SCOWL sizes up to this one make up a small dictionary: words that most readers know.
const LARGEST_COMMON_SIZE: u8 = 35;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let source = fs::read_to_string(WORDS)?.to_ascii_uppercase();
    let mut words = Vec::new();
    for line in source.lines() {
        let (word, size) = line.split_once(' ').ok_or("a word has no SCOWL size")?;
        words.push((word, size.parse::<u8>()?));
    }
    words.sort_by_key(|&(word, _)| (std::cmp::Reverse(word.len()), word));

    let mut index = index::Builder::default();
    for (word, size) in words {
        index.push(word.as_bytes(), size <= LARGEST_COMMON_SIZE);
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("letters.bin"), index.letters)?;
    fs::write(folder.join("masks.bin"), index.masks.as_flattened())?;
    fs::write(folder.join("counts.rs"), format!("{:?}", index.counts))?;
    Ok(())
}
