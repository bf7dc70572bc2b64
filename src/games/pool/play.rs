//! A letter pool in progress: a [`PoolGame`], with its seed, its hint and the word that is being typed.

use super::{Fingerprint, GameDetails, Ladder, PoolGame, PoolHint, PoolOutcome, Rules, Verdict, share};
use crate::{
    games::{Clock, Progress},
    random::hash,
    words::Offensive,
};

#[derive(Clone)]
pub(crate) struct PoolPlay {
    pub(crate) game: PoolGame,
    /// The seed that dealt the tiles. It is `None` if they were given, or are a daily puzzle's.
    pub(crate) seed: Option<u64>,
    pub(crate) hint: Option<PoolHint>,
    /// The word that is being typed.
    pub(crate) typing: String,
    /// The par and ranks that a replayed game had when it was played, in case other words are common now.
    pub(super) recorded_ladder: Option<Ladder>,
}

impl PoolPlay {
    pub(crate) fn new(game: PoolGame, seed: Option<u64>) -> Self {
        Self { game, seed, hint: None, typing: String::new(), recorded_ladder: None }
    }

    pub(crate) fn ladder(&self) -> Ladder {
        self.recorded_ladder.unwrap_or_else(|| Ladder::of(&self.game))
    }

    pub(crate) fn enter(&mut self, entry: &str) -> Option<Verdict> {
        let verdict = self.game.enter(entry);
        self.hint.take_if(|hint| self.game.has_played(&hint.word));
        verdict
    }

    /// What the history keeps of the game.
    pub(crate) fn outcome(&self, is_daily: bool, offensive: &Offensive) -> PoolOutcome {
        let game = &self.game;
        let scored = game.finds().filter(|trial| !offensive.contains(&trial.word));
        let details = GameDetails {
            tiles: game.letters().as_str().to_owned(),
            entries: game.played().iter().map(|trial| trial.word.clone()).collect(),
            misses: game.misses().map(str::to_owned).collect(),
            longest: scored.max_by_key(|trial| trial.points).map(|trial| trial.word.clone()).unwrap_or_default(),
            ladder: self.ladder(),
            required: (is_daily && game.requires_every_word()).then(|| game.answers().common.clone()),
        };
        let Rules { mode, trials, seconds } = *game.rules();
        let (score, best, size) = (game.score(), game.best_possible(), game.letters().count());
        PoolOutcome { mode, score, best, size, trials, time_limit: seconds, details: Some(details) }
    }

    /// Reveals more of the `picked` word, or of the hinted one if none is picked. Returns whether anything was new.
    pub(crate) fn next_hint(&mut self, picked: Option<&str>, offensive: &Offensive) -> bool {
        if self.hint.as_ref().is_none_or(|hint| picked.is_some_and(|word| word != hint.word)) {
            self.hint = PoolHint::new(picked, &self.game, offensive);
        }
        self.hint.as_mut().is_some_and(|hint| hint.go_on(&self.game, offensive))
    }
}

impl Progress for PoolPlay {
    fn subject(&self) -> Option<&str> {
        None
    }

    /// A race shows no tiles, or the player could study them while its clock is stopped.
    fn glimpse(&self) -> Option<String> {
        self.game.rules().seconds.is_none().then(|| self.game.letters().as_str().to_owned())
    }

    fn counter(&self) -> String {
        self.game.counter()
    }

    fn seed(&self) -> Option<u64> {
        self.seed
    }

    fn clock(&self) -> Clock {
        self.game.rules().seconds.map_or(Clock::None, Clock::Down)
    }

    fn moves(&self) -> Vec<u64> {
        self.game.played().iter().map(|trial| hash(&trial.word)).collect()
    }

    fn puzzle_id(&self) -> u64 {
        Fingerprint::of_tiles(self.game.letters().as_str()).0
    }

    fn is_begun(&self) -> bool {
        !self.game.played().is_empty() || !self.typing.is_empty()
    }

    fn is_played_out(&self) -> bool {
        self.game.is_over()
    }

    fn is_enough_for_a_streak(&self) -> bool {
        self.ladder().level(self.game.score()) > 0
    }

    fn result_to_share(&self, _: u64) -> [String; 2] {
        share::lines(&self.game, self.ladder())
    }
}
