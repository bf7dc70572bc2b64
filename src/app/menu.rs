//! The screens that are lists to choose from.

use super::{App, Dialog, Effect, Kind, Pane, Question, Screen, Session, Start};
use crate::{
    config::{Action, Setting},
    text::wording::counted,
    words::lexicon::topics::Topic,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    Topics,
    Saved,
    Settings,
}

pub(crate) struct Item {
    pub(crate) label: String,
    pub(crate) detail: String,
    command: Command,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    New(Kind),
    Topic(Option<Topic>),
    Daily(Kind),
    Resume(Kind, u64),
    Open(Page),
    Change(Setting),
    Statistics,
    Quit,
}

impl Item {
    fn new(label: impl Into<String>, detail: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), detail: detail.into(), command }
    }

    /// Whether the detail is a value that left and right change.
    pub(crate) fn is_adjustable(&self) -> bool {
        matches!(self.command, Command::Change(_))
    }
}

impl App {
    pub(crate) fn items(&self, page: Page) -> Vec<Item> {
        let setting =
            |setting: Setting| Item::new(setting.label(), setting.shown(&self.settings), Command::Change(setting));
        match page {
            Page::Home => self.home_items(),
            Page::Settings => Setting::ALL.map(setting).into(),
            Page::Saved => {
                self.sessions.iter().rev().map(|game| Item::new(game.name(), game.counter(), resume(game))).collect()
            }
            Page::Topics => {
                let first = [
                    setting(Setting::Level),
                    setting(Setting::GridSize),
                    Item::new("Any topic", "", Command::Topic(None)),
                ];
                let topics = Topic::all()
                    .into_iter()
                    .map(|topic| Item::new(topic.title, topic.sample(), Command::Topic(Some(topic))));
                first.into_iter().chain(topics).collect()
            }
        }
    }

    fn home_items(&self) -> Vec<Item> {
        let game = |kind: Kind, about: &str| match self.unfinished(kind) {
            Some(game) => Item::new(kind.title(), format!("resume: {}", game.counter()), resume(game)),
            None => Item::new(kind.title(), about, Command::New(kind)),
        };
        let figures = self.statistics();
        let daily = |kind: Kind| {
            let begun = self.sessions.iter().find(|game| game.kind() == kind && game.daily == Some(self.today));
            let state = match begun {
                Some(game) => format!("resume: {}", game.counter()),
                None if self.has_finished(kind, self.today) => "✓ done".to_owned(),
                None => self.today.strftime("%-d %B").to_string(),
            };
            let streak = Some(figures.tally(kind).streak).filter(|&days| days > 0 && begun.is_none());
            Item::new(
                format!("Daily {kind}"),
                streak.map_or(state.clone(), |days| format!("{state} · streak {days}")),
                Command::Daily(kind),
            )
        };
        let last = self.sessions.last();
        [
            last.map(|game| Item::new("Continue", game.name(), resume(game))),
            Some(game(Kind::Pool, "make words from tiles")),
            Some(game(Kind::Search, "find words in a grid")),
            Some(Item::new("Topics", "choose a word search", Command::Open(Page::Topics))),
            Some(daily(Kind::Pool)),
            Some(daily(Kind::Search)),
            last.map(|_| Item::new("Saved games", counted(self.sessions.len(), "game"), Command::Open(Page::Saved))),
            Some(Item::new("Statistics", "", Command::Statistics)),
            Some(Item::new("Settings", "", Command::Open(Page::Settings))),
            Some(Item::new("Quit", "", Command::Quit)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn selected_command(&self) -> Option<Command> {
        let Screen::Menu(page) = self.screen else { return None };
        self.items(page).get(self.selected).map(|item| item.command)
    }

    /// The kind of game that the chosen row is about.
    pub(super) fn selected_kind(&self) -> Option<Kind> {
        match self.selected_command()? {
            Command::New(kind) | Command::Daily(kind) | Command::Resume(kind, _) => Some(kind),
            Command::Topic(_) | Command::Open(Page::Topics) | Command::Change(Setting::GridSize | Setting::Level) => {
                Some(Kind::Search)
            }
            _ => None,
        }
    }

    pub(super) fn press_row(&mut self, row: usize, action: Action) {
        let rows = if let Screen::Menu(page) = self.screen { self.items(page).len() } else { 0 };
        match &mut self.dialog {
            Some(Dialog::Question(question)) => question.selected = row,
            None if row < rows => self.selected = row,
            None => return self.select_word(row),
            Some(Dialog::Help) => return,
        }
        self.act(action);
    }

    pub(super) fn act_in_menu(&mut self, page: Page, action: Action) {
        let count = self.items(page).len().max(1);
        match (action, self.selected_command()) {
            (Action::Back, _) if page != Page::Home => self.go_home(),
            (Action::Left, Some(Command::Change(setting))) => self.change(page, setting, -1),
            (Action::Right | Action::Choose, Some(Command::Change(setting))) => self.change(page, setting, 1),
            (Action::Choose, Some(command)) => self.run(command),
            (Action::Discard, Some(Command::Resume(_, id))) => {
                if let Some(game) = self.sessions.iter().find(|game| game.id == id) {
                    self.ask(Question::discard(game));
                }
            }
            (Action::Up, _) => self.select((self.selected + count - 1) % count),
            (Action::Down, _) => self.select((self.selected + 1) % count),
            _ => {
                if let Some(by) = self.viewport(Pane::List).distance(action) {
                    self.select(self.selected.saturating_add_signed(by).min(count - 1));
                }
            }
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
        self.viewport_mut(Pane::List).follow(row, 1);
    }

    fn change(&mut self, page: Page, setting: Setting, by: isize) {
        setting.step(&mut self.settings, by);
        // Beside the topics, level and size are choices for now and not for good.
        if page == Page::Settings {
            self.effects.push(Effect::WriteSetting(setting));
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::New(kind) => self.start_over(kind, self.usual_start(kind)),
            Command::Topic(topic) => self.start_over(Kind::Search, Start::Topic(topic)),
            Command::Daily(kind) => _ = self.start_or_note(Start::Daily(kind, self.today)),
            Command::Resume(_, id) => _ = self.start_or_note(Start::Resume(id)),
            Command::Open(page) => {
                self.show(Screen::Menu(page));
                self.select(self.items(page).iter().position(|item| !item.is_adjustable()).unwrap_or(0));
            }
            Command::Statistics => self.show(Screen::Statistics),
            Command::Quit => self.act(Action::Quit),
            Command::Change(_) => {}
        }
    }
}

fn resume(game: &Session) -> Command {
    Command::Resume(game.kind(), game.id)
}
