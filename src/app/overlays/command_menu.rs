//! A short pop-up menu of commands. Typing a row's first letter chooses it at once, unless another row shares it.

use crate::{
    app::{
        Command, Input, Transition,
        parts::{Menu, Picked, Row},
    },
    config::Key,
};

pub(crate) struct CommandMenu {
    pub(crate) title: String,
    pub(crate) menu: Menu<Command>,
}

impl CommandMenu {
    pub(crate) fn new(title: impl Into<String>, rows: Vec<Row<Command>>) -> Self {
        Self { title: title.into(), menu: Menu::new(rows) }
    }

    pub(super) fn update(&mut self, input: &Input) -> Transition {
        let command = match (input, self.menu.update(input)) {
            (_, Some(Picked::Chosen(command))) => Some(command),
            (&Input::Key(Key::Char(letter)), _) => {
                let is_only_one = self.menu.go_to_next_under(letter) == 1;
                self.menu.key().filter(|_| is_only_one).cloned()
            }
            _ => None,
        };
        command.map_or(Transition::Stay, Transition::BackWith)
    }
}
