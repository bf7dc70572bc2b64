//! The review that ends a letter pool. It shows the score, the words that were there to find, and their meanings.

use std::collections::HashSet;

use super::{Behaviour, Transcript};
use crate::{
    app::{
        Ending, Input, Shared, Start, Transition,
        parts::{Menu, Row, Scroll, Status, Tone},
    },
    choice::cycled,
    config::Action,
    games::pool::{Ladder, PoolGame, PoolPlay, length},
    words::Offensive,
};

/// The most words to list under one heading. Beyond this many, the words missed are too short to learn from.
const MOST_MISSED: usize = 500;

pub(crate) struct ReviewScreen {
    pub(crate) ending: Ending,
    pub(crate) play: PoolPlay,
    pub(crate) ladder: Ladder,
    /// For plain play, how the game ended: its last verdict, or that the time was up.
    pub(crate) last: Option<Status>,
    pub(crate) words: Menu<String>,
    pub(crate) meaning: Scroll,
    pub(crate) summary: Scroll,
    pub(crate) focus: ReviewPane,
}

/// The pane that the keys scroll. Left and right pass over any that has no more to show.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum ReviewPane {
    Words,
    Meaning,
    Summary,
}

impl ReviewScreen {
    /// `looked` is the same game, with any words that were found after its end.
    pub(super) fn new(ending: Ending, play: PoolPlay, looked: &PoolGame, shared: &Shared) -> Self {
        Self {
            ladder: play.ladder(),
            last: ending.game.is_out_of_time().then(|| Status::new(Tone::Bad, "Time is up!")),
            words: Menu::new(rows(&play.game, looked, &shared.settings.words.offensive)),
            meaning: Scroll::default(),
            summary: Scroll::default(),
            focus: ReviewPane::Words,
            ending,
            play,
        }
    }

    fn move_focus(&mut self, by: isize) {
        self.focus = cycled(self.focus, by);
        match self.focus {
            ReviewPane::Meaning if !self.meaning.overflows() => self.move_focus(by),
            ReviewPane::Summary if !self.summary.overflows() => self.move_focus(by),
            _ => {}
        }
    }
}

impl Behaviour for ReviewScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let selected = self.words.selected;
        match (&input, self.focus) {
            (Input::Action(Action::Back), _) => return Transition::Back,
            (Input::Action(Action::Copy), _) => shared.copy_share(&self.ending),
            (Input::Action(Action::Left), _) => self.move_focus(-1),
            (Input::Action(Action::Right), _) => self.move_focus(1),
            (Input::Action(_), ReviewPane::Words) => _ = self.words.update(&input),
            (Input::Action(_), ReviewPane::Meaning) => _ = self.meaning.update(&input),
            (Input::Action(_), ReviewPane::Summary) => _ = self.summary.update(&input),
            _ => {
                self.words.update(&input);
                self.meaning.update(&input);
                self.summary.update(&input);
            }
        }
        if self.words.selected != selected {
            self.meaning = Scroll::default();
            self.focus = ReviewPane::Words;
        }
        Transition::Stay
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(self.ending.game.kind())
    }

    fn transcript(&self, _: Option<&Input>) -> Transcript {
        Transcript::last(self.last.as_ref(), &self.play)
    }
}

/// Lists the best hand, then the player's other words, then more that were missed. A hoard begins instead with the
/// needed words that were not found. The player's words are ticked, and those found too late have a plus.
fn rows(game: &PoolGame, looked: &PoolGame, offensive: &Offensive) -> Vec<Row<String>> {
    let points = |word: &str| game.rules().mode.points(length(word));
    let (first_heading, first, second_heading) = if game.requires_every_word() {
        ("Missed".to_owned(), game.hintable(offensive).collect::<Vec<_>>(), "Yours")
    } else {
        let hand = game.best_hand(offensive);
        (format!("Best hand: {}", hand.iter().map(|word| points(word)).sum::<usize>()), hand, "Also yours")
    };
    let in_first: HashSet<&str> = first.iter().copied().collect();
    let rest = looked.best_first(offensive).into_iter().filter(|word| !in_first.contains(word));
    let (played, missed): (Vec<&str>, Vec<&str>) = rest.partition(|word| looked.has_played(word));
    let mut rows = Vec::new();
    for (heading, words) in [(first_heading.as_str(), &first), (second_heading, &played), ("Also there", &missed)] {
        if !words.is_empty() {
            rows.push(Row::heading(heading));
        }
        for &word in words.iter().take(MOST_MISSED) {
            let mark = match (game.has_played(word), looked.has_played(word)) {
                (true, _) => '✓',
                (false, true) => '+',
                (false, false) => ' ',
            };
            rows.push(Row::new(word.to_owned(), format!("{mark} {word}"), format!("{:>2}", points(word))));
        }
    }
    rows
}
