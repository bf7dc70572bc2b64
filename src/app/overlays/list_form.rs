//! Naming a list, to keep it among the topics.

use super::Outcome;
use crate::{
    app::{
        IfTaken, Input, Request,
        parts::{Menu, Picked, Row},
    },
    config::{Action, Draft},
    text::{file_name, one_line},
};

pub(crate) struct ListForm {
    pub(crate) menu: Menu<()>,
    name: String,
    text: String,
}

impl ListForm {
    pub(crate) fn new(draft: &Draft) -> Self {
        let name = file_name(&draft.title);
        let row = Row::text((), "Name", &name).about("The list will be among the topics, under this name.");
        let text = match one_line(&draft.title).as_str() {
            "" => format!("{}\n", draft.text.trim()),
            title => format!("# {title}\n{}\n", draft.text.trim()),
        };
        Self { menu: Menu::new(vec![row]), name, text }
    }

    pub(super) fn update(&mut self, input: &Input) -> Outcome {
        match (input, self.menu.update(input)) {
            (Input::Action(Action::Choose | Action::SaveList), _) if !self.name.is_empty() => {
                let (name, text) = (self.name.clone(), self.text.clone());
                return Outcome::Wait(Request::SaveList { name, text, if_taken: IfTaken::Ask });
            }
            (_, Some(Picked::Edited((), name))) => self.name = file_name(&name),
            _ => {}
        }
        Outcome::Stay
    }
}
