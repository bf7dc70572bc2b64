//! The same work by other programs.

use std::{
    env, fs,
    io::{self, BufWriter, Write},
    process::{self, Command},
    thread,
    time::Duration,
};

use word_search::{WordSearch, WordSearchConfig};

use crate::timing::{Bench, WORDS, compare, dictionary};

/// Given this argument, the benchmark is the peer: the crate has no program of its own.
pub(crate) const AS_WORD_SEARCH: &str = "as-word-search";
const PUZZLES: usize = 20_000;
const PEERS_TIME_LIMIT: Duration = Duration::from_secs(20);

/// Only letters of the pool; then none more often than the pool has it.
const GREP: &str = "grep -E '^[nracxfley]+$' list.txt | grep -Ev 'n.*n.*n|r.*r|a.*a|c.*c|x.*x|f.*f|l.*l|e.*e|y.*y'";

pub(crate) fn run(bench: &Bench) {
    let peer = bench.command(env::current_exe().unwrap().to_str().unwrap(), [AS_WORD_SEARCH]);
    compare("20,000 puzzles, word_search", 15, bench.wordhoard(&format!("make words.txt --count {PUZZLES}")), peer);

    let peer = bench.command(env::current_exe().unwrap().to_str().unwrap(), [AS_WORD_SEARCH]);
    let on_one_core = format!("-c 0 {} make words.txt --count {PUZZLES}", env!("CARGO_BIN_EXE_wordhoard"));
    compare("the same on one core", 15, bench.command("taskset", on_one_core.split(' ')), peer);

    bench.write("list.txt", dictionary().map(|(word, _)| word + "\n").collect::<String>());
    let solve = || bench.wordhoard("solve pool NRACXFLENY");
    let grep = || bench.command("sh", ["-c", GREP]);
    let count = |mut command: Command| command.output().unwrap().stdout.iter().filter(|&&byte| byte == b'\n').count();
    assert_eq!(count(solve()), count(grep()), "both must find the same words");
    compare("solve pool, grep", 300, solve(), grep());
    // Debian keeps it among the games, which are not always on the path.
    let an = |arguments: &str| bench.command("/usr/games/an", arguments.split(' '));
    compare("solve pool, an as installed", 40, solve(), an("-w nracxfleny"));
    compare("solve pool, an on the same words", 40, solve(), an("-w -d list.txt nracxfleny"));
    compare("--version, solve pool", 300, bench.wordhoard("--version"), solve());

    let python = format!(
        "from word_search_generator import WordSearch; import tempfile\n\
         with tempfile.TemporaryDirectory() as folder: WordSearch({WORDS:?}, size=20, level=3).save(folder + '/one.pdf', solution=True)"
    );
    let class = bench.wordhoard("make words.txt --count 30 -o class.pdf");
    compare("30 sheets and keys, one by word-search-generator", 7, class, bench.command("python3", ["-c", &python]));
    let book = bench.wordhoard("make --count 100 --book --paper 6x9in --size 15 -o book.pdf");
    compare("a book of 100, one by word-search-generator", 7, book, bench.command("python3", ["-c", &python]));
    for format in ["png", "html"] {
        let class = bench.wordhoard(&format!("make words.txt --count 30 -o class.{format}"));
        let peer = bench.command("python3", ["-c", &python]);
        compare(&format!("30 sheets and keys as {format}, one PDF by word-search-generator"), 7, class, peer);
    }
    println!("  30 sheets and keys: {} kB", fs::metadata(bench.path("class.pdf")).unwrap().len() / 1000);
}

pub(crate) fn be_word_search() {
    // It has been known never to finish.
    thread::spawn(|| {
        thread::sleep(PEERS_TIME_LIMIT);
        process::exit(1);
    });
    let words: Vec<String> = WORDS.lines().map(str::to_uppercase).collect();
    let config = WordSearchConfig {
        num_rows: 20,
        num_columns: 20,
        words: &words,
        use_only_given_letters_in_grid: false,
        allow_backward_words: true,
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for _ in 0..PUZZLES {
        writeln!(out, "{}", WordSearch::new(&config).unwrap()).unwrap();
    }
    out.flush().unwrap();
}
