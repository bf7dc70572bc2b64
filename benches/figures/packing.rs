//! Crowded lists in 20×20. The fresh ones are drawn here, by the recipe of those in `benches/lists`.

use std::{fs, time::Duration};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::timing::{Bench, dictionary, median, time};

pub(crate) fn run(bench: &Bench) {
    let common = dictionary().filter(|(word, tier)| *tier == 1 && (4..=10).contains(&word.len()));
    let common: Vec<String> = common.map(|(word, _)| word + "\n").collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2026);
    for words in [60, 65, 70] {
        let kept =
            |list| fs::read_to_string(format!("{}/benches/lists/n{words}_{list}.txt", env!("CARGO_MANIFEST_DIR")));
        pack(bench, &format!("{words} words"), (0..10).map(|list| kept(list).unwrap()));
        let mut word = || common[(random.next_u64() % common.len() as u64) as usize].as_str();
        pack(bench, &format!("{words} words, fresh"), (0..10).map(|_| (0..words).map(|_| word()).collect()));
    }
}

fn pack(bench: &Bench, what: &str, lists: impl Iterator<Item = String>) {
    let fit = |list| {
        bench.write("dense.txt", list);
        time(&mut bench.wordhoard("make dense.txt --seed 1"))
    };
    let start = std::time::Instant::now();
    let times: Vec<Duration> = lists.filter_map(fit).collect();
    print!("  {what}: {} of 10", times.len());
    if let Some(slowest) = times.iter().max() {
        print!(", median {:.2?}, slowest {slowest:.2?}", median(times.clone()));
    }
    match (start.elapsed() - times.iter().sum()).checked_div(10 - times.len() as u32) {
        Some(mean) => println!("; a failure takes {mean:.2?}"),
        None => println!(),
    }
}
