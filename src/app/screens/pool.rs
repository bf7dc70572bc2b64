//! The screen on which a letter pool is played. It passes words to the rules in `games/pool`, and saves each move.

use std::{mem, time::Duration};

use super::{Behaviour, HINT_ENTRY, Transcript, overtime::OvertimeScreen, review::ReviewScreen};
use crate::{
    app::{
        Command, Input, Shared, Start, Transition,
        overlays::Question,
        parts::{Buttons, Scroll, Status, TileBoard, Tone},
    },
    config::{Action, Context, Key},
    games::{
        Game, Play, Session,
        pool::{PoolPlay, SidePanel, Targets, Verdict},
    },
    text::wording::clock,
    words::Offensive,
};

pub(crate) struct PoolScreen {
    pub(crate) session: Session,
    pub(crate) play: PoolPlay,
    pub(crate) board: TileBoard,
    /// The scroll position of the side panel, which lists the words played or those of a hoard.
    pub(crate) words: Scroll,
    /// The word of a hoard to keep in view: the last found or hinted, until the player scrolls away.
    pub(crate) in_view: Option<String>,
    /// The word of a hoard whose blank the player has picked, for a hint.
    pub(crate) picked: Option<String>,
    /// Where the blanks were drawn, so that they can be clicked.
    pub(crate) blanks: Buttons<String>,
    pub(crate) targets: Targets,
    /// The answer key, while it is shown.
    pub(crate) key: Option<AnswerKey>,
    pub(crate) offensive: Offensive,
    /// A race hides its tiles and holds its clock until the player is ready.
    pub(crate) is_face_down: bool,
}

/// Every word in the pool. It is cached while it is shown, because a large pool has thousands of words to sort.
pub(crate) struct AnswerKey {
    /// The words of each length, longest first.
    pub(crate) groups: Vec<Vec<String>>,
    pub(crate) scroll: Scroll,
}

impl PoolScreen {
    pub(super) fn new(session: Session, play: PoolPlay, shared: &Shared) -> Self {
        let mut board = TileBoard::default();
        board.recall(&play.game);
        board.type_text(&play.typing, &play.game);
        let mut screen = Self {
            targets: Targets::of(&play.game),
            is_face_down: false,
            session,
            play,
            board,
            words: Scroll::default(),
            in_view: None,
            picked: None,
            blanks: Buttons::default(),
            key: None,
            offensive: shared.settings.words.offensive.clone(),
        };
        screen.pause();
        screen.show_latest();
        if session.shows_key {
            screen.show_key();
        }
        screen
    }

    pub(crate) fn game(&self) -> Game {
        let mut play = self.play.clone();
        self.board.entry.text().clone_into(&mut play.typing);
        Game { session: Session { shows_key: self.key.is_some(), ..self.session }, play: Play::Pool(play) }
    }

    /// Turns a race's tiles face down. If its clock has run, the player has had them to think about.
    pub(crate) fn pause(&mut self) {
        self.is_face_down = self.play.game.rules().is_race();
        self.session.conduct.paused |= self.is_face_down && !self.session.elapsed.is_zero();
    }

    fn turn_tiles_up(&mut self) {
        self.is_face_down = false;
        // The save must show that the tiles were seen, even if the program is killed at once.
        if self.session.elapsed.is_zero() {
            self.session.tick(Duration::from_millis(1));
        }
    }

    fn enter(&mut self, entry: &str) {
        self.board.status = None;
        let Some(verdict) = self.play.enter(entry) else { return };
        self.board.announce(&verdict, &self.play.game);
        if let Verdict::Scored(word) = &verdict {
            self.targets.add_find(word, &self.play.game);
            self.picked.take_if(|picked| picked == word);
        }
        self.show_latest();
    }

    /// Scrolls the side panel to the word that was played last.
    fn show_latest(&mut self) {
        match self.play.game.rules().mode.goal.side_panel() {
            SidePanel::Score => self.words.by(isize::MAX),
            SidePanel::Blanks => self.in_view = self.play.game.finds().last().map(|find| find.word.clone()),
        }
    }

    fn show_key(&mut self) {
        self.session.conduct.assisted = true;
        self.key = Some(AnswerKey { groups: self.play.game.answer_key(&self.offensive), scroll: Scroll::default() });
    }

    fn hint(&mut self) {
        self.session.conduct.hints += usize::from(self.play.next_hint(self.picked.as_deref(), &self.offensive));
        self.in_view = self.play.hint.as_ref().map(|hint| hint.word.clone());
        self.board.status = match self.play.hint {
            Some(_) => None,
            None => Some(Status::new(Tone::Plain, "There are no more common words to find.")),
        };
    }

    /// Picks one of a hoard's blanks, by a click or with Up and Down. Returns whether the input did so.
    fn pick_blank(&mut self, input: &Input) -> bool {
        let picked = match input {
            _ if self.play.game.rules().mode.goal.side_panel() != SidePanel::Blanks || self.key.is_some() => None,
            Input::Action(action @ (Action::Up | Action::Down)) => {
                let mut words = self.play.game.words_to_hint(&self.offensive);
                if *action == Action::Up {
                    words.reverse();
                }
                let at = words.iter().position(|&word| Some(word) == self.picked.as_deref());
                at.and_then(|at| words.get(at + 1)).or(words.first()).map(|&word| word.to_owned())
            }
            _ => self.blanks.pressed(input),
        };
        if picked.is_some() {
            (self.picked, self.in_view) = (picked.clone(), picked.clone());
        }
        picked.is_some()
    }

