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
    /// What the next rank needs, and which words would have reached it.
    pub(crate) next_rank: Vec<String>,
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
        let (ladder, offensive) = (play.ladder(), &shared.settings.words.offensive);
        Self {
            ladder,
            next_rank: ladder.next_rank(&play.game).map(|next| next.explanation(offensive)).unwrap_or_default(),
            last: ending.game.is_out_of_time().then(|| Status::new(Tone::Bad, "Time is up!")),
            words: Menu::new(rows(&play, looked, offensive)),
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
            (Input::Action(Action::Copy), _) => shared.copy_share(self.ending.game.session.daily),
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

/// Lists the best words that were missed, then the player's own, then all the rest. The first group has the words that
/// the next rank needs. The player's words are ticked, and those found too late have a plus.
fn rows(play: &PoolPlay, looked: &PoolGame, offensive: &Offensive) -> Vec<Row<String>> {
    let game = &play.game;
    let points = |word: &str| game.rules().mode.points(length(word));
    let way_up = play.ladder().next_rank(game).and_then(|next| next.way_up(offensive));
    let mut best: HashSet<&str> =
        game.best_possible_words(offensive).into_iter().filter(|word| !game.has_played(word)).collect();
    best.extend(way_up.into_iter().flat_map(|way| way.words));
    let (first, rest): (Vec<&str>, Vec<&str>) =
        game.answers_best_first(offensive).into_iter().partition(|word| best.contains(word));
    let played: Vec<&str> = looked
        .answers_best_first(offensive)
        .into_iter()
        .filter(|word| looked.has_played(word) && !best.contains(word))
        .collect();
    let missed: Vec<&str> = rest.into_iter().filter(|word| !looked.has_played(word)).collect();
    let mut rows = Vec::new();
    for (heading, words) in [("Best missed", &first), ("Yours", &played), ("Also there", &missed)] {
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
