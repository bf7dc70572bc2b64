//! The built-in topics. The level and size above them last until the program ends, and are not written down.

use super::{Transition, Update};
use crate::{
    app::{
        Input, Shared, Start,
        choices::{self, Choice},
        parts::{Menu, Picked, Row},
    },
    config::{Action, Settings},
    game::Kind,
    words::lexicon::topics::Topic,
};

const CHOICES: [Choice; 2] = [choices::LEVEL, choices::GRID_SIZE];

pub(crate) struct TopicsScreen {
    pub(crate) menu: Menu<Item>,
}

#[derive(Clone, Copy)]
pub(crate) enum Item {
    Choice(Choice),
    /// `None` for any topic.
    Topic(Option<Topic>),
}

impl TopicsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        let mut menu = Menu::new(rows(&shared.settings));
        menu.select(CHOICES.len());
        Self { menu }
    }
}

impl Update for TopicsScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match self.menu.update(&input) {
            Some(Picked::Chosen(Item::Topic(topic))) => return Transition::NewGame(shared.topic_start(topic)),
            Some(Picked::Stepped(Item::Choice(choice), by)) => {
                (choice.step)(&mut shared.settings, by);
                self.menu.set_rows(rows(&shared.settings));
            }
            _ => {}
        }
        if matches!(input, Input::Action(Action::Back)) { Transition::Home } else { Transition::Stay }
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.usual_start(Kind::Search)
    }
}

fn rows(settings: &Settings) -> Vec<Row<Item>> {
    let mut rows = Vec::from(CHOICES.map(|choice| choice.row(Item::Choice(choice), settings)));
    rows.push(Row::new(Item::Topic(None), "Any topic", ""));
    rows.extend(Topic::all().into_iter().map(|topic| Row::new(Item::Topic(Some(topic)), topic.title, topic.sample())));
    rows
}
