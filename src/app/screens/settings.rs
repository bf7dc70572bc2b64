//! The settings that a player is likely to change. Each change is written to the settings file at once.

use super::{Transition, Update};
use crate::{
    app::{
        Effect, Input, Shared,
        choices::{self, Choice},
        parts::{Menu, Picked, Row},
    },
    config::{Action, Settings},
};

const GROUPS: [(&str, &[Choice]); 3] = [
    ("Letter pool", &[choices::TILES, choices::TRIALS, choices::DRAW, choices::TIME, choices::SPELLING]),
    ("Word search", &[choices::GRID_SIZE, choices::LEVEL]),
    ("Screen", &[choices::THEME, choices::MOUSE]),
];

pub(crate) struct SettingsScreen {
    pub(crate) menu: Menu<Choice>,
}

impl SettingsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { menu: Menu::new(rows(&shared.settings)) }
    }
}

impl Update for SettingsScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        if let Some(Picked::Stepped(choice, by)) = self.menu.update(&input) {
            (choice.step)(&mut shared.settings, by);
            let (table, keys) = choice.stored;
            shared.effects.push(Effect::WriteSettings { table, keys });
            self.menu.set_rows(rows(&shared.settings));
        }
        if matches!(input, Input::Action(Action::Back)) { Transition::Home } else { Transition::Stay }
    }
}

fn rows(settings: &Settings) -> Vec<Row<Choice>> {
    let mut rows = Vec::new();
    for (heading, choices) in GROUPS {
        rows.push(Row::heading(heading));
        rows.extend(choices.iter().map(|&choice| choice.row(choice, settings)));
    }
    rows
}