    /// Keys scroll the answer key while it is shown. The wheel scrolls whatever it is over.
    fn scroll(&mut self, input: &Input) {
        if !self.key.as_mut().is_some_and(|key| key.scroll.update(input)) && self.words.update(input) {
            self.in_view = None;
        }
    }

    /// Enters the word that is being typed when time runs out, but only if it scores, so half a word is not a miss.
    fn beat_the_clock(&mut self) {
        let entry = self.board.entry.take();
        self.board.status = None;
        if matches!(self.play.game.judge(&entry), Verdict::Scored(_)) {
            self.enter(&entry);
        }
    }

    fn save_or_finish(&mut self, shared: &mut Shared) -> Transition {
        match self.game() {
            game if !game.is_over() && !self.play.game.is_exhausted(&self.offensive) => {
                shared.save(game);
                Transition::Stay
            }
            _ if self.play.game.hintable(&self.offensive).next().is_none() => self.review(shared),
            _ => {
                let ending = shared.finish(self.game());
                OvertimeScreen::new(ending, self.play.clone(), mem::take(&mut self.board), shared).into()
            }
        }
    }

    fn review(&mut self, shared: &mut Shared) -> Transition {
        let mut review = ReviewScreen::new(shared.finish(self.game()), self.play.clone(), &self.play.game, shared);
        review.last = review.last.or(self.board.status.take());
        review.into()
    }
}

impl Behaviour for PoolScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match input {
            _ if !self.is_face_down => {}
            Input::Action(Action::Submit) | Input::Command(Command::Begin) => {
                self.turn_tiles_up();
                return self.save_or_finish(shared);
            }
            Input::Action(Action::Back) => return Transition::Back,
            _ => return Transition::Stay,
        }
        if self.board.update(&input, &self.play.game) {
            return self.save_or_finish(shared);
        }
        match input {
            Input::Line(entry) => self.enter(&entry),
            Input::Action(Action::Submit) if self.board.is_typing() => {
                let entry = self.board.entry.take();
                self.enter(&entry);
            }
            Input::Action(Action::Shuffle) => _ = self.play.game.letters.shuffle(&mut shared.random, &self.offensive),
            Input::Action(Action::Hint) => self.hint(),
            Input::Action(Action::Back | Action::Answers) if self.key.is_some() => self.key = None,
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Answers) if self.session.can_be_spoiled() => return Transition::spoil(),
            Input::Action(Action::Answers) | Input::Command(Command::ShowAnswers) => self.show_key(),
            Input::Action(Action::EndGame) => {
                let text = "End the game with the score so far?";
                return Question::confirm(text, "Yes, show the review", Command::EndGame).into();
            }
            Input::Command(Command::EndGame) => {
                // The last verdict is not how the game ended.
                self.board.status = None;
                return self.review(shared);
            }
            _ => {
                if !self.pick_blank(&input) {
                    self.scroll(&input);
                }
                return Transition::Stay;
            }
        }
        self.save_or_finish(shared)
    }

    fn context(&self) -> Context {
        Context::Pool
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        key.is_letter()
    }

    fn unfinished_game(&self) -> Option<Game> {
        Some(self.game())
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(self.game().kind())
    }

    /// The clock runs on under an overlay, or opening one would buy time to think.
    fn next_tick(&self, _: bool) -> Option<Duration> {
        let clock = self.play.game.rules().seconds.filter(|_| !self.is_face_down).map(|_| self.session.next_second());
        clock.into_iter().chain(self.board.next_tick()).min()
    }

    fn tick(&mut self, time: Duration, _: bool, shared: &mut Shared) -> Transition {
        self.board.tick(time);
        let has_ticked = !self.is_face_down && self.session.tick(time);
        match self.game().time_left().filter(|_| has_ticked) {
            None => return Transition::Stay,
            Some(0) => self.beat_the_clock(),
            Some(_) => {}
        }
        self.save_or_finish(shared)
    }

    fn transcript(&self, after: Option<&Input>) -> Transcript {
        let said = match (after, &self.play.hint) {
            (None, _) => None,
            (Some(Input::Action(Action::Hint)), Some(hint)) => Some(hint.text()),
            (Some(_), _) => self.board.status.as_ref().map(|status| status.text.clone()),
        };
        let time = self.game().time_left().map(|seconds| format!(" ({} left)", clock(seconds))).unwrap_or_default();
        let mut lines: Vec<_> = said.into_iter().collect();
        lines.push(format!("{}{time}:", self.play.game.counter()));
        lines.push(self.play.game.letters().to_string());
        let tip = after.is_none().then(|| format!("Enter {HINT_ENTRY} for a hint."));
        Transcript { tip, lines, prompt: Some("Enter word: ") }
    }
}
