//! This build beside another of wordhoard, such as the last release, which `WORDHOARD_BASELINE` names.

use std::env;

use crate::timing::{Bench, compare, dictionary};

pub(crate) fn run(bench: &Bench) {
    let Ok(program) = env::var("WORDHOARD_BASELINE") else {
        return println!("  NOT MEASURED, as WORDHOARD_BASELINE names no other build");
    };
    let other = Bench::new(&program);
    let words: Vec<_> = dictionary().map(|(word, _)| word).filter(|word| (4..=10).contains(&word.len())).collect();
    let spread = |count: usize| {
        words.iter().step_by(words.len() / count).take(count).map(|word| format!("{word}\n")).collect::<String>()
    };
    for bench in [bench, &other] {
        bench.write("1000.txt", spread(1000));
        bench.write("50000.txt", spread(50_000));
        bench.write("crowded.txt", include_str!("../lists/n65_1.txt"));
        let text = bench.wordhoard("make 1000.txt --size 200 --seed 1").output().unwrap().stdout;
        bench.write("grid.txt", String::from_utf8(text).unwrap().split("\n\n").next().unwrap());
    }
    for (runs, arguments) in [
        (300, "--version"),
        (300, "solve pool NRACXFLENY"),
        (15, "solve pool ABC --dictionary 50000.txt"),
        (15, "solve grid grid.txt 1000.txt"),
        (31, "make words.txt --count 20000 --seed 1"),
        (9, "make 1000.txt --size 200 --count 200 --seed 1"),
        (15, "make 50000.txt --pick 5 --seed 1"),
        (9, "make crowded.txt --seed 1"),
        (31, "make words.txt --count 30 --seed 1 -o class.pdf"),
        (9, "make words.txt --count 30 --seed 1 -o class.png"),
        (15, "make --count 100 --book --paper 6x9in --size 15 --seed 1 -o book.pdf"),
    ] {
        compare(arguments, runs, bench.wordhoard(arguments), other.wordhoard(arguments));
    }
    #[cfg(target_os = "linux")]
    // In a folder of its own, since saves left by an earlier part would slow every start.
    crate::lightness::compare([&Bench::new(&bench.program), &other]);
}
