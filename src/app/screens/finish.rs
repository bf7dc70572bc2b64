//! The screen that follows a completed word search. It shows the solved grid, the time and any hidden message.

use std::time::Duration;

use super::{Behaviour, Transcript};
use crate::{
    app::{
        Ending, Input, Shared, Start, Transition,
        parts::{GridView, Scroll, WordPanel},
    },
    config::{Action, Context},
    games::{Game, Play, Session, search::SearchPlay},
    puzzle::Cell,
    text::wording::clock,
};

/// How long the closing animation takes. A light runs over the words in the order that they were found.
const ANIMATION_TIME: Duration = Duration::from_millis(1500);
const LAP_FRAME: Duration = Duration::from_millis(50);

pub(crate) struct FinishScreen {
    pub(crate) ending: Ending,
    pub(crate) play: SearchPlay,
    pub(crate) grid: GridView,
    pub(crate) summary: Scroll,
    pub(crate) list: WordPanel,
    message_cells: Vec<Cell>,
    shown_for: Duration,
}

impl FinishScreen {
    /// Records the game as finished, and makes its screen.
    pub(super) fn new(session: Session, play: SearchPlay, shared: &mut Shared) -> Self {
        let ending = shared.finish(Game { session, play: Play::Search(play.clone()) });
        let mut list = WordPanel::default();
        list.refresh(&play, false);
        let (grid, message_cells) = (GridView::new(&play.game.puzzle), play.game.puzzle.message_cells());
        Self { ending, play, grid, summary: Scroll::default(), list, message_cells, shown_for: Duration::ZERO }
    }

    /// Returns the cells of the hidden message that are lit so far. They light up one by one during the animation.
    pub(crate) fn lit_message(&self) -> &[Cell] {
        let lit = self.message_cells.len() as u128 * self.shown_for.as_millis() / ANIMATION_TIME.as_millis();
        &self.message_cells[..lit as usize]
    }

    /// The word whose stroke stands out: the selected one, or the one that the light has reached.
    pub(crate) fn picked(&self) -> Option<usize> {
        let found = self.play.game.found();
        let reached = found.len() as u128 * self.shown_for.as_millis() / ANIMATION_TIME.as_millis();
        self.list.selected.or(found.get(reached as usize).copied())
    }
}

impl Behaviour for FinishScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Print) => {
                return Transition::print(&self.play, !shared.settings.print.no_key, shared);
            }
            Input::Action(Action::Copy) => shared.copy_share(self.ending.game.session.daily),
            Input::Action(Action::ListUp | Action::ListDown) => self.list.update(&input),
            _ => {
                self.grid.update(&input);
                self.summary.update(&input);
                self.list.update(&input);
            }
        }
        Transition::Stay
    }

    fn context(&self) -> Context {
        Context::Search
    }

    fn next_tick(&self, _: bool) -> Option<Duration> {
        (self.shown_for < ANIMATION_TIME).then_some(LAP_FRAME)
    }

    fn tick(&mut self, time: Duration, _: bool, _: &mut Shared) -> Transition {
        self.shown_for = self.shown_for.saturating_add(time).min(ANIMATION_TIME);
        Transition::Stay
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.another_like(&self.play)
    }

    fn transcript(&self, _: Option<&Input>) -> Transcript {
        let game = &self.play.game;
        let last = game.found().last().map(|&word| format!("Found {}!", game.puzzle.entries[word].in_capitals()));
        let mut lines: Vec<_> = last.into_iter().collect();
        lines.push(game.counter());
        lines.push(format!("Puzzle complete in {}!", clock(self.ending.game.session.elapsed.as_secs())));
        if let Some(message) = &game.puzzle.message {
            lines.push(format!("The letters left over say: {message}"));
        }
        Transcript { lines, ..Transcript::default() }
    }
}
