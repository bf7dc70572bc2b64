//! The built-in topics and the player's own lists, which typing narrows down. The level, size and kind above
//! them last until the program ends, and are not written down.

use super::{Transition, Update};
use crate::{
    app::{
        Input, Shared, Start,
        parts::{EntryLine, Menu, Picked, Row},
    },
    config::{Action, Draft, Key, Sectioning},
    game::{Kind, Outcome, Record},
    job::Job,
    search::choices::{KIND, LEVEL, Limits, SIZE, SpecChoice},
    text::wording::{clock, counted},
    words::lexicon::topics::Topic,
};

const CHOICES: [&SpecChoice; 3] = [&LEVEL, &SIZE, &KIND];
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
            (Some(Picked::Chosen(Item::List(name))), _) => match list_start(&name, shared) {
                Ok(start) => return Transition::NewGame(start),
                Err(note) => shared.notes.push(note),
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

fn list_start(name: &str, shared: &mut Shared) -> Result<Start, String> {
    let list = Draft { sections: Sectioning::Together, ..shared.list(name)? };
    let job = Job::new(shared.order_of(&list)?).map_err(|error| format!("{name}: {error}"))?;
    Ok(Start::Recipe { recipe: job.into_first_recipe().into(), seed: None })
}

fn rows(filter: &str, shared: &Shared) -> Vec<Row<Item>> {
    let row =
        |item: Item, title: &str, unplayed: String| Row::new(item, title, result(title, shared).unwrap_or(unplayed));
    let mut games = vec![Row::new(Item::Topic(None), "Any topic", "")];
    games.extend(shared.kept.lists.keys().map(|name| row(Item::List(name.clone()), name, "your list".to_owned())));
    for group in Topic::all().chunk_by(|a, b| a.group == b.group) {
        games.push(Row::heading(group[0].group));
        games.extend(group.iter().map(|&topic| row(Item::Topic(Some(topic)), topic.title, topic.sample())));
    }
    if !filter.is_empty() {
        // Those that start with the filter come before those that only hold it, or whose group starts with it.
        let position = |row: &Row<Item>| {
            let group = if let Some(Item::Topic(Some(topic))) = row.key { topic.group } else { "" };
            let filter = filter.to_lowercase();
            let is_in_group = group.to_lowercase().starts_with(&filter);
            row.label.to_lowercase().find(&filter).or(is_in_group.then_some(usize::MAX))
        };
        games.retain(|row| row.key.is_some() && position(row).is_some());
        games.sort_by_key(|row| position(row) != Some(0));
    }
    let choices = CHOICES.map(|choice| Row::of(Item::Choice(choice), choice, &shared.settings.search));
    choices.into_iter().chain(games).collect()
}

/// A tick if a word search with this title has been finished, and the best time that had no help.
fn result(title: &str, shared: &Shared) -> Option<String> {
    let is_it = |record: &&Record| {
        record.kind() == Kind::Search && record.hand.as_ref().is_some_and(|hand| hand.title == title)
    };
    let best = shared.kept.history.iter().filter(is_it).min_by_key(|record| (record.assisted, record.seconds))?;
    Some(match best.outcome {
        Outcome::Search { words, .. } if !best.assisted => {
            format!("✓ best {} for {}", clock(best.seconds), counted(words, "word"))
        }
        _ => "✓".to_owned(),
    })
}
