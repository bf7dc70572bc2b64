//! A letter pool being played.

use std::time::Duration;

use super::{HINT_ENTRY, Transcript, Transition, Update, review::ReviewScreen};
use crate::{
    app::{
        Command, Input, SavedGame, Shared, Start,
        overlays::Question,
        parts::{Buttons, EntryLine, Scroll, Status, Tone},
    },
    config::{Action, Context, Key},
    game::{Bookmark, Game, Play, PoolPlay, Progress, Session},
    pool::{self, Goal, PoolGame, Verdict},
    text::wording::clock,
    words::{Offensive, cells},
};

/// How long the tiles celebrate the longest word, and how often they are drawn meanwhile.
pub(crate) const CHEER: Duration = Duration::from_millis(1200);
const CHEER_FRAME: Duration = Duration::from_millis(60);

pub(crate) struct PoolScreen {
    pub(crate) session: Session,
    pub(crate) play: PoolPlay,
    pub(crate) entry: EntryLine,
    pub(crate) status: Option<Status>,
    pub(crate) tiles: Buttons<usize>,
    pub(crate) score: Scroll,
    pub(crate) goal: Goal,
    /// What is left of a celebration.
    pub(crate) cheer: Duration,
    /// While it is shown.
    pub(crate) key: Option<AnswerKey>,
    pub(crate) offensive: Offensive,
}

/// It is kept while it is shown, because a large pool has thousands of words to sort.
pub(crate) struct AnswerKey {
    /// The words of each length, longest first.
    pub(crate) groups: Vec<Vec<String>>,
    pub(crate) scroll: Scroll,
}

impl PoolScreen {
    pub(super) fn new(session: Session, play: PoolPlay, bookmark: &Bookmark, shared: &Shared) -> Self {
        let mut screen = Self {
            status: play.game.played().last().map(|trial| status_of(&play.game.judge(&trial.word), &play.game)),
            goal: Goal::of(&play.game),
            cheer: Duration::ZERO,
            session,
            play,
            entry: EntryLine::default(),
            tiles: Buttons::default(),
            score: Scroll::default(),
            key: None,
            offensive: shared.settings.words.offensive.clone(),
        };
        screen.type_text(&bookmark.typing);
        screen.score.by(isize::MAX);
        if bookmark.shows_key {
            screen.show_key();
        }
        screen
    }

    pub(crate) fn game(&self) -> Game {
        Game { session: self.session, play: Play::Pool(self.play.clone()) }
    }

    /// Adds the letters of the first word only, and never submits, so a paste cannot use a trial.
    fn type_text(&mut self, text: &str) {
        let word = cells::capitals(text.split_whitespace().next().unwrap_or_default(), self.play.game.lettering());
        self.entry.insert(word.chars().filter(|letter| letter.is_alphabetic()), *pool::SIZES.end());
    }

    /// Types a tile's letter, or takes it back if the entry has used the tile.
    fn press_tile(&mut self, tile: usize) {
        let letters = self.play.game.letters();
        let mut typed = Vec::from_iter(self.entry.text().chars());
        match letters.tiles_for(self.entry.text()).iter().position(|&used| used == Some(tile)) {
            Some(at) => _ = typed.remove(at),
            None => typed.extend(letters.as_str().chars().nth(tile)),
        }
        self.entry = EntryLine::new(&String::from_iter(typed));
    }

    fn enter(&mut self, entry: &str) {
        let verdict = self.play.enter(entry);
        let game = &self.play.game;
        self.status = verdict.as_ref().map(|verdict| status_of(verdict, game));
        if let Some(Verdict::Scored(word)) = &verdict {
            self.goal.count(word, game);
            self.cheer = if game.is_longest(word) { CHEER } else { Duration::ZERO };
        }
        self.score.by(isize::MAX);
    }

    fn show_key(&mut self) {
        self.session.assisted = true;
        self.key = Some(AnswerKey { groups: self.play.game.answer_key(&self.offensive), scroll: Scroll::default() });
    }

    fn hint(&mut self) {
        if self.play.next_hint(&self.offensive) {
            self.session.assisted = true;
        } else {
            self.status = Some(Status::new(Tone::Plain, "There are no more common words to find."));
        }
    }

