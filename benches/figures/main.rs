//! Measures the figures in `docs/performance.md`. `cargo bench -- NAME` runs one part.
#![cfg(test)]

mod baseline;
#[cfg(target_os = "linux")]
mod lightness;
mod packing;
mod peers;
mod scaling;
mod timing;

use std::env;

type Part = fn(&timing::Bench);

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if arguments == [peers::AS_WORD_SEARCH] {
        return peers::be_word_search();
    }
    let bench = timing::Bench::new(timing::PROGRAM);
    let parts: &[(&str, Part)] = &[
        ("peers", peers::run),
        ("scaling", scaling::run),
        #[cfg(target_os = "linux")]
        ("lightness", lightness::run),
        ("packing", packing::run),
        ("baseline", baseline::run),
    ];
    for (name, run) in parts.iter().filter(|(name, _)| arguments.is_empty() || arguments.contains(&name.to_string())) {
        println!("\n{name}");
        run(&bench);
    }
}
