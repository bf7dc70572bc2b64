//! The screen between a letter pool and its review. After the last trial or the last second, the player may keep
//! looking for words, for no score, before the review gives them away.

use std::time::Duration;

use super::{Behaviour, Transcript, review::ReviewScreen};
use crate::{
    app::{
        Ending, Input, Shared, Start, Transition,
        parts::{Scroll, Status, TileBoard, Tone},
    },
    config::{Action, Context, Key},
    games::pool::{PoolGame, PoolPlay, Targets, Verdict},
    words::Offensive,
};

/// How long a player may go on typing before seeing that the time is up.
const LATE_KEYS_TIME: Duration = Duration::from_millis(1500);

pub(crate) struct OvertimeScreen {
    pub(crate) ending: Ending,
    /// The game as it ended.
    pub(crate) play: PoolPlay,
    /// A copy of the game that goes on with no limits.
    pub(crate) unscored: PoolGame,
    pub(crate) targets: Targets,
    pub(crate) board: TileBoard,
    pub(crate) words: Scroll,
    pub(crate) offensive: Offensive,
    /// How much longer to ignore keys, which were meant for the timed game that has just ended.
    ignore_keys_for: Duration,
}

impl OvertimeScreen {
    /// `board` still shows the last verdict.
    pub(super) fn new(ending: Ending, play: PoolPlay, mut board: TileBoard, shared: &Shared) -> Self {
        let mut ignore_keys_for = Duration::ZERO;
        if ending.game.is_out_of_time() {
            let last_word = board.status.take().map(|status| status.text);
            board.status = Some(Status { remark: last_word, ..Status::new(Tone::Bad, "Time is up!") });
            ignore_keys_for = LATE_KEYS_TIME;
        }
        let mut words = Scroll::default();
        words.by(isize::MAX);
        let (unscored, offensive) = (play.game.without_limits(), shared.settings.words.offensive.clone());
        Self { targets: Targets::of(&play.game), ending, play, unscored, board, words, offensive, ignore_keys_for }
    }

    fn enter(&mut self) {
        let Some(verdict) = self.unscored.enter(&self.board.entry.take()) else { return };
        self.board.announce(&verdict, &self.unscored);
        if let (Verdict::Scored(word), Some(status)) = (&verdict, &mut self.board.status) {
            status.text = format!("{word} was there too!");
            self.targets.add_find(word, &self.unscored);
        }
    }

    fn review(&self, shared: &Shared) -> Transition {
        ReviewScreen::new(self.ending.clone(), self.play.clone(), &self.unscored, shared).into()
    }
}

impl Behaviour for OvertimeScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let is_late = !self.ignore_keys_for.is_zero() && matches!(input, Input::Key(_) | Input::Action(Action::Submit));
        if is_late || self.board.update(&input, &self.unscored) {
            return Transition::Stay;
        }
        match input {
            Input::Action(Action::Submit) if self.board.is_typing() => self.enter(),
            Input::Action(Action::Submit | Action::Answers | Action::EndGame) => return self.review(shared),
            Input::Action(Action::Shuffle) => _ = self.unscored.letters.shuffle(&mut shared.random, &self.offensive),
            Input::Action(Action::Back) => return Transition::Back,
            _ => _ = self.words.update(&input),
        }
        if self.unscored.is_over() { self.review(shared) } else { Transition::Stay }
    }

    fn context(&self) -> Context {
        Context::Pool
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        key.is_letter()
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(self.ending.game.kind())
    }

    fn next_tick(&self, _: bool) -> Option<Duration> {
        self.board.next_tick()
    }

    fn tick(&mut self, time: Duration, _: bool, _: &mut Shared) -> Transition {
        self.board.tick(time);
        self.ignore_keys_for = self.ignore_keys_for.saturating_sub(time);
        Transition::Stay
    }

    /// Plain play ends with the score.
    fn transcript(&self, _: Option<&Input>) -> Transcript {
        Transcript::last(self.board.status.as_ref(), &self.play)
    }
}
