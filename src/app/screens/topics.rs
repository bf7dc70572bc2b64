//! The built-in topics and the player's own lists, which typing narrows down. The level and size above them
//! last until the program ends, and are not written down.

use super::{Transition, Update};
use crate::{
    app::{
        Input, Shared, Start,
        parts::{EntryLine, Menu, Picked, Row},
    },
    config::{Action, Key},
    game::Kind,
    search::choices::{LEVEL, Limits, SIZE, SpecChoice},
    words::lexicon::topics::Topic,
};

const CHOICES: [&SpecChoice; 2] = [&LEVEL, &SIZE];
const LONGEST_FILTER: usize = 30;

pub(crate) struct TopicsScreen {
    pub(crate) menu: Menu<Item>,
    pub(crate) filter: EntryLine,
}

#[derive(Clone)]
pub(crate) enum Item {
    Choice(&'static SpecChoice),
    /// `None` for any topic.
    Topic(Option<Topic>),
    List(String),
}

impl TopicsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        let mut menu = Menu::new(rows("", shared));
        menu.select(CHOICES.len());
        Self { menu, filter: EntryLine::default() }
    }
}

impl Update for TopicsScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let before = self.filter.text().to_owned();
        self.filter.update(&input, LONGEST_FILTER);
        match (self.menu.update(&input), input) {
            (Some(Picked::Chosen(Item::Topic(topic))), _) => return Transition::NewGame(shared.topic_start(topic)),
            (Some(Picked::Chosen(Item::List(name))), _) => match shared.list_start(&name) {
                Ok(start) => return Transition::NewGame(start),
                Err(error) => shared.notes.push(format!("{name}: {error}")),
            },
            (Some(Picked::Stepped(Item::Choice(choice), by)), _) => {
                choice.step(&mut shared.settings.search, by, &Limits::default())
            }
            (_, Input::Action(Action::Back)) if before.is_empty() => return Transition::Back,
            (_, Input::Action(Action::Back)) => self.filter = EntryLine::default(),
            _ => {}
        }
        self.menu.set_rows(rows(self.filter.text(), shared));
        if self.filter.text() != before {
            self.menu.select(CHOICES.len());
        }
        Transition::Stay
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        matches!(key, Key::Char(character) if character.is_alphanumeric() || !self.filter.text().is_empty())
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.usual_start(Kind::Search)
    }
}

fn rows(filter: &str, shared: &Shared) -> Vec<Row<Item>> {
    let lists = shared.kept.lists.keys().map(|name| Row::new(Item::List(name.clone()), name, "your list"));
    let topics = Topic::all().into_iter().map(|topic| Row::new(Item::Topic(Some(topic)), topic.title, topic.sample()));
    let mut found =
        Vec::from_iter([Row::new(Item::Topic(None), "Any topic", "")].into_iter().chain(lists).chain(topics));
    // Those that start with the filter come before those that only hold it.
    let position = |row: &Row<Item>| row.label.to_lowercase().find(&filter.to_lowercase());
    found.retain(|row| position(row).is_some());
    found.sort_by_key(|row| position(row) != Some(0));
    CHOICES
        .map(|choice| Row::of(Item::Choice(choice), choice, &shared.settings.search))
        .into_iter()
        .chain(found)
        .collect()
}
