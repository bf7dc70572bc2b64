//! The Topics screen: a menu of the built-in topics and the player's saved [`lists`], which typing filters. The level,
//! size and kind chosen above them last until the program ends, and are not stored.

mod lists;

use super::Behaviour;
use crate::{
    app::{
        Command, Input, Shared, Start, Transition,
        parts::{EntryLine, Menu, Picked, Row},
    },
    config::{Action, Context, Key},
    print::{
        Format,
        job::{Order, Words},
    },
    puzzle::choices::{GridChoice, KIND, LEVEL, Limits, SIZE},
    text::wording::{clock, counted},
    words::topics::Topic,
};

const CHOICES: [&GridChoice; 3] = [&LEVEL, &SIZE, &KIND];

pub(crate) struct TopicsScreen {
    pub(crate) menu: Menu<TopicItem>,
    pub(crate) filter: EntryLine,
}

#[derive(Clone)]
pub(crate) enum TopicItem {
    Choice(&'static GridChoice),
    /// `None` for any topic.
    Topic(Option<Topic>),
    List(String),
}

impl TopicsScreen {
    pub(in crate::app) fn new(shared: &Shared) -> Self {
        let mut menu = Menu::new(rows("", shared));
        menu.select(CHOICES.len());
        Self { menu, filter: EntryLine::default() }
    }
}

impl Behaviour for TopicsScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let before = self.filter.text().to_owned();
        self.filter.update(&input);
        let selected = self.menu.key().cloned();
        let mut transition = Transition::Stay;
        match (self.menu.update(&input), input) {
            (Some(Picked::Chosen(TopicItem::Topic(topic))), _) => {
                transition = Transition::NewGame(shared.topic_start(&shared.topic_settings(topic)))
            }
            (Some(Picked::Chosen(TopicItem::List(name))), _) => transition = or_note(lists::choose, &name, shared),
            (_, Input::Action(Action::Print)) if let Some(TopicItem::Topic(topic)) = selected => {
                let usual = shared.settings.order(Words::Topic, Format::Pdf, shared.random.seed());
                let order = Order { search: shared.topic_settings(topic), ..usual };
                transition = Transition::print_form(order, shared);
            }
            (Some(Picked::Stepped(TopicItem::Choice(choice), by)), _) => {
                let mut search = shared.topic_settings(None);
                let was_exact = search.options().exact;
                search.edit(|options| choice.step(options, by, &Limits::default()));
                // An exact puzzle chooses its own size, so the usual size comes back when exact is turned off.
                if was_exact && !search.options().exact {
                    search.size = shared.settings.search.size;
                }
                shared.topic_choices = Some(search);
            }
            (_, Input::Action(Action::Back)) if before.is_empty() => return Transition::Back,
            (_, Input::Action(Action::Back)) => self.filter = EntryLine::default(),
            (_, input) if let Some(TopicItem::List(name)) = selected => transition = act_on_list(input, &name, shared),
            _ => {}
        }
        self.menu.set_rows(rows(self.filter.text(), shared));
        if self.filter.text() != before {
            self.menu.select(CHOICES.len());
        }
        transition
    }

    fn context(&self) -> Context {
        Context::Make
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        matches!(key, Key::Char(character) if character.is_alphanumeric() || !self.filter.text().is_empty())
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.topic_start(&shared.topic_settings(None))
    }
}

fn act_on_list(input: Input, name: &str, shared: &mut Shared) -> Transition {
    match input {
        Input::Action(Action::Print) => or_note(lists::print, name, shared),
        Input::Action(Action::EditList) => or_note(lists::ask_to_edit, name, shared),
        Input::Action(Action::DeleteList) => lists::ask_to_delete(name),
        Input::Command(Command::EditList) => or_note(lists::edit, name, shared),
        Input::Command(Command::PlayList(sections)) => {
            or_note(|name, shared| lists::play(name, sections, shared), name, shared)
        }
        Input::Command(Command::DeleteList) => {
            lists::delete(name, shared);
            Transition::Stay
        }
        _ => Transition::Stay,
    }
}

/// Does something with a list, or else tells the player why not.
fn or_note(
    action: impl FnOnce(&str, &mut Shared) -> Result<Transition, String>,
    name: &str,
    shared: &mut Shared,
) -> Transition {
    action(name, shared).unwrap_or_else(|cause| {
        shared.notes.push(format!("{name}: {cause}"));
        Transition::Stay
    })
}

fn rows(filter: &str, shared: &Shared) -> Vec<Row<TopicItem>> {
    let row = |item: TopicItem, title: &str, unplayed: String| {
        Row::new(item, title, result(title, shared).unwrap_or(unplayed))
    };
    let mut games = vec![Row::new(TopicItem::Topic(None), "Any topic", "")];
    games.extend(shared.data.lists.keys().map(|name| row(TopicItem::List(name.clone()), name, "your list".to_owned())));
    for group in Topic::all().chunk_by(|a, b| a.group == b.group) {
        games.push(Row::heading(group[0].group));
        games.extend(group.iter().map(|&topic| row(TopicItem::Topic(Some(topic)), topic.title, topic.sample())));
    }
    if !filter.is_empty() {
        // Rows that start with the filter come before those that only contain it, or whose group starts with it.
        let position = |row: &Row<TopicItem>| {
            let group = if let Some(TopicItem::Topic(Some(topic))) = row.key { topic.group } else { "" };
            let filter = filter.to_lowercase();
            let is_in_group = group.to_lowercase().starts_with(&filter);
            row.label.to_lowercase().find(&filter).or(is_in_group.then_some(usize::MAX))
        };
        games.retain(|row| row.key.is_some() && position(row).is_some());
        games.sort_by_key(|row| position(row) != Some(0));
    }
    let choices =
        CHOICES.map(|choice| Row::of(TopicItem::Choice(choice), choice, &shared.topic_settings(None).options()));
    choices.into_iter().chain(games).collect()
}

/// Returns a tick if a word search with this title has been finished, with the best time if there is one.
fn result(title: &str, shared: &Shared) -> Option<String> {
    let games = shared.data.history.iter().filter_map(|record| Some((record.completion, record.search()?)));
    let (best, search) = games
        .filter(|(_, search)| search.title == title)
        .min_by_key(|(game, _)| (!game.can_be_a_best(), game.seconds))?;
    let time = format!(" best {} for {}", clock(best.seconds), counted(search.words, "word"));
    Some(format!("✓{}", if best.can_be_a_best() { &time } else { "" }))
}
