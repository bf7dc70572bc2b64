//! The form that asks for a name, and saves the maker's draft as a list among the topics.

use crate::{
    app::{
        Draft, Input, Request, Transition,
        parts::{Menu, Picked, Row},
    },
    config::Action,
    text::file_name,
};

pub(crate) struct ListForm {
    pub(crate) menu: Menu<()>,
    name: String,
    text: String,
}

impl ListForm {
    pub(crate) fn new(draft: &Draft) -> Self {
        let name = file_name(if draft.name.is_empty() { &draft.title } else { &draft.name });
        let row = Row::text((), "Name", &name).about("The list will be among the topics, under this name.");
        Self { menu: Menu::new(vec![row]), name, text: draft.as_list().to_string() }
    }

    pub(super) fn update(&mut self, input: &Input) -> Transition {
        match (input, self.menu.update(input)) {
            (Input::Action(Action::Choose | Action::SaveList), _) if !self.name.is_empty() => {
                let (name, text) = (self.name.clone(), self.text.clone());
                return Transition::Wait(Request::SaveList { name, text, may_replace: false });
            }
            (_, Some(Picked::Edited((), name))) => self.name = file_name(&name),
            _ => {}
        }
        Transition::Stay
    }
}
