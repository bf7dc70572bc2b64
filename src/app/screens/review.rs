//! The end of a letter pool: what it was worth, and the words that were there to find.

use std::time::Duration;

use super::{Transcript, Transition, Update};
use crate::{
    app::{
        Ending, Input, Shared, Start,
        parts::{Menu, Row, Scroll, Status, Tone},
    },
    choice::cycled,
    config::{Action, Key},
    game::{Game, Play, PoolPlay, Session},
    pool::{Ladder, PoolGame, length},
    words::Offensive,
};

/// How long a player may go on typing before seeing that the time is up.
const TYPING_ON: Duration = Duration::from_secs(2);
/// Beyond this many, the words missed are too short to learn from.
const MOST_MISSED: usize = 500;

pub(crate) struct ReviewScreen {
    pub(crate) ending: Ending,
    pub(crate) play: PoolPlay,
    pub(crate) ladder: Ladder,
    /// How the game ended: its last verdict, or that the time was up.
    pub(crate) last: Option<Status>,
    pub(crate) words: Menu<String>,
    pub(crate) meaning: Scroll,
    pub(crate) summary: Scroll,
    pub(crate) focus: Focus,
    /// For this long, letters are still meant for the game.
    typing_ends_in: Duration,
}

/// The pane that the keys scroll. Left and right pass over any that has no more to show.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Focus {
    Words,
    Meaning,
    Summary,
}

impl ReviewScreen {
    /// Ends the game.
    pub(super) fn new(session: Session, play: PoolPlay, last: Option<Status>, shared: &mut Shared) -> Self {
        let ending = shared.finish(Game { session, play: Play::Pool(play.clone()) });
        let offensive = &shared.settings.words.offensive;
        let is_out_of_time = ending.game.is_out_of_time();
        Self {
            ladder: play.ladder(),
            last: match last {
                _ if is_out_of_time => Some(Status::new(Tone::Bad, "Time is up!")),
                Some(last) if play.game.is_exhausted(offensive) => {
                    Some(Status { remark: Some("You found every word!".to_owned()), ..last })
                }
                last => last,
            },
            words: Menu::new(rows(&play.game, offensive)),
            meaning: Scroll::default(),
            summary: Scroll::default(),
            focus: Focus::Words,
            typing_ends_in: if is_out_of_time { TYPING_ON } else { Duration::ZERO },
            ending,
            play,
        }
    }

    fn move_focus(&mut self, by: isize) {
        self.focus = cycled(self.focus, by);
        match self.focus {
            Focus::Meaning if !self.meaning.overflows() => self.move_focus(by),
            Focus::Summary if !self.summary.overflows() => self.move_focus(by),
            _ => {}
        }
    }
}

impl Update for ReviewScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let selected = self.words.selected;
        match (&input, self.focus) {
            (Input::Action(Action::Back), _) => return Transition::Back,
            (Input::Action(Action::Copy), _) => shared.copy_share(&self.ending),
            (Input::Action(Action::Left), _) => self.move_focus(-1),
            (Input::Action(Action::Right), _) => self.move_focus(1),
            (Input::Action(_), Focus::Words) => _ = self.words.update(&input),
            (Input::Action(_), Focus::Meaning) => _ = self.meaning.update(&input),
            (Input::Action(_), Focus::Summary) => _ = self.summary.update(&input),
            _ => {
                self.words.update(&input);
                self.meaning.update(&input);
                self.summary.update(&input);
            }
        }
        if self.words.selected != selected {
            self.meaning = Scroll::default();
            self.focus = Focus::Words;
        }
        Transition::Stay
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        key.is_letter() && !self.typing_ends_in.is_zero()
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.usual_start(self.ending.game.kind())
    }

    fn pass(&mut self, time: Duration, _: bool, _: &mut Shared) -> Transition {
        self.typing_ends_in = self.typing_ends_in.saturating_sub(time);
        Transition::Stay
    }

    fn transcript(&self, _: Option<&Input>) -> Transcript {
        let mut lines = Vec::from_iter(self.last.as_ref().map(|last| last.text.clone()));
        lines.push(self.play.game.total());
        Transcript { lines, ..Transcript::default() }
    }
}

/// The best hand, with the player's words ticked in it; then their other words; then more that were missed.
fn rows(game: &PoolGame, offensive: &Offensive) -> Vec<Row<String>> {
    let hand = game.best_hand(offensive);
    let rest = game.best_first(offensive).into_iter().filter(|word| !hand.contains(word));
    let (played, missed): (Vec<&str>, Vec<&str>) = rest.partition(|word| game.has_played(word));
    let points = |word: &str| game.rules().points(length(word));
    let best = format!("Best hand: {}", hand.iter().map(|word| points(word)).sum::<usize>());
    let mut rows = Vec::new();
    for (heading, words) in [(best.as_str(), &hand), ("Also yours", &played), ("Also there", &missed)] {
        if !words.is_empty() {
            rows.push(Row::heading(heading));
        }
        for &word in words.iter().take(MOST_MISSED) {
            let tick = if game.has_played(word) { '✓' } else { ' ' };
            rows.push(Row::new(word.to_owned(), format!("{tick} {word}"), format!("{:>2}", points(word))));
        }
    }
    rows
}
