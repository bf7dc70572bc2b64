//! The program in a pseudo-terminal of 80×24, seen from outside.

use std::{
    fs,
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::timing::{Bench, median};

const IDLE: Duration = Duration::from_secs(3);

const TYPING: [&str; 2] = ["a", "\x7f"];
const MOVING: [&str; 2] = ["\x1b[C", "\x1b[D"];
/// The arguments that open a screen, and two keys to press there in turn.
const OF_EVERY_RELEASE: [(&str, [&str; 2]); 5] = [
    ("", ["j", "k"]),
    ("pool", TYPING),
    ("pool --size 26 --seed 1", TYPING),
    ("search words.txt --size 200", MOVING),
    ("search words.txt", MOVING),
];
const NEWER: [(&str, [&str; 2]); 3] =
    [("search --seed 1", TYPING), ("pool --mode hoard", TYPING), ("pool --mode sprint", TYPING)];

/// Two builds take turns at each start and each key, so that both meet the same noise.
pub(crate) fn compare(benches: [&Bench; 2]) {
    let medians =
        |pairs: Vec<[Duration; 2]>| [0, 1].map(|build| median(pairs.iter().map(|pair| pair[build]).collect()));
    for (arguments, keys) in OF_EVERY_RELEASE {
        let starts = (0..40).map(|_| benches.map(|bench| Game::start(bench, arguments).first_frame));
        let [frame, other_frame] = medians(starts.collect());
        let mut games = benches.map(|bench| Game::start(bench, arguments));
        let [key, other_key] =
            medians(keys.iter().cycle().take(500).map(|key| games.each_mut().map(|game| game.press(key))).collect());
        println!(
            "  wordhoard {arguments}: first frame {frame:.2?} against {other_frame:.2?}, key {key:.2?} against {other_key:.2?}"
        );
    }
}

pub(crate) fn run(bench: &Bench) {
    println!("  binary: {:.2} MB", fs::metadata(&bench.program).unwrap().len() as f64 / 1e6);
    for (arguments, keys) in OF_EVERY_RELEASE.into_iter().chain(NEWER) {
        let starts = (0..20).map(|_| Game::start(bench, arguments).first_frame).collect();
        let mut game = Game::start(bench, arguments);
        // A sprint takes no letter until it is started.
        if arguments.ends_with("sprint") {
            game.press("\r");
        }
        let mut answers: Vec<Duration> = keys.iter().cycle().take(500).map(|key| game.press(key)).collect();
        answers.sort();
        thread::sleep(Duration::from_millis(100));
        let before = game.wake_ups();
        thread::sleep(IDLE);
        println!(
            "  wordhoard {arguments}: first frame {:.2?}, key {:.2?} (99th percentile {:.2?}), {} wake-ups in {IDLE:?} idle, {} kB resident",
            median(starts),
            answers[250],
            answers[495],
            game.wake_ups() - before,
            game.status("VmHWM:").max().unwrap(),
        );
    }
}

struct Game {
    child: Box<dyn portable_pty::Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// When each frame was whole.
    frames: Receiver<Instant>,
    first_frame: Duration,
}

impl Game {
    fn start(bench: &Bench, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(&bench.program);
        command.args(arguments.split_whitespace());
        command.cwd(bench.path(""));
        command.env_clear();
        command.env("XDG_DATA_HOME", bench.path("data"));
        let (keyboard, mut screen) = (pair.master.take_writer().unwrap(), pair.master.try_clone_reader().unwrap());
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || while read_frame(&mut screen).is_some() && sender.send(Instant::now()).is_ok() {});
        let start = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self { child, keyboard, first_frame: frames.recv().unwrap() - start, frames }
    }

    fn press(&mut self, key: &str) -> Duration {
        thread::sleep(Duration::from_millis(2));
        // A clock draws frames that answer no key.
        while self.frames.try_recv().is_ok() {}
        let start = Instant::now();
        self.keyboard.write_all(key.as_bytes()).unwrap();
        self.frames.recv().unwrap().saturating_duration_since(start)
    }

    /// A field of each thread's status.
    fn status(&self, field: &str) -> impl Iterator<Item = u64> {
        fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap().map(move |thread| {
            let status = fs::read_to_string(thread.unwrap().path().join("status")).unwrap();
            status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok()).unwrap()
        })
    }

    fn wake_ups(&self) -> u64 {
        self.status("voluntary_ctxt_switches:").sum()
    }
}

/// Every frame ends by hiding the cursor, or by showing it in an entry line.
fn read_frame(screen: &mut impl Read) -> Option<()> {
    let (mut frame, mut bytes) = (Vec::new(), [0; 4096]);
    let has = |frame: &[u8], code: &[u8]| frame.windows(code.len()).any(|window| window == code);
    while !(has(&frame, b"\x1b[?25l") || has(&frame, b"\x1b[?25h")) {
        let count = screen.read(&mut bytes).ok().filter(|&count| count > 0)?;
        frame.extend(&bytes[..count]);
    }
    Some(())
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.keyboard.write_all(b"\x03");
        _ = self.child.wait();
    }
}
