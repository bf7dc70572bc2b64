//! The Saved games screen, which lists the unfinished games so that the player can resume one or give it up.

use super::Behaviour;
use crate::{
    app::{
        Command, Input, Shared, Start, Transition,
        overlays::Question,
        parts::{Menu, Picked, Row},
    },
    config::Action,
    games::Kind,
};

pub(crate) struct SavedScreen {
    pub(crate) menu: Menu<(Kind, u64)>,
}

impl SavedScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { menu: Menu::new(rows(shared)) }
    }
}

impl Behaviour for SavedScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match (&input, self.menu.update(&input), self.menu.key()) {
            (Input::Action(Action::Back), ..) => Transition::Back,
            (_, Some(Picked::Chosen((_, id))), _) => Transition::Open(Start::Resume(id)),
            (Input::Action(Action::Discard), _, Some(&(_, id))) => ask_to_give_up(id, shared),
            (&Input::Command(Command::GiveUp(id)), ..) => {
                shared.discard(id);
                self.menu.set_rows(rows(shared));
                if shared.data.saved.is_empty() { Transition::Back } else { Transition::Stay }
            }
            _ => Transition::Stay,
        }
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(self.menu.key().map_or(shared.usual_pool(), |&(kind, _)| kind))
    }
}

fn rows(shared: &Shared) -> Vec<Row<(Kind, u64)>> {
    let games = shared.data.saved.iter().rev();
    games.map(|game| Row::new((game.kind(), game.session.id), game.name(), game.counter())).collect()
}

pub(super) fn ask_to_give_up(id: u64, shared: &Shared) -> Transition {
    let Some(game) = shared.resumed(&Start::Resume(id)) else { return Transition::Stay };
    let text = match game.session.daily {
        Some(_) => {
            format!("Give up {} ({})? If you open it again, it will have its moves.", game.name(), game.counter())
        }
        None => format!("Give up {} for good ({})?", game.name(), game.counter()),
    };
    Question::confirm(text, "Yes, give it up", Command::GiveUp(id)).cautious().into()
}