    /// Keys scroll the answer key while it is shown. The wheel scrolls whatever it is over.
    fn scroll(&mut self, input: &Input) {
        if !self.key.as_mut().is_some_and(|key| key.scroll.update(input)) {
            self.score.update(input);
        }
    }

    fn save_or_finish(&mut self, shared: &mut Shared) -> Transition {
        match self.saved() {
            Some(saved) if !saved.game.is_over() && !self.play.game.is_exhausted(&self.offensive) => {
                shared.save(saved);
                Transition::Stay
            }
            _ => self.finish(shared),
        }
    }

    fn finish(&mut self, shared: &mut Shared) -> Transition {
        ReviewScreen::new(self.session, self.play.clone(), self.status.take(), shared).into()
    }
}

impl Update for PoolScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let is_typing = !self.entry.text().is_empty();
        match input {
            Input::Key(Key::Char(letter)) => self.type_text(&letter.to_string()),
            Input::Key(key) => self.entry.edit(key),
            Input::Paste(text) => self.type_text(&text),
            Input::Line(entry) => self.enter(&entry),
            Input::Action(Action::Erase) => self.entry.edit(Key::Backspace),
            Input::Action(Action::Submit) if is_typing => {
                let entry = self.entry.take();
                self.enter(&entry);
            }
            Input::Action(Action::Shuffle) => _ = self.play.game.letters.shuffle(&mut shared.random, &self.offensive),
            Input::Action(Action::Hint) => self.hint(),
            Input::Action(Action::Back | Action::Clear) if is_typing => self.entry = EntryLine::default(),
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
                self.status = None;
                return self.finish(shared);
            }
            _ => {
                let Some(tile) = self.tiles.pressed(&input) else {
                    self.scroll(&input);
                    return Transition::Stay;
                };
                self.press_tile(tile);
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

    fn saved(&self) -> Option<SavedGame> {
        let bookmark =
            Bookmark { shows_key: self.key.is_some(), typing: self.entry.text().to_owned(), ..Bookmark::default() };
        Some(SavedGame { game: self.game(), bookmark })
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.usual_start(self.play.kind())
    }

    /// An overlay does not stop a race, or it would buy time to think.
    fn next_tick(&self, _: bool) -> Option<Duration> {
        let clock = self.play.game.rules().seconds.map(|_| self.session.next_second());
        let cheer = (!self.cheer.is_zero()).then_some(CHEER_FRAME);
        clock.into_iter().chain(cheer).min()
    }

    fn pass(&mut self, time: Duration, _: bool, shared: &mut Shared) -> Transition {
        self.cheer = self.cheer.saturating_sub(time);
        let has_ticked = self.session.pass(time);
        if has_ticked && self.play.game.rules().seconds.is_some() {
            self.save_or_finish(shared)
        } else {
            Transition::Stay
        }
    }

    fn transcript(&self, after: Option<&Input>) -> Transcript {
        let said = match (after, &self.play.hint) {
            (None, _) => None,
            (Some(Input::Action(Action::Hint)), Some(hint)) => Some(hint.text()),
            (Some(_), _) => self.status.as_ref().map(|status| status.text.clone()),
        };
        let time = self.game().time_left().map(|seconds| format!(" ({} left)", clock(seconds))).unwrap_or_default();
        let mut lines = Vec::from_iter(said);
        lines.push(format!("{}{time}:", self.play.game.counter()));
        lines.push(self.play.game.letters().to_string());
        let tip = after.is_none().then(|| format!("Enter {HINT_ENTRY} for a hint."));
        Transcript { tip, lines, prompt: Some("Enter word: ") }
    }
}

fn status_of(verdict: &Verdict, game: &PoolGame) -> Status {
    let tone = match verdict {
        Verdict::Scored(_) => Tone::Good,
        Verdict::Repeated(_) | Verdict::TooShort(_) => Tone::Plain,
        Verdict::NotInPool(_) | Verdict::NotInDictionary(_) => Tone::Bad,
    };
    Status { text: game.message(verdict), tone, remark: game.remark(verdict) }
}
