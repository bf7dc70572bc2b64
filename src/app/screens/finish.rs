//! The end of a word search.

use super::{Transition, Update};
use crate::{
    app::{
        Ending, Input, Shared, Start,
        parts::{GridView, Scroll},
    },
    config::{Action, Context},
    game::{Game, Play, SearchPlay, Session},
};

pub(crate) struct FinishScreen {
    pub(crate) ending: Ending,
    pub(crate) play: SearchPlay,
    pub(crate) grid: GridView,
    pub(crate) summary: Scroll,
}

impl FinishScreen {
    /// Ends the game.
    pub(super) fn new(session: Session, play: SearchPlay, shared: &mut Shared) -> Self {
        let ending = shared.finish(Game { session, play: Play::Search(play.clone()) });
        Self { ending, play, grid: GridView::default(), summary: Scroll::default() }
    }
}

impl Update for FinishScreen {
    fn update(&mut self, input: Input, _: &mut Shared) -> Transition {
        self.summary.update(&input);
        match input {
            Input::Action(Action::Back) => return Transition::Home,
            Input::Action(Action::Print) => return Transition::print(&self.play),
            Input::Action(Action::Left) => self.grid.columns.by(-1),
            Input::Action(Action::Right) => self.grid.columns.by(1),
            Input::Action(_) => _ = self.grid.rows.update(&input),
            Input::Mouse(mouse, point) => self.grid.wheel(mouse, point),
            _ => {}
        }
        Transition::Stay
    }

    fn context(&self) -> Context {
        Context::Search
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.another_like(&self.play)
    }
}
