//! A test that plays each mode with simulated players, to check that the ranks are neither too easy nor too hard. To
//! see how often each player reaches each rank, run:
//!
//! `cargo test --lib calibration -- --nocapture`

use super::{Ladder, MODES, Mode, PoolGame, RANKS, Rules, length};
use crate::{
    cancel::CancelToken,
    random::{Random, hash},
    words::Dictionary,
};

/// With fewer deals, chance alone moves the share of the top rank by several points.
const DEALS: u64 = 1000;

struct SimulatedPlayer {
    vocabulary: &'static str,
    /// The share that they know of the common, the ordinary and the rare words.
    knows: [f64; 3],
    /// The chance of seeing a known word of four letters in the tiles, in one good look.
    sees: f64,
    /// Each further letter multiplies that chance by this.
    falls_by: f64,
    /// How long it takes them to find and type a word in a race.
    seconds_a_word: u64,
}

const PLAYERS: [SimulatedPlayer; 3] = [
    SimulatedPlayer { vocabulary: "small", knows: [0.75, 0.05, 0.0], sees: 0.25, falls_by: 0.5, seconds_a_word: 12 },
    SimulatedPlayer { vocabulary: "middling", knows: [0.95, 0.3, 0.01], sees: 0.5, falls_by: 0.65, seconds_a_word: 8 },
    SimulatedPlayer { vocabulary: "large", knows: [0.995, 0.75, 0.1], sees: 0.8, falls_by: 0.85, seconds_a_word: 6 },
];

impl SimulatedPlayer {
    /// Enters the words that they see, longest first, for as long as the game allows.
    fn play(&self, mut game: PoolGame, random: &mut Random) -> PoolGame {
        let (rules, answers) = (*game.rules(), game.answers().clone());
        // A race allows only half a look at the tiles. A hoard allows two, since players come back to it all day.
        let (looks, most_words) = match rules.seconds {
            Some(seconds) => (0.5, (seconds / self.seconds_a_word) as usize),
            None if game.requires_every_word() => (2.0, usize::MAX),
            None => (1.0, usize::MAX),
        };
        let mut seen = Vec::new();
        let tiers = [&answers.common, &answers.ordinary, &answers.rare].into_iter().zip(self.knows);
        for (word, known) in tiers.flat_map(|(words, known)| words.split_whitespace().map(move |word| (word, known))) {
            let in_one_look = self.sees * self.falls_by.powi(length(word).saturating_sub(4) as i32);
            let chance = known * (1.0 - (1.0 - in_one_look).powf(looks));
            if (random.below(1_000_000) as f64) < chance * 1e6 {
                seen.push(word);
            }
        }
        seen.sort_by_key(|word| std::cmp::Reverse(length(word)));
        for word in seen.into_iter().take(most_words) {
            game.enter(word);
        }
        game
    }
}

/// For each player, the percentage of games that end at each rank, and the percentage that reach par.
fn results(mode: &'static Mode) -> [([u64; 6], u64); 3] {
    let dictionary = Dictionary::built_in();
    let mut random = Random::new(0, hash("calibration"));
    let mut counts = [([0; 6], 0); 3];
    for seed in 0..DEALS {
        let letters = mode.tiles.deal(&dictionary, seed, &CancelToken::default());
        let dealt = PoolGame::with_rules(letters, Rules::of(mode), &dictionary).unwrap();
        for (player, (ranks, at_par)) in PLAYERS.iter().zip(&mut counts) {
            let game = player.play(dealt.clone(), &mut random);
            let ladder = Ladder::of(&game);
            ranks[ladder.level(game.score())] += 1;
            *at_par += u64::from(game.score() >= ladder.par);
        }
    }
    let percent = |count: u64| (count * 100 + DEALS / 2) / DEALS;
    counts.map(|(ranks, at_par)| (ranks.map(percent), percent(at_par)))
}

#[test]
fn each_vocabulary_has_a_usual_rank_of_its_own_and_the_top_rank_is_rare() {
    println!("mode, vocabulary: {RANKS:?}, and at par");
    let all: Vec<_> = MODES.iter().map(|&mode| (mode, results(mode))).collect();
    for (mode, results) in &all {
        for (player, (ranks, at_par)) in PLAYERS.iter().zip(results) {
            println!("{mode}, {}: {ranks:?}, {at_par}", player.vocabulary);
        }
    }
    for (mode, results) in all {
        let usual = results.map(|(ranks, _)| (0..RANKS.len()).max_by_key(|&rank| ranks[rank]).unwrap());
        assert!(0 < usual[0] && usual[0] < usual[1] && usual[1] < usual[2], "{mode}: {usual:?}");
        let at_the_top = results.map(|(ranks, _)| ranks[5]);
        assert!(at_the_top[1] <= 1 && (2..=15).contains(&at_the_top[2]), "{mode}: {at_the_top:?}");
    }
}
