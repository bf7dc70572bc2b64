//! The unfinished games, to resume or to give up.

use super::{Transition, Update};
use crate::{
    app::{
        Input, SavedGame, Shared, Start,
        overlays::Question,
        parts::{Menu, Picked, Row},
    },
    config::Action,
    game::Kind,
};

pub(crate) struct SavedScreen {
    pub(crate) menu: Menu<(Kind, u64)>,
}

impl SavedScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { menu: Menu::new(rows(shared)) }
    }
}

impl Update for SavedScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match (&input, self.menu.update(&input), self.menu.key()) {
            (Input::Action(Action::Back), ..) => Transition::Home,
            (_, Some(Picked::Chosen((_, id))), _) => Transition::Open(Start::Resume(id)),
            (Input::Action(Action::Discard) | Input::Confirmed(Action::Discard), _, Some(&(_, id))) => {
                let transition = give_up(id, &input, shared);
                self.menu.set_rows(rows(shared));
                if shared.kept.saved.is_empty() { Transition::Home } else { transition }
            }
            _ => Transition::Stay,
        }
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.usual_start(self.menu.key().map_or(Kind::Pool, |&(kind, _)| kind))
    }
}

fn rows(shared: &Shared) -> Vec<Row<(Kind, u64)>> {
    let games = shared.kept.saved.iter().rev().map(|saved| &saved.game);
    games.map(|game| Row::new((game.kind(), game.session.id), game.name(), game.counter())).collect()
}

/// Asks whether to give a game up, or does so if `input` is the answer.
pub(super) fn give_up(id: u64, input: &Input, shared: &mut Shared) -> Transition {
    match (input, shared.kept.saved.iter().find(|saved| saved.game.session.id == id)) {
        (Input::Action(_), Some(SavedGame { game, .. })) => {
            let text = format!("Give up {} for good ({})?", game.name(), game.counter());
            Question::confirm(Action::Discard, text, "Yes, give it up").cautious().into()
        }
        _ => {
            shared.discard(id);
            Transition::Stay
        }
    }
}
